"""Compiling the kernel once, in a process of its own, and keeping the result.

This imports neither Numba nor NumPy.
"""

import atexit
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from threepigs.bots.compiled import Unavailable

_SETTING = "THREEPIGS_CACHE"
_KERNEL = "threepigs.bots.dice.kernel.entries"
_KEPT_UNUSED_SECONDS = 30 * 24 * 3600


@cache
def is_available() -> bool:
    return find_spec("numba") is not None


@cache
def folder() -> Path:
    """Where this very kernel is kept. Numba alone would miss a change to an imported file."""
    here, numba = Path(__file__).resolve().parent, find_spec("numba")
    sources = [here / "simple.py", *sorted((here / "kernel").glob("*.py"))]
    sources += [Path(numba.origin)] if numba and numba.origin else []
    stamps = [(str(it), it.stat().st_mtime_ns, it.stat().st_size) for it in sources]
    name = "kernel-" + hashlib.sha256(repr((stamps, sys.version)).encode()).hexdigest()[:16]
    found = _cache() / name
    found.mkdir(exist_ok=True)
    return found


def _cache() -> Path:
    from platformdirs import user_cache_path

    usual = Path(os.environ.get(_SETTING) or user_cache_path("threepigs", appauthor=False))
    try:
        usual.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=usual).close()
    except OSError:
        # A private folder, because Numba runs what it finds there. Child processes inherit it.
        spare = os.environ[_SETTING] = tempfile.mkdtemp(prefix="threepigs-")
        atexit.register(shutil.rmtree, spare, ignore_errors=True)
        return Path(spare)
    return usual.resolve()


def is_compiled() -> bool:
    return (folder() / "ready").exists()


def compile_in_background() -> None:
    if is_available() and not is_compiled():
        _compiler()


@cache
def _compiler() -> threading.Thread:
    """A thread that ends when the compiler does. The compiler carries on if we stop first."""
    quiet = subprocess.DEVNULL
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", f"import {__name__} as it; it.compile_now()"],
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
    )
    waiter = threading.Thread(target=process.wait, name="compiler", daemon=True)
    waiter.start()
    return waiter


def load() -> None:
    if not is_available():
        raise Unavailable("The dice game's expert and coach need Numba, which is not installed.")
    _load()


@cache
def _load() -> None:
    if not is_compiled():
        waiter = _compiler()
        while waiter.is_alive():
            waiter.join(0.2)
    # If the compiler failed, this tries again here, where the reason can be seen.
    try:
        import_module(_KERNEL)
    except ImportError as error:
        raise Unavailable(f"Numba is installed but cannot be loaded: {error}") from error
    with suppress(OSError):
        os.utime(folder())


def compile_now() -> None:
    from filelock import FileLock

    with FileLock(folder() / "lock"):
        if not is_compiled():
            import_module(_KERNEL)
            (folder() / "ready").touch()
    for other in folder().parent.glob("kernel-" + "[0-9a-f]" * 16):
        if time.time() - other.stat().st_mtime > _KEPT_UNUSED_SECONDS:
            shutil.rmtree(other, ignore_errors=True)
