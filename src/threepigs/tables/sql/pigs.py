"""The part of the SQL store that keeps children's pigs."""

import time

import sqlalchemy as sa

from threepigs.tables.errors import Raced
from threepigs.tables.sql.database import Database, on_a_thread
from threepigs.tables.sql.schema import pigs
from threepigs.tables.store import StoredPig

_PIGS = sa.select(*(pigs.c[name] for name in StoredPig._fields))


class SqlPigs:
    database: Database

    @on_a_thread
    def pigs(self, device: str | None, limit: int, offset: int) -> list[StoredPig]:
        wanted = _PIGS.filter_by(device=device) if device else _PIGS
        return self._found(wanted.order_by(pigs.c.made, pigs.c.id).limit(limit).offset(offset))

    @on_a_thread
    def pig(self, pig_id: str) -> StoredPig | None:
        return next(iter(self._found(_PIGS.filter_by(id=pig_id))), None)

    @on_a_thread
    def put_pig(self, pig: StoredPig) -> None:
        last = pigs.update().filter_by(id=pig.id, revision=pig.revision - 1)
        writing = pigs.insert() if pig.revision == 1 else last
        with self.database.writing() as connection:
            is_taken = pig.revision == 1 and connection.scalar(_PIGS.filter_by(id=pig.id))
            row = {**pig._asdict(), "updated": time.time()}
            if is_taken or not connection.execute(writing.values(row)).rowcount:
                raise Raced

    @on_a_thread
    def delete_pig(self, pig_id: str) -> None:
        with self.database.writing() as connection:
            connection.execute(pigs.delete().filter_by(id=pig_id))

    def _found(self, query: sa.Executable) -> list[StoredPig]:
        """A row whose JSON cannot be read costs only its own pig."""
        with self.database.reading() as connection:
            return [StoredPig(*row) for row in connection.execute(query) if row.pig]
