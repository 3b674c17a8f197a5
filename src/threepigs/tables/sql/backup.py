"""Copying and thinning out a database. Both are safe while servers are using it."""

import time

import sqlalchemy as sa

from threepigs.tables.errors import CannotOpen
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.schema import entries, tables

_ROWS_AT_ONCE = 5000
_TABLES_AT_ONCE = 50


def copy(source: Database, target: Database) -> int:
    """Copy every table as it is at one moment, all or none, and say how many there were.

    Codes stay behind: one that has since been spent must not work again.
    """
    count = sa.select(sa.func.count()).select_from(tables)
    with source.snapshot() as reading, target.writing() as writing:
        if writing.scalar(count):
            raise CannotOpen(f"The database {target.name} already holds tables.")
        for stored in (tables, entries):
            rows = reading.execute(stored.select().execution_options(yield_per=_ROWS_AT_ONCE))
            for some in rows.partitions():
                writing.execute(stored.insert(), [row._asdict() for row in some])
        return writing.scalar(count) or 0


def delete_old(database: Database, days: float, unfinished: bool) -> int:
    """Delete the finished tables, or all, that are unchanged for that long. Says how many."""
    old = sa.and_(
        tables.c.is_over.in_([True, False] if unfinished else [True]),
        tables.c.updated < time.time() - days * 24 * 60 * 60,
    )
    some = sa.select(tables.c.id).where(old).limit(_TABLES_AT_ONCE).correlate(None)
    deleted = 0
    while True:
        started = time.monotonic()
        with database.writing() as connection:
            # `old` again, in case a table is played on between the two halves of the statement.
            count = connection.execute(tables.delete().where(tables.c.id.in_(some), old)).rowcount
        if not count:
            return deleted
        deleted += count
        # SQLite does not queue its writers, so a server gets a turn only if we leave gaps.
        time.sleep(time.monotonic() - started)
