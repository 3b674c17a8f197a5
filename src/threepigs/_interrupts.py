"""Putting off Ctrl-C over steps that must not be left half done."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

ENDINGS = [getattr(signal, it) for it in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, it)]


@contextmanager
def interrupts_held() -> Iterator[None]:
    """Put off every ending. A process started meanwhile is deaf to those that a terminal sends."""
    heard: list[int] = []
    try:
        with ExitStack() as stack:
            # A mask alone will not do: Python also acts on a signal that another thread takes.
            if threading.current_thread() is threading.main_thread():
                for number in ENDINGS:
                    before = signal.signal(number, lambda number, _: heard.append(number))
                    stack.callback(signal.signal, number, before)
            if sys.platform != "win32":
                mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGHUP})
                stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            yield
    finally:
        if heard:
            signal.raise_signal(heard[0])
