"""How a table began, and the entries of its log, as the plain data that a store keeps."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any

from threepigs.engine import Json
from threepigs.games import position, rules_of
from threepigs.tables.errors import Damaged
from threepigs.tables.model.log import Entry
from threepigs.tables.model.seats import Seat
from threepigs.tables.model.table import Table

_POSITION = "position"


@contextmanager
def or_damaged() -> Iterator[None]:
    """A damaged row may hold anything, and JSON that cannot be read comes as `None`."""
    try:
        yield
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise Damaged("damaged") from error


def beginning(table: Table) -> Json:
    """A table that began in mid-game keeps that position's line among its options."""
    game = table.state.game
    begun = {} if table.state == game.start() else {_POSITION: table.state.notation()}
    return {
        "game": game.name,
        "options": game.options | begun,
        "settings": dict(table.settings),
        "chairs": [asdict(seat) for seat in table.seats],
        "host": table.host,
    }


def start(
    table_id: str, game: str, options: Json, settings: Json, chairs: list[Json], host: str
) -> Table:
    seats = tuple(Seat(**it) for it in chairs)
    line = options.get(_POSITION)
    state = position(line) if line else rules_of(game).as_stored(options).start()
    return Table(table_id, host, dict(settings), seats, state)


def entry(kind: Any, seat: int | None, move: str | None, chair: Any, rematch: str | None) -> Entry:
    return Entry(kind, seat, move, chair and Seat(**chair), rematch)
