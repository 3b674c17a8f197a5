"""A process for a bot or the coach to think in, away from the server's interpreter lock."""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from threading import Lock, Timer

from threepigs import bots
from threepigs.bots.compiled import Unavailable
from threepigs.bots.own import BotFailed
from threepigs.engine import State

_NICENESS = 10
_PASSED_ON = (Unavailable, BotFailed)
"""These are raised again in the server. Any other error ends the process."""


class Dismissed(Exception):
    """The server is stopping."""


class Thinker:
    """For one thread. The process starts when first needed, and again if it has died."""

    def __init__(self, niceness: int = _NICENESS) -> None:
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None
        self._dismissed = False
        self._lock = Lock()

    def choose(self, level: str, seed: int, state: State) -> str:
        return self.work_out(_choice, (level, seed, state))

    def work_out(
        self, work: Callable[..., str], arguments: Sequence[object], seconds: float | None = None
    ) -> str:
        """Call a module's function there. Past `seconds` it is killed: a `RuntimeError`."""
        process = self._running()
        assert process.stdin
        assert process.stdout
        alarm = Timer(seconds, process.kill) if seconds else None
        if alarm:
            alarm.start()
        try:
            pickle.dump((work, arguments), process.stdin)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            if self._dismissed:
                raise Dismissed from None
            raise RuntimeError(f"The thinking process ended with {process.wait()}.") from None
        finally:
            if alarm:
                alarm.cancel()
        if isinstance(answer, _PASSED_ON):
            raise answer
        return str(answer)

    def dismiss(self) -> None:
        """For any thread. A move that is being thought about is still due at the next start."""
        with self._lock:
            self._dismissed = True
            self._end()

    def _running(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._dismissed:
                raise Dismissed
            if self._process is None or self._process.poll() is not None:
                self._end()
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", __name__, str(self._niceness)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,
                )
            return self._process

    def _end(self) -> None:
        if self._process:
            # Leaving the block closes the pipes and collects the exit status.
            with suppress(OSError), self._process:
                self._process.kill()


def _choice(level: str, seed: int, state: State) -> str:
    return str(bots.bot(level, seed).choose(state))


def _think(niceness: int) -> None:
    """Answer until the pipe closes, as it does even when the server is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    # Whatever a bot reads or prints must stay out of the questions and answers.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    with suppress(EOFError, BrokenPipeError):
        while True:
            work, arguments = pickle.load(questions)
            try:
                answer = work(*arguments)
            except _PASSED_ON as error:
                answer = error
            answers.write(pickle.dumps(answer))
            answers.flush()


if __name__ == "__main__":
    _think(int(sys.argv[1]))
