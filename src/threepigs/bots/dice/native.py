"""The kernel compiled for this very processor by Numba, which the extra `fast` installs."""

import hashlib
import mmap
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast

import numba
import numpy as np
from platformdirs import user_cache_path

from threepigs.bots.dice.kernel import entries
from threepigs.bots.dice.kernel.jit import OPTIONS
from threepigs.bots.dice.layout import field
from threepigs.bots.dice.runtimes import InProcess

_KEPT_UNUSED_SECONDS = 30 * 24 * 3600


class Native(InProcess):
    """A runtime for simulations, which has only `play`."""

    def __init__(self) -> None:
        size = max(field(name).address + field(name).size for name in entries.RECORDS)
        self.memory = memoryview(mmap.mmap(-1, size))
        self._exports = {"play": _compiled_play()}
        self._records = [
            np.frombuffer(self.memory, kind, 1, field(name).address)[0]
            for name, kind in entries.RECORDS.items()
        ]

    def call(self, name: str, *arguments: int) -> int:
        self._exports[name](*self._records)
        return 0


def cache_folder() -> Path:
    """Where this very kernel is kept. Numba alone would miss a change to an imported file."""
    here = Path(__file__).resolve().parent
    sources = [here / "simple.py", *sorted(here.glob("kernel/*.py"))]
    sources += sorted(here.parents[1].glob("adapters/vector/*.py"))
    stamps = [(str(it), it.stat().st_mtime_ns, it.stat().st_size) for it in sources]
    digest = hashlib.sha256(repr((stamps, numba.__version__, sys.version)).encode()).hexdigest()
    caches = os.environ.get("THREEPIGS_CACHE") or user_cache_path("threepigs", appauthor=False)
    return Path(caches, f"kernel-{digest[:16]}").absolute()


def is_cached() -> bool:
    return os.access(cache_folder() / "ready", os.W_OK)


@cache
def cached(function: Callable[..., None]) -> Callable[..., None]:
    """It is compiled at its first call, and the result is kept on disk with the kernel's."""
    folder = cache_folder()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        os.utime(folder)
    compiler = numba.njit(cache=os.access(folder, os.W_OK), nogil=True, **OPTIONS)
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
    try:
        return cast(Callable[..., None], compiler(function))
    finally:
        numba.config.CACHE_DIR = usual


@cache
def _compiled_play() -> Callable[..., None]:
    folder, play = cache_folder(), cached(entries.play)
    cast(Any, play).compile(tuple(map(numba.from_dtype, entries.RECORDS.values())))
    with suppress(OSError):
        (folder / "ready").touch()
        for other in folder.parent.glob("kernel-" + "[0-9a-f]" * 16):
            if time.time() - other.stat().st_mtime > _KEPT_UNUSED_SECONDS:
                shutil.rmtree(other)
    return play
