"""Stored tables: listing, looking back, saving, opening and deleting."""

from typing import cast

from threepigs import records
from threepigs.api import answers
from threepigs.api.bodies import After, Limit, Offset
from threepigs.api.routes import Context, Download, route
from threepigs.api.shapes import Count
from threepigs.tables import transfer
from threepigs.tables.model.table import MOST_MOVES


@route("POST /owner")
async def become_owner(on: Context, *, code: str) -> answers.OwnerKey:
    """Exchange the one-time code that the server printed for the owner's key."""
    return {"key": await on.service.owner_key(code)}


@route("GET /tables")
async def list_tables(
    on: Context,
    token: str | None,
    over: bool | None = None,
    classroom: bool | None = None,
    limit: Limit = 50,
    offset: Offset = 0,
) -> list[answers.Listed]:
    """For the owner: the tables, the last changed first."""
    found = await on.service.summaries(on.service.caller(token), over, classroom, limit, offset)
    return cast(list[answers.Listed], found)


@route("GET /tables/{id}/summary")
async def get_summary(on: Context, id: str, token: str | None) -> answers.Summary:
    """Enough to show a table in a list, with its latest rematch and whether the token hosts it."""
    store, caller = on.service.store, on.service.caller(token)
    return {
        **cast(answers.Listed, await store.summary(id)),
        "latest": (await store.place(id)).latest,
        "host": caller.is_owner or caller.digest == await store.host(id),
    }


@route("GET /tables/{id}/moves/{number}")
async def get_move(on: Context, id: str, number: int) -> answers.PastMove:
    """The position after that many moves, and the move that led to it. 0 is the start."""
    return cast(answers.PastMove, await on.service.history.move(await on.service.table(id), number))


@route("GET /tables/{id}/record", stable=True)
async def get_record(on: Context, id: str) -> Download:
    """The game so far, as a `.pigs` file."""
    record = await on.service.history.record(await on.service.table(id))
    text = await on.service.offload(records.write, record)
    return Download(f"{record.game.name}-{id[:6]}.pigs", text)


@route("POST /records", 201)
async def open_record(on: Context, text: str, token: str | None) -> answers.NewTable:
    """Start a table that holds a `.pigs` file. With one token, one file is one table.

    If it is unfinished, a seat whose bot this server lacks becomes a person's.
    """
    on.limiter.spend("tables_per_hour")
    record = await on.service.offload(records.read, text, MOST_MOVES)
    on.limiter.check_names(seat.name for seat in record.seats)
    table_id, token = await on.service.open_record(record, token)
    return {"id": table_id, "token": token}


@route("GET /tables/{id}/rules")
async def get_rules_file(on: Context, id: str) -> Download:
    """The table's options, as a rules file."""
    game = (await on.service.table(id)).state.game
    return Download(f"{game.name}-rules.toml", records.write_rules(game))


@route("POST /rules")
async def read_rules_file(on: Context, text: str) -> answers.RulesFile:
    """What a rules file sets. Nothing is stored."""
    on.limiter.spend("tables_per_hour")
    rules = await on.service.offload(records.game_of_rules, text)
    options = await on.service.offload(records.read_rules, text, rules)
    rules(options)
    return {"game": rules.name, "options": options}


@route("GET /exports")
async def list_exports(
    on: Context, token: str | None, after: After = "", limit: Limit = 50
) -> list[str]:
    """For the owner: the ids of all tables, in order."""
    on.service.caller(token).must_own()
    return await on.service.store.ids(after, limit)


@route("GET /tables/{id}/export")
async def export_table(on: Context, id: str, token: str | None) -> answers.Export:
    """For the owner: a game as it stands in the file of all games."""
    on.service.caller(token).must_own()
    return cast(answers.Export, await transfer.exported(on.service, id))


@route("POST /imports")
async def import_table(on: Context, token: str | None, text: str) -> answers.Imported:
    """For the owner: take in an exported game, unless all of it is here already."""
    on.service.caller(token).must_own()
    game = await on.service.offload(transfer.read, text)
    on.limiter.check_names(seat.name for seat in game.record.seats)
    return {"is_new": await transfer.take_in(on.service, game)}


@route("POST /tables/{id}/branches", 201)
async def branch(on: Context, id: str, token: str | None, *, moves: Count) -> answers.Branch:
    """Start a table that plays on from after that many moves, with the same seats.

    Its token plays every person. An `own` pig stays only if the request has the pig's token.
    """
    on.limiter.spend("tables_per_hour")
    table, token = await on.service.branch(id, moves, on.service.caller(token))
    return {"id": table.id, "token": token, "seq": table.seq - (table.moves - moves)}


@route("DELETE /tables/{id}", 204)
async def delete_table(on: Context, id: str, token: str | None) -> None:
    """For the host: delete the table."""
    await on.service.delete(id, on.service.caller(token))
