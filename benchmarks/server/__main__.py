"""python3 dev.py benchmark server [PART...] [--postgresql]"""

import argparse
import asyncio
import gc
import os
import platform
from collections.abc import Callable, Coroutine
from contextlib import closing, nullcontext
from typing import Any, TypeVar

import uvloop

from benchmarks.beside import checked_out
from benchmarks.server import faults, growth, live, neighbours, throughput
from benchmarks.server.servers import Server, storage
from threepigs.server import tuning
from threepigs.tables.sql.database import Database

T = TypeVar("T")

_LONGEST_SECONDS = 600


def _bounded(work: Coroutine[Any, Any, T]) -> T:
    # The clients' own pauses to collect garbage would be counted against the server.
    gc.disable()
    try:
        return uvloop.run(asyncio.wait_for(work, _LONGEST_SECONDS))
    finally:
        gc.enable()


def _live(postgresql: bool) -> None:
    with storage(postgresql) as (folder, url, _), Server(folder, url) as server:
        print(_bounded(live.measure(server, tables=2000, period=4, moves=15)))


def _throughput(postgresql: bool) -> None:
    with storage(postgresql) as (folder, url, _):
        print(_bounded(throughput.measure(folder, url, crowds=(8, 32, 128), rounds=3, seconds=2)))


def _length(postgresql: bool) -> None:
    with storage(postgresql) as (folder, url, _):
        print(*_bounded(growth.long_games(folder, url, samples=200)), sep="\n")


def _size(postgresql: bool) -> None:
    with storage(postgresql) as small, storage(postgresql) as large:
        work = growth.full_database(small[:2], large[:2], (100, 100_000), samples=2000)
        print(*_bounded(work), sep="\n")


def _neighbours(postgresql: bool) -> None:
    with storage(postgresql) as (folder, url, _), Server(folder, url) as server:
        print(*_bounded(neighbours.measure(server, rounds=5)), sep="\n")


def _faults(postgresql: bool) -> None:
    with storage(postgresql) as (folder, url, postgres):
        crowd = faults.run(folder, url, postgres, kills=1000, every=50)
        with closing(Database(folder, url)) as database:
            stored, wrong = faults.audit(database, crowd)
    print(crowd, f"{stored:,} entries stored, {len(wrong)} wrong", *wrong, sep="\n")
    if wrong:
        raise SystemExit(1)


PARTS: dict[str, Callable[[bool], None]] = {
    "live": _live,
    "throughput": _throughput,
    "length": _length,
    "size": _size,
    "neighbours": _neighbours,
    "faults": _faults,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        "dev.py benchmark server", description="Measure the server, on loopback. Needs Linux."
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--postgresql", action="store_true", help="instead of SQLite")
    parser.add_argument("--beside", metavar="COMMIT", help="run each part at that commit first")
    asked = parser.parse_args()
    if unknown := [part for part in asked.parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; choose from {', '.join(PARTS)}")
    database = "PostgreSQL" if asked.postgresql else "SQLite"
    print(f"{database}, Python {platform.python_version()}, {os.cpu_count()} cores")
    tuning.allow_many_files()
    with checked_out(asked.beside) if asked.beside else nullcontext() as run_there:
        for part in asked.parts or PARTS:
            if run_there:
                print(f"\nAt {asked.beside}:", flush=True)
                run_there("benchmarks.server", part, *["--postgresql"] * asked.postgresql)
                print("\nThis checkout:")
            print(f"\n== {part}", flush=True)
            PARTS[part](asked.postgresql)


if __name__ == "__main__":
    main()
