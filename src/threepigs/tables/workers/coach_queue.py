"""The processes in which the coach thinks, behind the bots, for whom a whole table is waiting."""

import logging
from collections.abc import Awaitable, Callable

from threepigs.bots.compiled import Unavailable
from threepigs.engine import Game, Json, State
from threepigs.tables.errors import CoachFailed, Conflict
from threepigs.tables.thinking import advice
from threepigs.tables.thinking.coaching import Coach, Progress
from threepigs.tables.workers.process import LOWER, Worker, WorkerDied

_HINT_SECONDS = 30
_REVIEW_SECONDS = 120

_log = logging.getLogger(__name__)


class CoachQueue(Coach):
    """Two processes, so that no hint waits behind a review."""

    def __init__(self) -> None:
        self._hints, self._reviews = Worker(LOWER), Worker(LOWER)

    async def _soon(self, work: Callable[[State], Json], state: State) -> Json:
        answer = self._hints.run(work, state, seconds=_HINT_SECONDS)
        return await _or_refusal(answer, state.game)

    async def review(self, played: advice.Played, progress: Progress) -> Json:
        answer = self._reviews.run(
            advice.review, played, seconds=_REVIEW_SECONDS, progress=progress
        )
        return await _or_refusal(answer, played.start.game)

    def close(self) -> None:
        self._hints.close()
        self._reviews.close()


async def _or_refusal(answer: Awaitable[Json], game: Game) -> Json:
    try:
        return await answer
    except Unavailable:
        raise Conflict("no_coach") from None
    except WorkerDied as error:
        _log.error("The coach could not answer about a %s game: %s", game.name, error)
        raise CoachFailed("coach_failed") from None
