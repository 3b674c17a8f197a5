"""The kernel compiled for this very processor by Numba, which the extra `fast` installs."""

import mmap
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import cast
from zlib import crc32

import numba
import numpy as np

from threepigs.bots.dice.kernel import entries
from threepigs.bots.dice.kernel.jit import OPTIONS, compiled
from threepigs.bots.dice.layout import field
from threepigs.bots.dice.runtimes import InProcess


class Native(InProcess):
    """A runtime for simulations, which has only `play`."""

    def __init__(self) -> None:
        size = max(field(name).address + field(name).size for name in entries.RECORDS)
        self.memory = memoryview(mmap.mmap(-1, size))
        self._records = [
            np.frombuffer(self.memory, kind, 1, field(name).address)[0]
            for name, kind in entries.RECORDS.items()
        ]
        # A batch of no games, so that the wait for the compiler comes now.
        self.call("play")

    def call(self, name: str, *arguments: int) -> int:
        cached(getattr(entries, name))(*self._records)
        return 0


@cache
def cached(function: Callable[..., None]) -> Callable[..., None]:
    """It is compiled at its first call, and Numba keeps the result on disk if it can."""
    inner, stamp = compiled(function), _stamp_of_sources()

    # Numba notices a change to what a function closes over, but not to a file that it imports.
    def entry(*arguments: object) -> None:
        if stamp:
            inner(*arguments)

    try:
        return cast(Callable[..., None], numba.njit(cache=True, nogil=True, **OPTIONS)(entry))
    except RuntimeError:
        return cast(Callable[..., None], numba.njit(nogil=True, **OPTIONS)(entry))


def _stamp_of_sources() -> int:
    here = Path(__file__).resolve().parent
    sources = [here / "simple.py", *sorted(here.glob("kernel/*.py"))]
    sources += sorted(here.parents[1].glob("adapters/vector/dice/*.py"))
    return 1 + crc32(b"".join(it.read_bytes() for it in sources))
