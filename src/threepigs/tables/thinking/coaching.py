"""Questions for the coach, whose answers are kept for a while."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from typing import TypeAlias

from threepigs.engine import Json, State
from threepigs.tables.errors import Refused
from threepigs.tables.thinking import advice

_WAIT_SECONDS = 3.0
"""A longer wait is the client's, so that no proxy gives up and the server can stop promptly."""

Progress: TypeAlias = Callable[[float], object]
"""Is told, from any thread, what share of the work is done."""


class Coach:
    """This one thinks on the event loop. A server hands in `workers/coach_queue.py` instead."""

    async def hint(self, state: State, progress: Progress) -> Json:
        return await self._soon(advice.hint, state)

    async def analysis(self, state: State, progress: Progress) -> Json:
        return await self._soon(advice.analysis, state)

    async def review(self, played: advice.Played, progress: Progress) -> Json:
        return advice.review(played, progress)

    async def _soon(self, work: Callable[[State], Json], state: State) -> Json:
        return work(state)


class StillThinking(Exception):
    """The coach is busy, or has not finished. Ask again."""

    def __init__(self, done: float = 0) -> None:
        self.done = done


class Answers:
    """The latest answers, given or to come, to one kind of question."""

    def __init__(self, work: Callable[..., Awaitable[Json]], most_waiting: int, most: int) -> None:
        self._work = work
        self._most_waiting = most_waiting
        self._most = most
        self._answers: OrderedDict[Hashable, asyncio.Task[Json | Refused]] = OrderedDict()
        self._done: dict[Hashable, float] = {}

    async def to(self, question: Hashable, charge: Callable[[], None]) -> Json:
        """`charge` is called for a question that has to be worked out, and may refuse it."""
        answer = self._answers.get(question)
        if answer is None:
            if sum(not it.done() for it in self._answers.values()) >= self._most_waiting:
                raise StillThinking
            charge()
            answer = self._answers[question] = asyncio.create_task(self._work_out(question))
            # Answers come in order, so the oldest is done unless more may wait than are kept.
            if len(self._answers) > self._most:
                self._answers.popitem(last=False)
        await asyncio.wait([answer], timeout=_WAIT_SECONDS)
        if not answer.done():
            raise StillThinking(self._done.get(question, 0))
        if isinstance(given := answer.result(), Refused):
            self._answers.pop(question, None)
            raise given
        return given

    async def _work_out(self, question: Hashable) -> Json | Refused:
        # A refusal is kept as a value, since whoever asked may never come back for it.
        try:
            return await self._work(question, lambda done: self._done.update({question: done}))
        except Refused as refusal:
            return refusal
        finally:
            self._done.pop(question, None)
