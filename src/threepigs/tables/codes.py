"""One-time codes, which may travel in an address where a token may not, and short codes."""

import secrets
import time

from threepigs.tables.auth import digest, new_secret
from threepigs.tables.errors import Unauthorized
from threepigs.tables.store import Code, Invitation, Store

OWNER_SECONDS = 24 * 60 * 60
SEAT_SECONDS = 10 * 60
INVITATION_SECONDS = 24 * 60 * 60

# No vowels, so no words; and of signs that look or sound alike (B D P T V, M N, S 5), only one.
_SIGNS = "FHJKLMQRTWXY23456789"
_LENGTH = 6


async def for_owner(store: Store, key: str) -> str:
    """A code that is good only for this key, and so dies when the key is replaced."""
    code = new_secret()
    await store.add_code(Code(digest(key + code), None, None, time.time() + OWNER_SECONDS))
    return code


async def for_seat(store: Store, table_id: str, seat: int) -> str:
    code = new_secret()
    await store.cancel_codes(table_id, seat)
    await store.add_code(Code(digest(code), table_id, seat, time.time() + SEAT_SECONDS))
    return code


async def spend(store: Store, secret: str, table_id: str | None) -> Code:
    """The owner's secret is the key and then the code. A seat's is its code."""
    found = await store.take_code(digest(secret), table_id)
    if found is None or found.expires <= time.time():
        raise Unauthorized("bad_code")
    return found


async def short_code(store: Store, table_id: str) -> str:
    """A code to read aloud, with at least half of its life ahead of it.

    It gives no more than the id does, so it is stored as it is and can be shown again.
    """
    while True:
        held = await store.invitation_to(table_id)
        if held and held.expires > time.time() + INVITATION_SECONDS / 2:
            return held.code
        await store.host(table_id)  # Raises if the table has just been deleted.
        code = "".join(secrets.choice(_SIGNS) for _ in range(_LENGTH))
        await store.renew_invitation(Invitation(code, table_id, time.time() + INVITATION_SECONDS))


async def table_for(store: Store, typed: str) -> str | None:
    found = await store.invitation_by("".join(filter(str.isalnum, typed)).upper())
    return found.table_id if found and found.expires > time.time() else None
