"""The most durable moves a second, beside a bare route that commits one row."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple, TypeAlias

import sqlalchemy as sa

from benchmarks.server import bare
from benchmarks.server.games import GAMES
from benchmarks.server.servers import Server
from benchmarks.server.wire import Client
from threepigs import CHANCE
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.schema import entries

Write: TypeAlias = Callable[[], Awaitable[object]]


class Rate(NamedTuple):
    what: str
    clients: int
    per_second: list[float]
    """In each round."""

    def __str__(self) -> str:
        low, high = min(self.per_second), max(self.per_second)
        return (
            f"{self.what}: {median(self.per_second):,.0f} a second"
            f" ({low:,.0f} to {high:,.0f}), with {self.clients} clients"
        )


class Result(NamedTuple):
    games: list[Rate]
    bare: list[Rate]

    def __str__(self) -> str:
        best = max(median(rate.per_second) for rate in self.bare)
        shares = [
            f"{rate}; {median(rate.per_second) / best:.2f} of the faster bare route"
            for rate in self.games
        ]
        return "\n".join([*map(str, self.bare), *shares])


class Mover:
    """Plays both seats at random, from each answer's `actions`, game after game."""

    def __init__(self, client: Client, game: str, rng: Random) -> None:
        self._client = client
        self._game = game
        self._rng = rng
        self._position: dict[str, Any] = {"over": True}

    async def __call__(self) -> None:
        client, position = self._client, self._position
        if position["over"]:
            table = await client.ask("POST", "/tables", {"game": self._game, "seats": [{}, {}]})
            client.token = table["token"]
            position = await client.ask("GET", f"/tables/{table['id']}")
        move = {"seq": position["seq"], "move": self._rng.choice(position["actions"])["move"]}
        self._position = await client.ask("POST", f"/tables/{position['id']}/moves", move)


async def flat_out(writes: Sequence[Write], seconds: float) -> tuple[int, float]:
    """How many writes were acknowledged, each sent as the last was answered, and in how long."""
    start, count = time.perf_counter(), 0

    async def repeat(write: Write) -> None:
        nonlocal count
        while time.perf_counter() < start + seconds:
            await write()
            count += 1

    await asyncio.gather(*map(repeat, writes))
    return count, time.perf_counter() - start


async def measure(
    folder: Path, url: str, crowds: Sequence[int], rounds: int, seconds: float
) -> Result:
    """Everything takes turns, round after round, and is reported with the crowd that suits it."""
    with Server(folder, url) as ours, Server(folder, url, [bare.__name__]) as theirs:
        rng, row, most = Random(1), {"seq": 1, "move": "buy wood door new"}, range(max(crowds))
        writers: dict[str, list[Write]] = {}
        for route in bare.ROUTES:
            writers[route] = [
                partial(Client(theirs.port).ask, "POST", f"/{route}", row) for _ in most
            ]
        for game in GAMES:
            writers[game] = [Mover(Client(ours.port), game, rng) for _ in most]
        rates, written = defaultdict(list), Counter[str]()
        for what, writes in writers.items():
            written[what], _ = await flat_out(writes, seconds / 2)
        for _, (what, writes), crowd in product(range(rounds), writers.items(), crowds):
            count, taken = await flat_out(writes[:crowd], seconds)
            rates[what, crowd].append(count / taken)
            written[what] += count
    _check_stored(folder, url, written)

    def best(what: str, called: str) -> Rate:
        crowd = max(crowds, key=lambda crowd: median(rates[what, crowd]))
        return Rate(called, crowd, rates[what, crowd])

    return Result(
        [best(game, f"{game} moves") for game in GAMES],
        [best(route, f"bare route, {route}") for route in bare.ROUTES],
    )


def _check_stored(folder: Path, url: str, written: Counter[str]) -> None:
    """Both servers have been killed by now, so what is there was truly committed."""
    count = sa.select(sa.func.count())
    with closing(Database(folder, url)) as database, database.reading() as connection:
        moves = connection.scalar(count.where(entries.c.seat != CHANCE))
        rows = connection.scalar(count.select_from(bare.rows))
    assert moves == sum(written[game] for game in GAMES), "Moves are missing."
    assert rows == sum(written[route] for route in bare.ROUTES), "Rows are missing."
