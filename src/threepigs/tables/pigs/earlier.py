"""Houses that were built in stored games, and given to no village at the time."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from threepigs.engine import Json
from threepigs.tables.auth import Caller
from threepigs.tables.errors import Damaged, Missing
from threepigs.tables.model.table import Table
from threepigs.tables.pigs import village
from threepigs.tables.storage.history import History


class Built(NamedTuple):
    house: Json
    ids: set[str]
    """Every id that it may have been given, by each table that has the moves that built it."""


async def built(history: History, tables: Mapping[str, village.Whose]) -> list[Built]:
    """A house that several tables have, as a game and its branch do, counts once."""
    by_moves: dict[object, Built] = {}
    for table_id, is_theirs in tables.items():
        with suppress(Missing, Damaged):
            houses = village.after([], await history.all_steps(table_id), is_theirs)
            record = await history.record_of(table_id)
            for number, house in enumerate(houses):
                moves = record.opening, record.moves[: int(house["id"].split("-")[1])]
                found = by_moves.setdefault(moves, Built(house, set()))
                found.ids.update((house["id"], f"{table_id[:12]}-{number}"))
    return list(by_moves.values())


def likeliest_seat(table: Table, device: Caller, colour: int) -> village.Whose:
    """Of that device's people who had no pig of their own: the one of this colour, or the first."""
    stock = [table.seats[it].pig for it in device.sits_at(table) if not table.seats[it].own]
    chosen = colour if colour in stock else next(iter(stock), None)
    return lambda seat: seat.pig == chosen and not seat.own
