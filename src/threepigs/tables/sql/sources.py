"""Reading a database a row at a time, so that a bad page costs only the rows that are on it."""

from collections.abc import Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from threepigs.tables.errors import Damaged
from threepigs.tables.sql.schema import pigs
from threepigs.tables.sql.sqlite_files import is_damage


@dataclass(frozen=True)
class Source:
    connection: sa.Connection
    is_current: bool = True
    """Whether it had every write."""
    when: str = "before"
    """When it was written, to follow "as it was"."""
    deleted: Set[str] = frozenset()
    """The ids of what has been deleted since."""

    @property
    def is_sqlite(self) -> bool:
        return self.connection.dialect.name == "sqlite"

    @contextmanager
    def unless_damaged(self) -> Iterator[None]:
        """Only a SQLite file is read on past an error, and never past one of the disk's."""
        try:
            yield
        except (Damaged, UnicodeDecodeError):
            pass
        except sa.exc.DatabaseError as error:
            if not (self.is_sqlite and is_damage(error.orig)):
                raise

    def has_tables(self) -> bool:
        with self.unless_damaged():
            self.connection.exec_driver_sql("SELECT id FROM tables WHERE false")
            return True
        return False

    def version(self) -> str | None:
        with self.unless_damaged():
            found = self.connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
            return str(found) if str(found).isdecimal() else None
        return None


class Rows:
    """One table of a source. Its keys are sought in it and in its index, from both ends."""

    def __init__(self, source: Source, table: sa.Table) -> None:
        self.source, self.table = source, table
        (self._key,) = table.primary_key
        address = sa.literal_column("rowid") if source.is_sqlite else self._key
        self._row = table.select().where(address == sa.bindparam("address"))
        self.ids: dict[str, Any] = {}
        """Each with where its row is."""
        self.is_complete = table is pigs and source.version() in ("1", "2")
        for order in (self._key, address, self._key.desc(), address.desc()):
            with source.unless_damaged():
                is_clean = True
                for key, at in source.connection.execute(
                    sa.select(self._key, address).order_by(order)
                ):
                    if not (at and isinstance(key, str) and key and key.isprintable()):
                        is_clean = False
                    elif key not in source.deleted:
                        self.ids[key] = at
                self.is_complete |= is_clean

    def row(self, key: str) -> sa.Row[Any] | None:
        """If it can be read, with a value of the right type in each column that is not JSON."""
        with self.source.unless_damaged():
            row = self.source.connection.execute(self._row, {"address": self.ids[key]}).first()
            if (
                row
                and getattr(row, self._key.name) == key
                and all(
                    isinstance(column.type, sa.JSON) or isinstance(value, column.type.python_type)
                    for column, value in zip(self.table.c, row, strict=True)
                )
            ):
                return row
        return None
