"""Does a move cost more in a long game, or in a full database?"""

import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import sqlalchemy as sa

from benchmarks.server.games import played_out
from benchmarks.server.servers import Server
from benchmarks.server.wire import Client
from support.blocking import on_loop
from threepigs.server.hosting import Hosting
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.schema import entries, tables

ENTRIES_IN_A_STORED_TABLE = 50

_HEADERS = "game: dice\nflowerpots: door=0 window=0 roof=0\n"
_IDLE_TURN = "roll\ndice wolf wolf door window roof\n"
"""Two wolves and no house to blow at: it leaves the position as it was."""
_READY = "roll\ndice door door window window roof\n"


class Ready(NamedTuple):
    """A table in the one position that all are timed in, and so with the same work to do."""

    id: str
    token: str
    seq: int


class Comparison(NamedTuple):
    what: str
    small: float
    large: float

    def __str__(self) -> str:
        return (
            f"{self.what}: {self.large:.2f} ms against {self.small:.2f} ms,"
            f" {self.large / self.small:.2f} times"
        )


async def long_games(folder: Path, url: str, samples: int) -> list[Comparison]:
    """Move 501 against move 5, and again as the first move that a restarted server sees there."""
    with Server(folder, url) as server:
        client = Client(server.port)
        tables = [await _ready(client, seq) for _ in range(2 * samples) for seq in (4, 500)]
        warm = await _alternately([client] * 2, tables[: 2 * samples])
    with Server(folder, url) as server:
        cold = await _alternately([Client(server.port)] * 2, tables[2 * samples :])
    return [
        Comparison("move 501 against move 5", *warm),
        Comparison("the same, at a table that is not in memory", *cold),
    ]


async def full_database(
    small: tuple[Path, str], large: tuple[Path, str], counts: tuple[int, int], samples: int
) -> list[Comparison]:
    """The timed tables are among the count, so each is timed again and again, by taking back."""
    few, many = counts
    _fill(*small, few - few // 2)
    _fill(*large, many - few // 2)
    with Server(*small) as one, Server(*large) as other:
        clients = [Client(one.port), Client(other.port)]
        tables = [await _ready(client, 4) for _ in range(few // 2) for client in clients]
        taken = await _alternately(clients, tables, -(-samples // (few // 2)))
    return [Comparison(f"{many:,} stored tables against {few:,}", *taken)]


async def _ready(client: Client, seq: int) -> Ready:
    record = _HEADERS + _IDLE_TURN * (seq // 2 - 1) + _READY
    return Ready(**await client.ask("POST", "/records", record.encode()), seq=seq)


async def _alternately(
    clients: Sequence[Client], tables: Sequence[Ready], times: int = 1
) -> tuple[float, float]:
    """The median milliseconds for a move at the even tables, and at the odd ones."""
    taken: tuple[list[float], list[float]] = ([], [])
    for again in range(times):
        for number, table in enumerate(tables):
            client, seq = clients[number % 2], table.seq + 2 * again
            client.token, start = table.token, time.perf_counter()
            await client.ask("POST", f"/tables/{table.id}/moves", {"seq": seq, "move": "stop"})
            taken[number % 2].append((time.perf_counter() - start) * 1000)
            await client.ask("POST", f"/tables/{table.id}/take-backs", {"seq": seq + 1})
    return median(taken[0]), median(taken[1])


def _fill(folder: Path, url: str, count: int) -> None:
    """Store one real game's first moves that many times, under random ids."""
    rng = Random(1)
    game = played_out("chase", rng)
    with closing(Hosting(folder, url)) as hosting:
        cut = replace(game, moves=game.moves[:ENTRIES_IN_A_STORED_TABLE])
        model_id, _ = on_loop(hosting.service.open_record, cut, {})
    with closing(Database(folder, url)) as database, database.writing() as connection:
        row = connection.execute(tables.select()).one()._asdict()
        ids = sorted(rng.randbytes(12).hex() for _ in range(count - 1))
        connection.execute(tables.insert(), [{**row, "id": it} for it in ids])
        log = sa.select(entries).filter_by(table_id=model_id).subquery()
        copies = (
            sa.select(tables.c.id, *log.c[1:])
            .join_from(tables, log, tables.c.id != model_id)
            .order_by(tables.c.id, log.c.seq)
        )
        connection.execute(entries.insert().from_select(list(entries.c), copies))
