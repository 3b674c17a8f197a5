"""Bringing other devices to a table, and changing who sits where."""

from typing import Unpack, cast

from threepigs.api.answers import Found, HandOver, Invitation, Knock, Place, SeatTaken, Whereabouts
from threepigs.api.bodies import Holder, Key, Newcomer, SeatWanted
from threepigs.api.routes import Context, Site, route
from threepigs.tables.joining import codes
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.model.table import Table


def link_to(site: Site, table_id: str, fragment: str = "") -> str | None:
    return site.address and f"{site.address}/table/{table_id}{fragment}"


@route("GET /server")
async def get_server(on: Context) -> Whereabouts:
    """Where other devices can reach this server."""
    return {"address": on.site.address}


@route("GET /tables/{id}/invitation")
async def get_invitation(on: Context, id: str) -> Invitation:
    """The link and short code of a table and its rematches.

    The code works for 12 to 24 hours after it was last asked for, and for a day after any move.
    """
    place = await on.service.store.place(id)
    code = await codes.short_code(on.service.store, place)
    return {"place_code": code, "link": link_to(on.site, place.tables[0])}


@route("GET /tables/{id}/place")
async def get_place(on: Context, id: str) -> Place:
    """A table and its rematches. It answers for a deleted table too, while any of them is left."""
    tables, latest = await on.service.store.place(id)
    return {"tables": tables, "latest": latest}


@route("POST /invitations")
async def find_table(on: Context, *, code: str) -> Found:
    """The latest table that a short code stands for. Case, spaces and hyphens do not matter."""
    # Paid in advance, or guesses sent together would all be tried before any was counted.
    on.limiter.spend("wrong_codes_per_hour")
    table_id = await codes.table_for(on.service.store, code)
    on.limiter.refund("wrong_codes_per_hour")
    return {"id": table_id}


@route("POST /tables/{id}/seats", stable=True, otherwise={409: "No seat is open."})
async def take_seat(
    on: Context, id: str, token: str | None, key: Key | None = None, **wanted: Unpack[Newcomer]
) -> SeatTaken:
    """Sit down at the first open seat. No token is needed.

    Provisionally, asking for an open seat's `pig` takes that seat, and a token of this table
    is given back, playing the new seat too.
    """
    on.limiter.check_names([wanted.get("name")])
    seat, token = await on.service.seating.join(id, SeatRequest(**wanted), token, key)
    return {"seat": seat, "token": token}


@route("PUT /tables/{id}/seats/{seat}")
async def reseat(
    on: Context, id: str, seat: int, token: str | None, **wanted: Unpack[SeatWanted]
) -> Table:
    """For the host: give a seat to a person or a bot, or open it.

    It keeps its name and pig unless others are given. `{"bot": "easy"}` lends a person's seat, and
    `{}` gives it back to the token that held it. `{"open": true}` ends that token's hold.
    """
    on.limiter.check_names([wanted.get("name")])
    caller = on.service.caller(token)
    return await on.service.seating.reseat(id, caller, seat, SeatRequest(**wanted))


@route("POST /tables/{id}/seats/{seat}/hand-overs", 201)
async def offer_seat(on: Context, id: str, seat: int, token: str | None) -> HandOver:
    """For the seat's player or the host: a code that moves the seat to another device.

    It works once, and ends when the seat is reseated or gets a newer code.
    """
    code = await on.service.seating.offer(id, on.service.caller(token), seat)
    link = link_to(on.site, id, f"#claim={code}")
    qr = link and await on.service.offload(on.site.qr, link)
    return {"code": code, "expires_in": codes.SEAT_SECONDS, "link": link, "qr": qr}


@route("POST /tables/{id}/claims")
async def claim_seat(
    on: Context, id: str, token: str | None, key: Key | None = None, *, code: str
) -> SeatTaken:
    """Exchange a hand-over code for the seat. A token of this table, if sent, gains it."""
    seat, token = await on.service.seating.claim(id, code, token, key)
    return {"seat": seat, "token": token}


@route("POST /tables/{id}/seats/{seat}/knocks")
async def knock(
    on: Context, id: str, seat: int, token: str | None, key: Key | None = None
) -> SeatTaken:
    """Ask for a person's seat. The token hears the answer on the socket, and plays after a yes.

    A knock is kept for an hour, and twenty can wait at a table. With the same token, it is the
    same knock.
    """
    on.limiter.spend("reactions_per_minute")
    return {"seat": seat, "token": await on.service.seating.knock(id, seat, token, key)}


@route("POST /tables/{id}/seats/{seat}/admissions")
async def admit(on: Context, id: str, seat: int, token: str | None, *, holder: Holder) -> Table:
    """For the host: say yes to a knock.

    Any other player may answer for a seat of the host's. The token that gets it may then do all
    that a host may, except delete.
    """
    return await on.service.knocks.grant(id, on.service.caller(token), seat, holder)


@route("POST /tables/{id}/seats/{seat}/refusals", 204)
async def refuse(on: Context, id: str, seat: int, token: str | None, *, holder: Holder) -> None:
    """Say no to a knock, if you could say yes."""
    await on.service.knocks.refuse(id, on.service.caller(token), seat, holder)


@route("GET /knocks")
async def list_knocks(on: Context, token: str | None) -> list[Knock]:
    """For the owner: the knocks that are waiting, at every table."""
    return cast(list[Knock], await on.service.knocks.all_waiting(on.service.caller(token)))
