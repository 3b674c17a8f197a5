"""Tokens, and what each may do at a table."""

import hashlib
import secrets
from typing import NamedTuple

from threepigs.tables.errors import Forbidden, Unauthorized
from threepigs.tables.model.table import Table


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """All that is stored of a secret. One this random needs no salt and no slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Rights(NamedTuple):
    seats: tuple[int, ...] = ()
    host: bool = False


class Caller(NamedTuple):
    """Whoever is asking: the digest of the token they showed, and whether it is the owner's key."""

    digest: str | None = None
    is_owner: bool = False

    def rights(self, table: Table) -> Rights:
        seats = tuple(
            number
            for number, seat in enumerate(table.seats)
            if seat.is_person and (self.is_owner or self.digest == (seat.holder or table.host))
        )
        return Rights(seats, host=self.is_owner or self.digest in table.hosts)

    def sits_at(self, table: Table) -> tuple[int, ...]:
        """The seats whose device this is, lent ones too. The owner is not a guest's device."""
        return tuple(
            number
            for number, seat in enumerate(table.seats)
            if (seat.is_person or seat.lent)
            and (self.digest == (seat.holder or table.host) or (self.is_owner and not seat.holder))
        )

    def is_known(self, table: Table) -> bool:
        holders = [seat.holder for seat in table.seats if seat.holder]
        return self.is_owner or self.digest in (*table.hosts, *holders)

    def admitted(self, table: Table) -> Rights:
        """As `rights`, but refusing anyone without a token of this table."""
        if not self.is_known(table):
            raise self.unknown()
        return self.rights(table)

    def must_own(self) -> None:
        if not self.is_owner:
            raise self.unknown()

    def must_host(self, table: Table) -> None:
        if not self.admitted(table).host:
            raise Forbidden("not_host")

    def unknown(self) -> Unauthorized:
        return Unauthorized("bad_token" if self.digest else "no_token")
