"""The routes to the coach. Provisional."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse

from threepigs.games import GAMES
from threepigs.server.limits import Allowance, client_of
from threepigs.server.routes.answers import PROBLEMS, CoachStatus, Hint, Review
from threepigs.server.routes.bodies import AtSeq
from threepigs.server.routes.parameters import TableId, TheCaller, TheHall, TheMeters
from threepigs.tables.coaching import Desk, Question
from threepigs.tables.errors import Conflict, Missing, Refused
from threepigs.tables.hall import Hall

router = APIRouter(tags=["provisional"], responses=PROBLEMS)

_WAIT_SECONDS = 3.0
"""A longer wait is the client's, so that no proxy gives up and the server can stop promptly."""
_NOT_YET: dict[int | str, dict[str, Any]] = {
    202: {"model": CoachStatus, "description": "No answer yet; send the same again."},
    503: {**PROBLEMS["503"], "description": "The database or the coach failed."},
}


@router.get("/games/{game}/coach")
def get_coach(game: str, hall: TheHall) -> CoachStatus:
    """Whether a game's coach, and with it the expert bot, can work yet."""
    if game not in GAMES:
        raise Missing("no_game", games=list(GAMES))
    return CoachStatus(status=hall.keeper.engines.readiness(game))


@router.post("/tables/{id}/hints", response_model=Hint, responses=_NOT_YET)
async def get_hint(
    table_id: TableId,
    at: AtSeq,
    request: Request,
    hall: TheHall,
    caller: TheCaller,
    meters: TheMeters,
) -> Response:
    """For the player to move, if that seat has hints: the best move, and why. It plays nothing."""
    question = await run_in_threadpool(hall.hint_question, table_id, caller, at.seq)
    return await _answer(question, hall, hall.coach.hints, meters.hints, request)


@router.get("/tables/{id}/review", response_model=Review, responses=_NOT_YET)
async def get_review(
    table_id: TableId, request: Request, hall: TheHall, meters: TheMeters
) -> Response:
    """How the game went. One in progress is reviewed only if every seat has hints."""
    question = await run_in_threadpool(hall.review_question, table_id)
    return await _answer(question, hall, hall.coach.reviews, meters.reviews, request)


async def _answer(
    question: Question, hall: Hall, desk: Desk, allowance: Allowance, request: Request
) -> Response:
    readiness = await run_in_threadpool(hall.keeper.engines.readiness, question.game)
    if readiness == "unavailable":
        raise Conflict("no_coach")
    if readiness == "getting_ready":
        return _not_yet(readiness)
    answer = desk.asked(question)
    if answer is None:
        if desk.is_full():
            return _not_yet("thinking")
        allowance.spend(client_of(request.scope))
        answer = desk.ask(question)
    await asyncio.wait([asyncio.wrap_future(answer)], timeout=_WAIT_SECONDS)
    if not answer.done():
        return _not_yet("thinking")
    if isinstance(given := answer.result(), Refused):
        desk.forget(question)
        raise given
    return Response(given, media_type="application/json")


def _not_yet(status: str) -> Response:
    return JSONResponse({"status": status}, 202, {"Retry-After": "1"})
