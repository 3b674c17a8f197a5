"""Ending cleanly on Ctrl-C, `kill` or a closed window."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from threepigs._interrupts import ENDINGS


def run_until_interrupted(work: Callable[[], None], clean_up: Callable[[], None]) -> None:
    """Work until done, Ctrl-C, the end of input or a closed window, and then clean up undisturbed.

    Closing a window ends the input and sends several signals at once, so only the first counts.
    """
    working = True

    def interrupt(*_: object) -> None:
        nonlocal working
        if working:
            working = False
            raise KeyboardInterrupt

    heard = [number for number in ENDINGS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, interrupt) for number in heard}
    try:
        try:
            work()
        finally:
            working = False
    except (KeyboardInterrupt, EOFError):
        pass
    finally:
        try:
            clean_up()
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


@contextmanager
def signals_as_interrupts() -> Iterator[None]:
    """`kill`, which is how a job queue calls time, and a closed window both count as Ctrl-C."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, before)
            if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
                stack.enter_context(_sighup_as_interrupt())
        yield


@contextmanager
def _sighup_as_interrupt() -> Iterator[None]:
    """Afterwards, neither another hang-up nor writing to the lost terminal ends the process."""
    terminals = list(filter(os.isatty, (1, 2)))

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        for terminal in terminals:
            os.dup2(os.open(os.devnull, os.O_WRONLY), terminal)
        raise KeyboardInterrupt

    signal.signal(signal.SIGHUP, interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGHUP) is interrupt:
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
