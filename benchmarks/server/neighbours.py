"""Does heavy use of one table hold up a move at another?"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

import threepigs
from benchmarks.server.servers import Server
from benchmarks.server.wire import Client
from threepigs import records
from threepigs.tables.model.table import MOST_MOVES

_HEADERS = "game: dice\nflowerpots: door=0 window=0 roof=0\n"
_IDLE_TURN = "roll\ndice wolf wolf door window roof\n"
_SOCKETS = 60
_MEGABYTE = 1_000_000


class Cost(NamedTuple):
    what: str
    cpu_seconds: float
    worst_ms: float

    def __str__(self) -> str:
        return (
            f"{self.what}: {self.cpu_seconds:.2f} CPU seconds;"
            f" another table's slowest move {self.worst_ms:.0f} ms"
        )


async def measure(server: Server, rounds: int) -> list[Cost]:
    """CPU is for one round with no other table; the slowest move is of all rounds with one."""
    client, neighbour = Client(server.port), Client(server.port)
    long = await client.ask("POST", "/records", (_HEADERS + _IDLE_TURN * 1500).encode())
    ready = f"{_HEADERS}roll\ndice door door window window roof"
    other = await neighbour.ask("POST", "/records", ready.encode())
    neighbour.token, seqs = other["token"], count(2)

    async def move() -> float:
        seq, start = next(seqs), time.perf_counter()
        path, body = ("take-backs", {}) if seq % 2 else ("moves", {"move": "stop"})
        await neighbour.ask("POST", f"/tables/{other['id']}/{path}", {"seq": seq, **body})
        return (time.perf_counter() - start) * 1000

    async def reconnect(behind: int) -> None:
        done = asyncio.Event()
        socket = await client.socket(
            f"/tables/{long['id']}/live", lambda it: done.set() if b'"seq":3000' in it else None
        )
        socket.send({"since": 3000 - behind})
        await done.wait()
        socket.close()

    async def crowd(behind: int) -> None:
        await asyncio.gather(*(reconnect(behind) for _ in range(_SOCKETS)))

    async def upload(content: bytes, is_refused: bool = False) -> None:
        with suppress(*[RuntimeError] * is_refused):
            await client.ask("POST", "/records", content)
            assert not is_refused

    loads: dict[str, Callable[[], Awaitable[None]]] = {
        "nothing": partial(asyncio.sleep, 0.3),
        **{f"{_SOCKETS} sockets, {it} behind": partial(crowd, it) for it in (0, 1, 10)},
        "1 MB of moves, refused": partial(upload, _too_long(), is_refused=True),
        "the longest game, in 1 MB": partial(upload, _longest()),
    }
    costs = []
    for what, load in loads.items():
        before, worst = server.cpu_seconds(), 0.0
        for _ in range(rounds):
            await load()
        cpu_seconds = (server.cpu_seconds() - before) / rounds
        for _ in range(rounds):
            loading = asyncio.ensure_future(load())
            while not loading.done():
                worst = max(worst, await move())
            await loading
        costs.append(Cost(what, cpu_seconds, worst))
    return costs


def _too_long() -> bytes:
    return (_HEADERS + _IDLE_TURN * (_MEGABYTE // len(_IDLE_TURN) - 2)).encode()


def _longest() -> bytes:
    """A race that nobody can win, padded with comments."""
    game = threepigs.load("race", players=4, track="MstbG" + "w" * 55)
    state, rng, moves = game.start(), Random(1), []
    for _ in range(MOST_MOVES):
        moves.append(rng.choice(state.actions()) if state.actions() else state.draw(rng))
        state = state.play(moves[-1])
    text = records.write(records.Record(game, (records.Seat(),) * 4, tuple(moves)))
    return text.replace("\n", f"  # {'so it goes ' * 7}\n").ljust(_MEGABYTE).encode()
