"""Where questions for the coach wait their turn, and its answers are kept for a while."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from threepigs.bots.compiled import Unavailable
from threepigs.tables.errors import Conflict, Overworked, Refused
from threepigs.tables.thinker import Dismissed, Thinker

_NICENESS = 15
"""Behind the bots, for whom a whole table is waiting."""

_log = logging.getLogger(__name__)


class Question(NamedTuple):
    game: str
    work: Callable[..., str]
    """Called in another process, and gives JSON text."""
    about: tuple[Hashable, ...]


class Desk:
    """One process, which answers one question at a time. Only one thread may ask."""

    def __init__(self, seconds: float, most_waiting: int, most_kept: int) -> None:
        self._seconds = seconds
        self._most_waiting = most_waiting
        self._most_kept = most_kept
        self._thinker = Thinker(_NICENESS)
        self._thread = ThreadPoolExecutor(1, "coach")
        self._answers: OrderedDict[Question, Future[str | Refused]] = OrderedDict()

    def asked(self, question: Question) -> Future[str | Refused] | None:
        """The answer, given or to come, if the same was asked lately."""
        return self._answers.get(question)

    def is_full(self) -> bool:
        return sum(not answer.done() for answer in self._answers.values()) >= self._most_waiting

    def ask(self, question: Question) -> Future[str | Refused]:
        answer = self._answers[question] = self._thread.submit(self._answer, question)
        # Answers come in order, so the oldest is done unless more may wait than are kept.
        if len(self._answers) > self._most_kept:
            self._answers.popitem(last=False)
        return answer

    def forget(self, question: Question) -> None:
        self._answers.pop(question, None)

    def close(self) -> None:
        self._thinker.dismiss()
        self._thread.shutdown()

    def _answer(self, question: Question) -> str | Refused:
        try:
            return self._thinker.work_out(question.work, question.about, self._seconds)
        except Unavailable:
            return Conflict("no_coach")
        except Dismissed:
            return Overworked("coach_failed")
        except RuntimeError as error:
            _log.error("The coach could not answer about a %s game: %s", question.game, error)
            return Overworked("coach_failed")


class Coach:
    """Two desks, so that no hint waits behind a review. Neither shares a process with a bot."""

    def __init__(self) -> None:
        self.hints = Desk(seconds=30, most_waiting=64, most_kept=256)
        self.reviews = Desk(seconds=120, most_waiting=8, most_kept=32)

    def close(self) -> None:
        self.hints.close()
        self.reviews.close()
