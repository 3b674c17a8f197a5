"""Carrying games between one store and another, one at a time, so that none is added twice."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from threepigs import records
from threepigs.engine import Json
from threepigs.records import Record
from threepigs.tables.auth import digest, new_secret
from threepigs.tables.errors import Damaged, Invalid, Missing, Raced
from threepigs.tables.model import seats
from threepigs.tables.model.recording import log_of
from threepigs.tables.model.seats import PERSONAL
from threepigs.tables.pigs import pig
from threepigs.tables.service import TableService
from threepigs.tables.storage.store import Store

_FLAGS = ("count_yourself", "guided")
_FAMILY = 12
"""The versions of a game that went two ways have this many digits of their ids in common."""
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
    personal = [{name: it[name] for name in PERSONAL if name in it} for it in summary["seats"]]
    return {**game, "seats": personal} if any(personal) else game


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
    record, hints = records.read(it), given.get("hints", [])
    numbers, personal = range(record.game.players), found.get("seats", [])
    if not (
        pig.is_id(name)
        and isinstance(personal, list)
        and len(personal) in (0, len(numbers))
        and all(map(_is_personal, personal))
        and 0 < updated < _LAST_SECOND
        and all(key == "hints" or (key in _FLAGS and type(given[key]) is bool) for key in given)
        and isinstance(hints, list)
        and all(type(seat) is int and seat in numbers for seat in hints)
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
    while True:
        with suppress(Raced):
            return await _take_in(service, game)


async def _take_in(service: TableService, game: Carried) -> bool:
    ids = await _versions(service.store, game.id)
    ours: dict[str, Record] = {}
    for table_id in ids:
        # A good copy of a damaged game is added beside it.
        with suppress(Damaged, Missing):
            ours[table_id] = await service.history.record_of(table_id)
    if any(_leads_to(game.record, it) for it in ours.values()):
        return False
    if behind := next((it for it in ours if _leads_to(ours[it], game.record)), None):
        await _play_on(service, behind, game)
        return True
    table_id = game.id
    while table_id in ids:
        table_id = table_id[:_FAMILY] + digest(table_id)[_FAMILY : len(table_id)]
    seated = list(seats.of_record(game.record))
    for number, more in enumerate(game.personal):
        seated[number] = replace(seated[number], **more)
    token = new_secret()
    await service.lay(game.record, seated, game.settings, table_id, token, updated=game.updated)
    # Hundreds may come at once.
    service.cache.forget(table_id)
    return True


async def _versions(store: Store, table_id: str) -> list[str]:
    """The tables that may hold this game, whichever way it went. Its own comes first."""
    family = table_id[:_FAMILY]
    found, page = [], [family]
    while page and page[-1].startswith(family):
        page = await store.ids(page[-1], 8)
        found += [it for it in page if it.startswith(family)]
    # In database 3 and IndexedDB 2, a second version has the digest of the first's id.
    other = table_id
    while await store.seqs([other := digest(other)[: len(other)]]):
        found.append(other)
    return sorted(found, key=lambda it: it != table_id)


def _leads_to(earlier: Record, later: Record) -> bool:
    steps, more = ([*it.moves, *["finish"] * it.stopped] for it in (earlier, later))
    return earlier.opening == later.opening and steps == more[: len(steps)]


async def _play_on(service: TableService, table_id: str, game: Carried) -> None:
    table, record = await service.table(table_id), game.record
    ours, played = await service.history.record(table), table.moves
    if not _leads_to(ours, record) or _leads_to(record, ours):
        raise Raced
    stand_ins = {index - played: it for index, it in record.stand_ins.items() if index >= played}
    rest = replace(record, moves=record.moves[played:], stand_ins=stand_ins)
    log, _ = await service.offload(log_of, rest, table)
    await service.commits.catch_up(table, log, game.updated)
