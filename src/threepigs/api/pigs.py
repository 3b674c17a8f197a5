"""Children's own pigs. The token is a secret that a device makes up, or the owner's key."""

from typing import Any

from threepigs.api.routes import Context, route
from threepigs.engine import Json
from threepigs.tables.pigs import pig
from threepigs.tables.pigs.service import Pigs


def _pigs(on: Context, token: str | None) -> Pigs:
    return Pigs(on.service, on.service.caller(token))


@route("GET /pigs")
async def list_pigs(on: Context, token: str | None, limit: int = 50, offset: int = 0) -> list[Json]:
    """This device's pigs, oldest first."""
    return await _pigs(on, token).listed(limit, offset)


@route("POST /pigs", 201)
async def make_pig(on: Context, token: str | None, **choices: Any) -> Json:
    """Make a pig. Send any long random token, and keep it: nothing else leads back to the pig."""
    on.limiter.spend("tables_per_hour")
    on.limiter.check_names([choices.get("name")])
    return await _pigs(on, token).make(choices)


@route("PATCH /pigs/{id}")
async def change_pig(on: Context, id: str, token: str | None, **choices: Any) -> Json:
    """Change the choices that are given."""
    on.limiter.check_names([choices.get("name")])
    return await _pigs(on, token).choose(id, choices)


@route("DELETE /pigs/{id}", 204)
async def delete_pig(on: Context, id: str, token: str | None) -> None:
    """Delete a pig and its village for good."""
    await _pigs(on, token).delete(id)


@route("PUT /pigs/{id}/device")
async def adopt_pig(on: Context, id: str, token: str | None) -> Json:
    """For the owner: make another device's pig the owner's own."""
    return await _pigs(on, token).adopt(id)


@route("PUT /pigs/{id}/houses/{house}")
async def move_house(on: Context, id: str, house: str, token: str | None, plot: int) -> Json:
    """Move a house to a plot. Any house that stands there takes its old one."""
    return await _pigs(on, token).move_house(id, house, plot)


@route("GET /pig-exports")
async def export_pigs(
    on: Context, token: str | None, after: str = "", limit: int = 50
) -> list[Json]:
    """For the owner: every device's pigs, in the order of their ids, from after that one."""
    return await _pigs(on, token).exported(after, limit)


@route("POST /pig-imports")
async def import_pig(on: Context, token: str | None, text: str) -> Json:
    """For the owner: take in a pig as the list gives it. One that is here only gains houses."""
    on.service.caller(token).must_own()
    theirs = await on.service.offload(pig.read, text)
    on.limiter.check_names([theirs["name"]])
    return {"is_new": await _pigs(on, token).take_in(theirs)}
