"""Whose a pig is. Its id is no secret, since every watcher of its table is told it."""

from collections.abc import Iterable

from threepigs.tables.auth import Caller
from threepigs.tables.errors import Missing
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.pigs import pig
from threepigs.tables.storage.store import Store, StoredPig

_OWNER = "owner"


def devices_of(caller: Caller) -> tuple[str, ...]:
    """What the caller's pigs may be stored under. The first is for new ones.

    The owner's browsers are one device, whose pigs outlast a change of key.
    """
    if caller.digest is None:
        raise caller.unknown()
    return (_OWNER, caller.digest) if caller.is_owner else (caller.digest,)


def is_own(caller: Caller, found: StoredPig | None) -> bool:
    return bool(found and caller.digest and found.device in devices_of(caller))


async def find(store: Store, pig_id: str) -> StoredPig | None:
    return await store.pig(pig_id) if pig.is_id(pig_id) else None


async def own(store: Store, caller: Caller, pig_id: str) -> StoredPig:
    if caller.digest is None:
        raise caller.unknown()
    found = await find(store, pig_id)
    if not (found and is_own(caller, found)):
        raise Missing("no_pig")
    return found


async def check_seats(store: Store, caller: Caller, wanted: Iterable[SeatRequest]) -> None:
    for pig_id in (it.own for it in wanted if it.own):
        await own(store, caller, pig_id)
