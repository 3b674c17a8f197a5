"""Hints, reviews and any position. The coach may raise `StillThinking`."""

from threepigs import games
from threepigs.api.routes import Context, route
from threepigs.engine import Json


@route("POST /tables/{id}/hints")
async def get_hint(on: Context, id: str, token: str | None, seq: int) -> Json:
    """For the player to move, if that seat has hints: the best move, and why. It plays nothing."""
    caller = on.service.caller(token)
    return await on.service.hint(id, caller, seq, lambda: on.limiter.spend("hints_per_minute"))


@route("GET /tables/{id}/review")
async def get_review(on: Context, id: str) -> Json:
    """How the game went. One in progress is reviewed only if every seat has hints."""
    return await on.service.review(id, lambda: on.limiter.spend("reviews_per_hour"))


@route("POST /positions")
async def read_position(on: Context, position: str) -> Json:
    """A typed position as the rules write it, with its view and so its scores."""
    state = games.position(position)
    return {"position": state.notation(), "view": state.view()}


@route("POST /analyses")
async def get_analysis(on: Context, position: str) -> Json:
    """Each seat's chance in any position, and its best three moves."""
    state = games.position(position)
    return await on.service.analysis(state, lambda: on.limiter.spend("hints_per_minute"))
