"""Hints, reviews and any position. None changes a table."""

from typing import cast

from threepigs import games
from threepigs.api.answers import Analysis, Hint, ReadPosition, Review
from threepigs.api.bodies import Line, Seq
from threepigs.api.routes import Context, route

_THINKING = {
    202: "The coach is busy, or has taken three seconds. Send the same again after `Retry-After`.",
    409: "`no_coach`: this server cannot run the game's coach.",
}


@route("POST /tables/{id}/hints", otherwise=_THINKING)
async def get_hint(on: Context, id: str, token: str | None, *, seq: Seq) -> Hint:
    """The best move, and why. For the player to move, if that seat has hints."""
    caller = on.service.caller(token)
    hint = await on.service.hint(id, caller, seq, lambda: on.limiter.spend("hints_per_minute"))
    return cast(Hint, hint)


@route("GET /tables/{id}/review", otherwise=_THINKING)
async def get_review(on: Context, id: str) -> Review:
    """How the game went. One in progress is reviewed only if every seat has hints.

    That keeps a friendly game fair, and no more: anyone can take its record to a coach elsewhere.
    """
    return cast(Review, await on.service.review(id, lambda: on.limiter.spend("reviews_per_hour")))


@route("POST /positions")
async def read_position(on: Context, *, position: Line) -> ReadPosition:
    """A typed position as the rules write it, with its view and so its scores."""
    state = games.position(position)
    return {"position": state.notation(), "view": state.view()}


@route("POST /analyses", otherwise=_THINKING)
async def get_analysis(on: Context, *, position: Line) -> Analysis:
    """Each seat's chance in any position, and its best three different moves."""
    state = games.position(position)
    found = await on.service.analysis(state, lambda: on.limiter.spend("hints_per_minute"))
    return cast(Analysis, found)
