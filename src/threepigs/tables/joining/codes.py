"""One-time codes, which may travel in an address where a token may not, and short codes."""

import secrets
import time
from contextlib import suppress
from datetime import datetime

from threepigs.tables.auth import digest, new_secret
from threepigs.tables.errors import Missing, Unauthorized
from threepigs.tables.storage.store import Code, Invitation, Place, Store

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


def unexpired(found: Code | None) -> Code:
    if found is None or found.expires <= time.time():
        raise Unauthorized("bad_code")
    return found


async def short_code(store: Store, place: Place) -> str:
    """A code to read aloud. It never changes, but works only for a while after it is asked for.

    It gives no more than an id does, so it is stored as it is and can be shown again.
    """
    while True:
        held = await store.invitation_to(place.tables[0])
        if held and held.expires > time.time() + INVITATION_SECONDS / 2:
            return held.code
        code = "".join(secrets.choice(_SIGNS) for _ in range(_LENGTH))
        expires = time.time() + INVITATION_SECONDS
        await store.renew_invitation(Invitation(code, place.tables[0], expires))


async def table_for(store: Store, typed: str) -> str:
    """The latest table at the code's place. Play there keeps the code working too."""
    if found := await store.invitation_by("".join(filter(str.isalnum, typed)).upper()):
        with suppress(Missing):
            latest = (await store.place(found.table_id)).latest
            played = datetime.fromisoformat((await store.summary(latest))["updated"]).timestamp()
            if max(found.expires, played + INVITATION_SECONDS) > time.time():
                return latest
    raise Missing("no_invitation")
