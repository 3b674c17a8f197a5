"""Starting a table and playing at it."""

from threepigs.api.answers import Found, NewTable
from threepigs.api.bodies import SeatWanted, Seq, Settings
from threepigs.api.routes import Context, route
from threepigs.engine import Json
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.model.table import Table

_REFUSALS = {
    401: "No token, or not one of this table.",
    403: "Another seat is to move.",
    409: "A stale `seq`, or a seat is still open.",
    422: "An illegal move, with the rules' own `code`.",
}


@route("POST /tables", 201, stable=True)
async def create_table(
    on: Context,
    token: str | None,
    *,
    game: str,
    seats: list[SeatWanted],
    options: Json | None = None,
    settings: Settings | None = None,
) -> NewTable:
    """Start a table. `players` follows the seats unless the options give it.

    No token is needed, except that of the device whose `own` pigs are to sit down.
    """
    on.limiter.spend("tables_per_hour")
    wanted = [SeatRequest(**seat) for seat in seats]
    on.limiter.check_names(seat.name for seat in wanted)
    caller = on.service.caller(token)
    table, token = await on.service.create(game, options or {}, wanted, settings or {}, caller)
    return {"id": table.id, "token": token}


@route("GET /tables/{id}", stable=True)
async def get_position(on: Context, id: str) -> Table:
    """The table as it is now. Anyone who knows its id may look."""
    return await on.service.table(id)


@route("POST /tables/{id}/moves", stable=True, otherwise=_REFUSALS)
async def play_move(on: Context, id: str, token: str | None, *, seq: Seq, move: str) -> Table:
    """Play a move, and any chance that follows. The same move at the same `seq` counts once."""
    return await on.service.move(id, on.service.caller(token), seq, move)


@route("POST /tables/{id}/take-backs")
async def take_back(on: Context, id: str, token: str | None, *, seq: Seq) -> Table:
    """Take back your last move, unless it ended the game, or chance or anyone has acted on it."""
    return await on.service.take_back(id, on.service.caller(token), seq)


@route("POST /tables/{id}/finish")
async def finish(on: Context, id: str, token: str | None, *, seq: Seq) -> Table:
    """For the host: stop the game here, and let whoever leads win."""
    return await on.service.finish(id, on.service.caller(token), seq)


@route("POST /tables/{id}/rematch")
async def rematch(
    on: Context, id: str, token: str | None, next_bots: bool = False, next_options: bool = False
) -> Found:
    """For the host: the table where every token plays the same seats again.

    Asking again gives the same one. A lent seat goes back to its player if they are connected.
    `next_bots` and `next_options` take those of the position.
    """
    on.limiter.spend("tables_per_hour")
    return {"id": await on.service.rematch(id, on.service.caller(token), next_bots, next_options)}
