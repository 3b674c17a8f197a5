"""Copies of the kernel, loaded with the expert's weights and lent to one thread at a time."""

import struct
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.resources import files

from threepigs.bots.dice.layout import field
from threepigs.bots.dice.runtimes import Runtime, webassembly

WEIGHTS = files(__package__) / "weights.f16"
"""The layers that a `BRAIN` begins with, as little-endian 16-bit floats."""


@cache
def weights() -> bytes:
    halves = WEIGHTS.read_bytes()
    return field("brain.first").pack(struct.unpack(f"<{len(halves) // 2}e", halves))


class Pool:
    def __init__(self, runtime: Callable[[], Runtime]) -> None:
        self._runtime = runtime
        self._idle: deque[Runtime] = deque()

    @contextmanager
    def borrow(self) -> Iterator[Runtime]:
        try:
            kernel = self._idle.pop()
        except IndexError:
            kernel = self._runtime()
            kernel.write(field("brain"), weights())
        yield kernel
        self._idle.append(kernel)


SHIPPED = Pool(webassembly)
