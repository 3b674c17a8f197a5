"""Bringing other devices to a table, and changing who sits where."""

from typing import Any

from threepigs.api.routes import Context, Site, route
from threepigs.engine import Json
from threepigs.tables import codes
from threepigs.tables.seats import SeatRequest
from threepigs.tables.table import Table


def link_to(site: Site, table_id: str, fragment: str = "") -> str | None:
    return site.address and f"{site.address}/table/{table_id}{fragment}"


@route("GET /server")
async def get_server(on: Context) -> Json:
    """Where other devices can reach this server."""
    return {"address": on.site.address}


@route("GET /tables/{id}/invitation")
async def get_invitation(on: Context, id: str) -> Json:
    """The link and short code of a table and its rematches. `code` is null with no seat open."""
    table, place = await on.service.table(id), await on.service.store.place(id)
    code, link = await codes.short_code(on.service.store, place), link_to(on.site, place.tables[0])
    return {"code": code if table.is_joinable else None, "place_code": code, "link": link}


@route("GET /tables/{id}/place")
async def get_place(on: Context, id: str) -> Json:
    """A table and its rematches, and which is the latest. This table may have been deleted."""
    return (await on.service.store.place(id))._asdict()


@route("POST /invitations")
async def find_table(on: Context, code: str) -> Json:
    """The latest table that a short code stands for."""
    # Paid in advance, or guesses sent together would all be tried before any was counted.
    on.limiter.spend("wrong_codes_per_hour")
    table_id = await codes.table_for(on.service.store, code)
    on.limiter.refund("wrong_codes_per_hour")
    return {"id": table_id}


@route("POST /tables/{id}/seats", stable=True)
async def take_seat(
    on: Context, id: str, token: str | None, key: str | None = None, **wanted: Any
) -> Json:
    """Sit down at an open seat. No token is needed; provisionally, one of this table gains it."""
    on.limiter.check_names([wanted.get("name")])
    seat, token = await on.service.seating.join(id, SeatRequest(**wanted), token, key)
    return {"seat": seat, "token": token}


@route("PUT /tables/{id}/seats/{seat}")
async def reseat(on: Context, id: str, seat: int, token: str | None, **wanted: Any) -> Table:
    """For the host: give a seat to a person or a bot, or open it."""
    on.limiter.check_names([wanted.get("name")])
    caller = on.service.caller(token)
    return await on.service.seating.reseat(id, caller, seat, SeatRequest(**wanted))


@route("POST /tables/{id}/seats/{seat}/hand-overs", 201)
async def offer_seat(on: Context, id: str, seat: int, token: str | None) -> Json:
    """For the seat's player or the host: a one-time code that moves the seat to another device."""
    code = await on.service.seating.offer(id, on.service.caller(token), seat)
    link = link_to(on.site, id, f"#claim={code}")
    qr = link and await on.service.offload(on.site.qr, link)
    return {"code": code, "expires_in": codes.SEAT_SECONDS, "link": link, "qr": qr}


@route("POST /tables/{id}/claims")
async def claim_seat(
    on: Context, id: str, token: str | None, code: str, key: str | None = None
) -> Json:
    """Exchange a hand-over code for the seat. A token of this table, if sent, gains it."""
    seat, token = await on.service.seating.claim(id, code, token, key)
    return {"seat": seat, "token": token}


@route("POST /tables/{id}/seats/{seat}/knocks")
async def knock(on: Context, id: str, seat: int, token: str | None, key: str | None = None) -> Json:
    """Ask for a person's seat. The token hears the answer on the socket, and plays after a yes."""
    on.limiter.spend("reactions_per_minute")
    return {"seat": seat, "token": await on.service.seating.knock(id, seat, token, key)}


@route("POST /tables/{id}/seats/{seat}/admissions")
async def admit(on: Context, id: str, seat: int, token: str | None, holder: str) -> Table:
    """Say yes to a knock that is waiting."""
    return await on.service.knocks.grant(id, on.service.caller(token), seat, holder)


@route("POST /tables/{id}/seats/{seat}/refusals", 204)
async def refuse(on: Context, id: str, seat: int, token: str | None, holder: str) -> None:
    """Say no to a knock that is waiting."""
    await on.service.knocks.refuse(id, on.service.caller(token), seat, holder)


@route("GET /knocks")
async def list_knocks(on: Context, token: str | None) -> list[Json]:
    """For the owner: the knocks that are waiting, at every table."""
    return await on.service.knocks.all_waiting(on.service.caller(token))
