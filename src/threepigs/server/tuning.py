"""Settings of the whole process that suit a server with thousands of sockets."""

import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_MOST_FILES = (65_536, 10_240)
"""The second is the most that some versions of macOS will give."""
_GC_THRESHOLDS = (700, 1, 30_000)
"""Young objects are collected in small doses, and old ones seldom: that visits every socket.
Without this, one move in a hundred at 2,000 tables waits a second."""


@contextmanager
def tuned() -> Iterator[None]:
    """For the main thread, once everything is imported. SIGTERM then acts like Ctrl-C."""
    allow_many_files()
    interval, thresholds = sys.getswitchinterval(), gc.get_threshold()
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The thread that writes needs the interpreter lock several times in each transaction.
    sys.setswitchinterval(0.001)
    gc.freeze()
    gc.set_threshold(*_GC_THRESHOLDS)
    try:
        yield
    finally:
        gc.unfreeze()
        gc.set_threshold(*thresholds)
        sys.setswitchinterval(interval)
        signal.signal(signal.SIGTERM, handler)


def allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for most in _MOST_FILES:
            wanted = most if hard == resource.RLIM_INFINITY else min(most, hard)
            with suppress(ValueError, OSError):
                if 0 <= soft < wanted:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return
