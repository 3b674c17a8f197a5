"""The part of the SQL store that keeps children's pigs."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from threepigs.tables.errors import Conflict, Raced
from threepigs.tables.sql.database import Database, on_a_thread
from threepigs.tables.sql.schema import pigs
from threepigs.tables.storage.store import StoredPig

_PIGS = sa.select(*(pigs.c[name] for name in StoredPig._fields))


class SqlPigs:
    database: Database

    @on_a_thread
    def pigs(self, devices: Sequence[str], limit: int, offset: int) -> list[StoredPig]:
        wanted = _PIGS.where(pigs.c.device.in_(devices))
        return self._found(wanted.order_by(pigs.c.made, pigs.c.id).limit(limit).offset(offset))

    @on_a_thread
    def all_pigs(self, after: str, limit: int) -> list[StoredPig]:
        return self._found(_PIGS.where(pigs.c.id > after).order_by(pigs.c.id).limit(limit))

    @on_a_thread
    def pig(self, pig_id: str) -> StoredPig | None:
        return next(iter(self._found(_PIGS.filter_by(id=pig_id))), None)

    @on_a_thread
    def put_pig(self, pig: StoredPig, most: int | None = None) -> None:
        with self.database.writing() as connection:
            put_in(connection, pig)
            if most:
                self.database.backend.take_turns(connection, pig.device)
                held = sa.select(sa.func.count()).where(pigs.c.device == pig.device)
                if connection.execute(held).scalar_one() > most:
                    raise Conflict("too_many_pigs", limit=most)

    @on_a_thread
    def delete_pig(self, pig_id: str) -> None:
        with self.database.writing() as connection:
            connection.execute(pigs.delete().filter_by(id=pig_id))

    def _found(self, query: sa.Executable) -> list[StoredPig]:
        """A row whose JSON cannot be read costs only its own pig."""
        with self.database.reading() as connection:
            return [StoredPig(*row) for row in connection.execute(query) if row.pig]


def put_in(connection: sa.Connection, pig: StoredPig) -> None:
    last = pigs.update().filter_by(id=pig.id, revision=pig.revision - 1)
    writing = pigs.insert() if pig.revision == 1 else last
    try:
        written = connection.execute(writing.values({**pig._asdict(), "updated": time.time()}))
    except sa.exc.IntegrityError:
        raise Raced from None
    if not written.rowcount:
        raise Raced
