"""Starting a table and playing at it."""

from threepigs.api.routes import Context, route
from threepigs.engine import Json
from threepigs.tables.seats import SeatRequest
from threepigs.tables.table import Table


@route("POST /tables", 201, stable=True)
async def create_table(
    on: Context,
    token: str | None,
    game: str,
    seats: list[Json],
    options: Json | None = None,
    settings: Json | None = None,
) -> Json:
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


@route("POST /tables/{id}/moves", stable=True)
async def play_move(on: Context, id: str, token: str | None, seq: int, move: str) -> Table:
    """Play a move. Sending the same move at the same `seq` again changes nothing."""
    return await on.service.move(id, on.service.caller(token), seq, move)


@route("POST /tables/{id}/take-backs")
async def take_back(on: Context, id: str, token: str | None, seq: int) -> Table:
    """Take back your last move, unless chance or another player has acted on it."""
    return await on.service.take_back(id, on.service.caller(token), seq)


@route("POST /tables/{id}/finish")
async def finish(on: Context, id: str, token: str | None, seq: int) -> Table:
    """For the host: stop the game here, and let whoever leads win."""
    return await on.service.finish(id, on.service.caller(token), seq)


@route("POST /tables/{id}/rematch")
async def rematch(on: Context, id: str, token: str | None, next_bots: bool = False) -> Json:
    """For the host: the table where every token plays the same seats again."""
    on.limiter.spend("tables_per_hour")
    return {"id": await on.service.rematch(id, on.service.caller(token), next_bots)}
