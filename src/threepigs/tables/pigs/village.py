"""The houses that a child has finished. Each stands on a numbered plot."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any

from threepigs.engine import Json
from threepigs.games import GAMES
from threepigs.tables.auth import digest
from threepigs.tables.errors import Missing
from threepigs.tables.model.seats import Seat
from threepigs.tables.model.steps import Step
from threepigs.tables.model.table import Table

PLOTS = 1_200_000
"""More than a lifetime of play could fill."""
_MOST_PARTS = 40
_ID = "[0-9a-f]{12}-[0-9]{1,6}(-[0-9a-f]{8})?"
Whose = Callable[[Seat], bool]
"""Whether a seat is a certain child's."""


def seat_of(pig_id: str) -> Whose:
    return lambda seat: seat.own == pig_id


def is_touched_by(step: Step, is_theirs: Whose) -> bool:
    return step.entry.kind == "take_back" or bool(_finished(step, is_theirs))


def after(houses: Sequence[Json], steps: Iterable[Step], is_theirs: Whose) -> list[Json]:
    """A house comes with the move that finishes it. It goes only if that move is taken back."""
    found = list(houses)
    for step in steps:
        if step.entry.kind == "take_back":
            undone = _id_at(step.before)
            found = [it for it in found if it["id"] != undone]
        elif parts := _finished(step, is_theirs):
            house = {"id": _id_at(step.table), "game": step.table.state.game.name}
            found = with_houses(found, [{**house, "parts": list(parts)}])
    return found


def _finished(step: Step, is_theirs: Whose) -> Sequence[str]:
    """The parts of the pig's new house, if it has one. No move finishes more."""
    for built in filter(None, map(step.table.state.built, step.events)):
        if any(is_theirs(step.table.seats[it]) for it in built.seats):
            return built.parts
    return ()


def _id_at(table: Table) -> str:
    """The position tells two houses apart if the game was played on in two places."""
    return f"{table.id[:12]}-{table.moves}-{digest(table.id + table.state.notation())[:8]}"


def with_houses(houses: Sequence[Json], more: Sequence[Json]) -> list[Json]:
    """A house that is there already stays where it is. Others get their own plot, or a free one."""
    known, taken = {it["id"]: it["parts"] for it in houses}, {it["plot"] for it in houses}
    found, free = list(houses), (plot for plot in count() if plot not in taken)
    for house in more:
        name, parts = house["id"], house["parts"]
        # In a file of format 1, an id is only a game and a number, which two houses may share.
        if known.get(name, parts) != parts:
            name = "-".join([*name.split("-")[:2], digest(" ".join(parts))[:8]])
        if name not in known:
            plot = house["plot"] if "plot" in house and house["plot"] not in taken else next(free)
            taken.add(plot)
            known[name] = parts
            found.append({**house, "id": name, "plot": plot})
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
        case {"id": str(name), "game": str(game), "parts": [*parts], "plot": plot} if game in GAMES:
            return (
                len(house) == 4
                and re.fullmatch(_ID, name) is not None
                and type(plot) is int
                and 0 <= plot < PLOTS
                and 0 < len(parts) <= _MOST_PARTS
                and all(isinstance(it, str) and it in GAMES[game].HOUSE_PARTS for it in parts)
            )
    return False
