"""The part of a `Store` that keeps codes and knocks, for as long as its process lasts."""

import time

from threepigs.tables.storage.store import Code, Invitation, Knock


class MemoryCodes:
    def __init__(self) -> None:
        self._codes: dict[str, Code] = {}
        self._invitations: dict[str, Invitation] = {}
        self._knocks: dict[tuple[str, int, str], Knock] = {}

    async def add_code(self, code: Code) -> None:
        self._codes[code.digest] = code

    async def code(self, digest: str, table_id: str | None) -> Code | None:
        code = self._codes.get(digest)
        return code if code and code.table_id == table_id else None

    async def take_code(self, digest: str, table_id: str | None) -> Code | None:
        return await self.code(digest, table_id) and self._codes.pop(digest)

    async def cancel_codes(self, table_id: str, seat: int) -> None:
        codes = self._codes.values()
        self._codes = {it.digest: it for it in codes if (it.table_id, it.seat) != (table_id, seat)}

    async def invitation_to(self, table_id: str) -> Invitation | None:
        return self._invitations.get(table_id)

    async def invitation_by(self, code: str) -> Invitation | None:
        return next((it for it in self._invitations.values() if it.code == code), None)

    async def renew_invitation(self, offered: Invitation) -> None:
        held = self._invitations.get(offered.table_id)
        if held:
            self._invitations[held.table_id] = held._replace(expires=offered.expires)
        elif not await self.invitation_by(offered.code):
            self._invitations[offered.table_id] = offered

    async def knocks(self, table_id: str | None) -> list[Knock]:
        found = (it for it in self._knocks.values() if table_id in (None, it.table_id))
        return sorted((it for it in found if it.expires > time.time()), key=lambda it: it.expires)

    async def put_knock(self, knock: Knock) -> None:
        self._knocks[knock.table_id, knock.seat, knock.holder] = knock
