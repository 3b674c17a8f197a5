"""The houses that a child has built. Each stands on a numbered plot."""

import re
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import count
from typing import Any

from threepigs.engine import Json
from threepigs.games import GAMES
from threepigs.tables.auth import digest
from threepigs.tables.errors import Conflict, Invalid, Missing
from threepigs.tables.model.seats import Seat
from threepigs.tables.model.steps import Step
from threepigs.tables.model.table import Table
from threepigs.tables.pigs import handmade

PLOTS = 1_200_000
"""More than a lifetime of play could fill."""
LOOKS = {"paint": 7, "roof": 4, "garden": 4, "eaves": 2, "across": 100, "down": 100}
"""What a child may choose for a house, each from 0. The last two are its place within its plot."""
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
    found, taken = {it["id"]: it for it in houses}, {it["plot"] for it in houses}
    free = (plot for plot in count() if plot not in taken)
    for house in more:
        name, parts = house["id"], house["parts"]
        # In a file of format 1, an id is only a game and a number, which two houses may share.
        if found.get(name, house)["parts"] != parts and not handmade.is_one(house):
            name = "-".join([*name.split("-")[:2], digest(" ".join(parts))[:8]])
        if name in found:
            found[name] = _merged(found[name], house)
        else:
            plot = house["plot"] if "plot" in house and house["plot"] not in taken else next(free)
            taken.add(plot)
            found[name] = {**house, "id": name, "plot": plot}
    return list(found.values())


def _merged(ours: Json, theirs: Json) -> Json:
    """Two copies of a house: the taller, with the looks of both. The later choice wins."""
    if ours["game"] == theirs["game"]:
        ours = {**ours, "parts": max(ours["parts"], theirs["parts"], key=len)}
    if "looks" not in theirs:
        return ours
    older, newer = sorted((theirs, ours), key=lambda it: it.get("chosen", -1))
    return {**ours, "looks": older.get("looks", {}) | newer["looks"], "chosen": newer["chosen"]}


def with_handmade(houses: Sequence[Json], house: Json) -> list[Json]:
    """Begin a house, or build on one. Sending the same one twice does nothing more."""
    if not (handmade.is_one(house) and _is_house(house)):
        raise Invalid("cannot_build")
    found = with_houses(houses, [house])
    if len(found) > len(houses) and sum(map(handmade.is_one, found)) > handmade.MOST_HOUSES:
        raise Conflict("too_many_houses", limit=handmade.MOST_HOUSES)
    return found


def with_looks(houses: Sequence[Json], house_id: str, looks: Mapping[str, int]) -> list[Json]:
    house = _house(houses, house_id)
    if not _are_looks(looks):
        raise Invalid("bad_looks")
    chosen = max(round(time.time() * 1000), house.get("chosen", 0) + 1)
    return with_houses(houses, [{**house, "looks": dict(looks), "chosen": chosen}])


def _house(houses: Sequence[Json], house_id: str) -> Json:
    for house in houses:
        if house["id"] == house_id:
            return house
    raise Missing("no_house")


def moved(houses: Sequence[Json], house_id: str, plot: int | None) -> list[Json]:
    """It changes places with any house that stands there."""
    left = _house(houses, house_id)["plot"]
    swap = {} if plot is None else {left: plot, plot: left}
    return [{**it, "plot": swap.get(it["plot"], it["plot"])} for it in houses]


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
                house.keys() - {"id", "game", "parts", "plot"} in (set(), {"looks", "chosen"})
                and _are_looks(house.get("looks", {}))
                and (type(chosen := house.get("chosen", 0)) is int and 0 <= chosen < 10**15)
                and type(plot) is int
                and 0 <= plot < PLOTS
                and 0 < len(parts) <= _MOST_PARTS
                and all(isinstance(it, str) and it in GAMES[game].HOUSE_PARTS for it in parts)
                and (
                    handmade.can_be_built(game, parts)
                    if handmade.is_one(house)
                    else re.fullmatch(_ID, name) is not None
                )
            )
    return False


def _are_looks(looks: Any) -> bool:
    return isinstance(looks, dict) and all(
        type(it) is int and 0 <= it <= LOOKS.get(name, -1) for name, it in looks.items()
    )
