"""Carrying games between one store and another, one at a time, so that none is added twice."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from threepigs import records
from threepigs.engine import Json
from threepigs.records import Record
from threepigs.tables.auth import digest
from threepigs.tables.errors import Invalid, Raced
from threepigs.tables.pigs import pig
from threepigs.tables.recording import log_of
from threepigs.tables.seats import PERSONAL
from threepigs.tables.service import TableService
from threepigs.tables.table import MOST_MOVES

_FLAGS = ("count_yourself", "guided")
_LAST_SECOND = 32_503_680_000
"""Of the year 2999. Some systems cannot write a later time."""


class Carried(NamedTuple):
    id: str
    updated: float
    settings: Json
    record: Record
    personal: list[Json]


async def exported(service: TableService, table_id: str) -> Json:
    """It holds no token and no classroom, and replays nothing."""
    summary = await service.store.summary(table_id)
    text = await service.offload(records.write, await service.history.record_of(table_id))
    settings = {name: it for name, it in summary["settings"].items() if name != "classroom"}
    game = {"id": table_id, "updated": summary["updated"], "settings": settings, "record": text}
    seats = [{name: it[name] for name in PERSONAL if name in it} for it in summary["seats"]]
    return {**game, "seats": seats} if any(seats) else game


def read(text: str) -> Carried:
    """What `exported` gave, from a file that anyone may have changed."""
    try:
        match found := json.loads(text):
            case {"id": str(name), "updated": str(when), "settings": {**given}, "record": str(it)}:
                updated = datetime.fromisoformat(when).timestamp()
            case _:
                raise Invalid("bad_export")
    except (ValueError, OverflowError, OSError, RecursionError):
        raise Invalid("bad_export") from None
    record, hints = records.read(it, MOST_MOVES), given.get("hints", [])
    seats, personal = range(record.game.players), found.get("seats", [])
    if not (
        pig.is_id(name)
        and isinstance(personal, list)
        and len(personal) in (0, len(seats))
        and all(map(_is_personal, personal))
        and 0 < updated < _LAST_SECOND
        and all(key == "hints" or (key in _FLAGS and type(given[key]) is bool) for key in given)
        and isinstance(hints, list)
        and all(type(seat) is int and seat in seats for seat in hints)
    ):
        raise Invalid("bad_export")
    return Carried(name, updated, {str(key): it for key, it in given.items()}, record, personal)


def _is_personal(seat: object) -> bool:
    return isinstance(seat, dict) and all(
        name in PERSONAL and (pig.is_id(it) if name == "own" else pig.is_within(name, it))
        for name, it in seat.items()
    )


async def take_in(service: TableService, game: Carried) -> bool:
    """Says whether anything was new. Nothing that is stored is lost.

    A game that was played on elsewhere is brought up to date. One that was played on differently in
    both places becomes two.
    """
    table_id = game.id
    while await service.store.seqs([table_id]):
        ours = await service.history.record_of(table_id)
        if _leads_to(game.record, ours):
            return False
        if _leads_to(ours, game.record):
            with suppress(Raced):
                return await _play_on(service, table_id, game.record)
        else:
            table_id = digest(table_id)[: len(table_id)]
    await service.open_record(game.record, game.settings, table_id, game.updated, game.personal)
    # Hundreds may come at once.
    service.cache.forget(table_id)
    return True


def _leads_to(earlier: Record, later: Record) -> bool:
    steps, more = ([*it.moves, *["finish"] * it.stopped] for it in (earlier, later))
    return earlier.opening == later.opening and steps == more[: len(steps)]


async def _play_on(service: TableService, table_id: str, record: Record) -> bool:
    table = await service.table(table_id)
    ours, played = await service.history.record(table), table.moves
    if not _leads_to(ours, record) or _leads_to(record, ours):
        raise Raced
    stand_ins = {index - played: it for index, it in record.stand_ins.items() if index >= played}
    rest = replace(record, moves=record.moves[played:], stand_ins=stand_ins)
    log, _ = await service.offload(log_of, rest, table)
    await service.commits.add(table, *log)
    return True
