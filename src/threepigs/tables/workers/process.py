"""A process for a bot or the coach to think in, away from the server's interpreter lock."""

import asyncio
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Lock, Timer
from typing import NamedTuple, TypeVar, cast

from threepigs.bots.compiled import Unavailable
from threepigs.bots.own import BotFailed
from threepigs.tables.thinking.coaching import Progress

T = TypeVar("T")

_PASSED_ON = (Unavailable, BotFailed)
"""These are raised again in the server. Any other error ends the process."""


class Priority(NamedTuple):
    niceness: int
    on_windows: str


LOW = Priority(10, "BELOW_NORMAL_PRIORITY_CLASS")
LOWER = Priority(15, "IDLE_PRIORITY_CLASS")


class WorkerDied(RuntimeError):
    """It crashed, ran out of time or was closed."""


class Worker:
    """Does one thing at a time, in the order asked. Its process starts when needed."""

    def __init__(self, priority: Priority = LOW) -> None:
        self._priority = priority
        self._thread = ThreadPoolExecutor(1, "worker")
        self._process: subprocess.Popen[bytes] | None = None
        self._is_closed = False
        self._lock = Lock()

    async def run(
        self,
        work: Callable[..., T],
        *arguments: object,
        seconds: float = 0,
        progress: Progress | None = None,
    ) -> T:
        call = self._thread.submit(self.call, work, arguments, seconds, progress)
        return await asyncio.wrap_future(call)

    def call(
        self,
        work: Callable[..., T],
        arguments: Sequence[object],
        seconds: float = 0,
        progress: Progress | None = None,
    ) -> T:
        """Call a module's function there, and wait. Past any `seconds` the process is killed.

        Any `progress` is, in effect, the function's last argument.
        """
        process = self._running()
        assert process.stdin
        assert process.stdout
        alarm = Timer(seconds, process.kill)
        if seconds:
            alarm.start()
        try:
            pickle.dump((work, arguments, bool(progress)), process.stdin)
            process.stdin.flush()
            is_progress, answer = pickle.load(process.stdout)
            while is_progress and progress:
                progress(answer)
                is_progress, answer = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise WorkerDied(f"The worker process ended with {process.wait()}.") from None
        finally:
            alarm.cancel()
        if isinstance(answer, _PASSED_ON):
            raise answer
        return cast(T, answer)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            self._end()
        self._thread.shutdown()

    def _running(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._is_closed:
                raise WorkerDied("The server is stopping.")
            if self._process is None or self._process.poll() is not None:
                self._end()
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__, str(self._priority.niceness)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,
                    # Only Windows has these names, and it has no niceness.
                    creationflags=getattr(subprocess, self._priority.on_windows, 0),
                )
            return self._process

    def _end(self) -> None:
        if self._process:
            # Leaving the block closes the pipes and collects the exit status.
            with suppress(OSError), self._process:
                self._process.kill()


def _serve(niceness: int) -> None:
    """Answer until the pipe closes, as it does even when the server is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    # Whatever a bot reads or prints must stay out of the questions and answers.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def send(answer: object, is_progress: bool = True) -> None:
        answers.write(pickle.dumps((is_progress, answer)))
        answers.flush()

    with suppress(EOFError, BrokenPipeError):
        while True:
            work, arguments, has_progress = pickle.load(questions)
            try:
                answer = work(*arguments, *[send] * has_progress)
            except _PASSED_ON as error:
                answer = error
            send(answer, is_progress=False)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
