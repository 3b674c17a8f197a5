"""The houses that a child has finished. Each stands on a numbered plot."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from threepigs.engine import Event, Json, State
from threepigs.games.chase import ChaseState
from threepigs.games.dice import DiceState
from threepigs.records import Record
from threepigs.tables.errors import Conflict, Missing

PLOTS = 3000
"""As many as fit in the largest upload, with the tallest houses that are at all common."""
_WALL, _TILE = "(straw|sticks|bricks)", "(straw|wood|brick) (door|window|roof)( pot)?"
_PARTS = {"dice": _TILE, "race": _WALL, "chase": _WALL}
_MOST_PARTS = 40


def finished_in(record: Record, table_id: str, seat: int) -> list[Json]:
    """Even those that the wolf blew down afterwards. None has a plot yet."""
    return [
        {"id": f"{table_id[:12]}-{number}", "game": record.game.name, "parts": parts}
        for number, parts in enumerate(_finished(record, seat))
    ]


def _finished(record: Record, seat: int) -> Iterator[list[str]]:
    state = record.opening
    for move in record.moves:
        state, events = state.step(move)
        for event in events:
            if event["type"] in ("completed", "finished") and event["seat"] == seat:
                yield _parts(state, event)


def _parts(state: State, event: Event) -> list[str]:
    if isinstance(state, DiceState):
        tiles = state.houses[event["seat"]][event["house"]]
        return [f"{it.material} {it.part}{' pot' * it.pot}" for it in tiles]
    if isinstance(state, ChaseState):
        return list(state.pigs[event["seat"]].walls)
    return [event["material"]]


def with_houses(houses: Sequence[Json], more: Sequence[Json]) -> list[Json]:
    """A house that is there already stays where it is. Others get their own plot, or a free one."""
    known, taken = {it["id"] for it in houses}, {it["plot"] for it in houses}
    found, free = list(houses), (plot for plot in count() if plot not in taken)
    for house in more:
        if house["id"] not in known:
            plot = house["plot"] if "plot" in house and house["plot"] not in taken else next(free)
            if plot >= PLOTS:
                raise Conflict("village_full", limit=PLOTS)
            taken.add(plot)
            found.append({**house, "plot": plot})
    return found


def moved(houses: Sequence[Json], house_id: str, plot: int) -> list[Json]:
    """It changes places with any house that stands there."""
    left = next((it["plot"] for it in houses if it["id"] == house_id), None)
    if left is None:
        raise Missing("no_house")
    return [{**it, "plot": {left: plot, plot: left}.get(it["plot"], it["plot"])} for it in houses]


def is_whole(houses: Any) -> bool:
    return (
        isinstance(houses, list)
        and all(map(_is_house, houses))
        and len({it["id"] for it in houses}) == len({it["plot"] for it in houses}) == len(houses)
    )


def _is_house(house: Any) -> bool:
    match house:
        case {"id": str(name), "game": str(game), "parts": [*parts], "plot": plot} if (
            game in _PARTS
        ):
            return (
                len(house) == 4
                and re.fullmatch("[0-9a-f]{12}-[0-9]{1,5}", name) is not None
                and type(plot) is int
                and 0 <= plot < PLOTS
                and 0 < len(parts) <= _MOST_PARTS
                and all(isinstance(it, str) and re.fullmatch(_PARTS[game], it) for it in parts)
            )
    return False
