"""What the service needs of the place where tables are kept: `sql/` or `local/store.py`."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from threepigs.engine import Json
from threepigs.tables.model.log import Entry
from threepigs.tables.model.table import Table


class Code(NamedTuple):
    """A one-time code. One with no table and no seat is the owner's."""

    digest: str
    table_id: str | None
    seat: int | None
    expires: float


class Invitation(NamedTuple):
    code: str
    table_id: str
    """The first of its place."""
    expires: float


class Knock(NamedTuple):
    """A device's request for a seat that it says is its own. See `knocks.py`."""

    table_id: str
    seat: int
    holder: str
    """The digest of the token that would play it."""
    sitter: str
    """Who had the seat when it was asked for."""
    state: str
    expires: float


class Place(NamedTuple):
    """A table and its rematches. It lasts as long as any of them does."""

    tables: list[str]
    """In the order of play, deleted ones too."""
    latest: str
    """The last that is still there."""


class StoredPig(NamedTuple):
    id: str
    device: str
    """Whose it is: see `pigs/ownership.py`."""
    made: float
    revision: int
    pig: Json

    def revised(self, pig: Json) -> "StoredPig":
        return self._replace(revision=self.revision + 1, pig=pig)


class Store(Protocol):
    """A write is all or nothing, and is safe once it returns. Any call may raise `StoreFailed`.

    Reading one table that is not there raises `Missing`.
    """

    async def create(
        self,
        start: Table,
        log: Sequence[Entry],
        table: Table,
        after: Table | None = None,
        updated: float | None = None,
    ) -> None:
        """Store a new table: how it began, its first entries, and what they come to.

        `after` has one entry more than is stored, which names this rematch.
        `updated` is when it was last played at, if that is not now.
        Raises `Raced` if `after` is out of date, or the id is taken.
        """

    async def append(
        self,
        added: Sequence[Entry],
        table: Table,
        pigs: Sequence[StoredPig] = (),
        updated: float | None = None,
    ) -> None:
        """Store the entries that lead to `table`, and the pigs that they change.

        Raises `Raced` unless they are its log's next, and each pig's next revision.
        """

    async def delete(self, table_id: str) -> None: ...

    async def place(self, table_id: str) -> Place:
        """Even for a table that has been deleted."""

    async def check_writing(self) -> None:
        """Raises `StoreFailed` if writes are failing."""

    async def start(self, table_id: str) -> Table:
        """The table before its first entry."""

    async def host(self, table_id: str) -> str:
        """The digest of the host's token, even if the table is damaged."""

    async def entries(self, table_id: str, after: int, until: int) -> list[Entry]:
        """The entries from `after + 1` to `until`, which the log is known to have reached."""

    async def seqs(self, table_ids: Sequence[str]) -> dict[str, int]:
        """How far each of these logs has come. Deleted tables are left out."""

    async def summary(self, table_id: str) -> Json: ...

    async def summaries(
        self, over: bool | None, classroom: bool | None, limit: int, offset: int
    ) -> list[Json]:
        """The last changed first."""

    async def ids(self, after: str, limit: int) -> list[str]:
        """Of damaged tables too, in order. Unlike an offset, `after` holds while tables change."""

    async def with_bots_due(self, since: float) -> list[str]:
        """The tables at which a bot has been due since that time or longer."""

    async def add_code(self, code: Code) -> None: ...

    async def code(self, digest: str, table_id: str | None) -> Code | None: ...

    async def take_code(self, digest: str, table_id: str | None) -> Code | None:
        """Remove the code and give it, to only one of any who ask at once."""

    async def cancel_codes(self, table_id: str, seat: int) -> None: ...

    async def invitation_to(self, table_id: str) -> Invitation | None: ...

    async def invitation_by(self, code: str) -> Invitation | None: ...

    async def renew_invitation(self, offered: Invitation) -> None:
        """Prolong the place's invitation, or else add this one unless its code is taken."""

    async def knocks(self, table_id: str | None) -> list[Knock]:
        """At one table or at all, the oldest first, without those that have expired."""

    async def put_knock(self, knock: Knock) -> None:
        """In place of any for the same table, seat and holder."""

    async def pigs(self, devices: Sequence[str], limit: int, offset: int) -> list[StoredPig]:
        """The first made come first."""

    async def all_pigs(self, after: str, limit: int) -> list[StoredPig]:
        """In the order of their ids."""

    async def pig(self, pig_id: str) -> StoredPig | None: ...

    async def put_pig(self, pig: StoredPig, most: int | None = None) -> None:
        """Raises `Raced` unless this is its next revision. A new pig's is 1.

        Raises `Conflict` if its device would then have more than `most`.
        """

    async def delete_pig(self, pig_id: str) -> None: ...
