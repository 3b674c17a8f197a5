"""Copying and thinning out a database. Both are safe while servers are using it."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sa

from threepigs.engine import Json
from threepigs.tables.errors import CannotOpen, Damaged
from threepigs.tables.sql import places
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.migrations.versions.v2_places import REMATCHES_FROM_LOGS
from threepigs.tables.sql.schema import entries, invitations, pigs, rematches, tables
from threepigs.tables.sql.store import entries_in, standing_of, start_in

_TABLES_AT_ONCE = 50


class Copied(NamedTuple):
    tables: int
    left_out: list[str]
    """The ids of the damaged ones."""
    is_all_known: bool
    """If not, more may have been left out, whose ids are lost too."""
    has_every_pig: bool


def copy(sources: Iterable[sa.Connection], target: Database) -> Copied:
    """Copy each table from the first source that has it whole, in one transaction.

    One-time codes stay behind: one that has since been spent must not work again.
    """
    whole, seen, is_all_known = set[str](), set[str](), False
    has_every_pig = True
    with target.writing() as writing:
        if writing.scalar(sa.select(sa.func.count()).select_from(tables)):
            raise CannotOpen(f"The database {target.name} already holds tables.")
        for number, source in enumerate(sources):
            ids, is_complete = _ids(source)
            is_all_known |= is_complete and number == 0
            seen.update(ids)
            for table_id in ids:
                if table_id not in whole and (found := _whole_table(source, table_id)):
                    whole.add(table_id)
                    writing.execute(tables.insert(), found[0])
                    if found[1]:
                        writing.execute(entries.insert(), found[1])
            for key in (rematches.c.table_id, invitations.c.table_id):
                _copy_new_rows(source, key, writing)
            is_whole = _copy_new_rows(source, pigs.c.id, writing)
            has_every_pig &= is_whole or number > 0 or not _has_pigs(source)
        writing.execute(REMATCHES_FROM_LOGS)
    return Copied(len(whole), sorted(seen - whole), is_all_known, has_every_pig)


@contextmanager
def _unless_damaged(source: sa.Connection) -> Iterator[None]:
    """Only a SQLite file is read on past an error, and never past one of the disk's."""
    try:
        yield
    except Damaged:
        pass
    except sa.exc.DatabaseError as error:
        name = getattr(error.orig, "sqlite_errorname", "SQLITE_ERROR")
        is_damage = name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR"))
        if source.dialect.name != "sqlite" or not is_damage:
            raise


def _ids(source: sa.Connection) -> tuple[list[str], bool]:
    """They stand in more than one place, so damage seldom hides one."""
    found, is_complete = dict[str, None](), False
    for query in (
        sa.select(tables.c.id).order_by(tables.c.id),
        sa.select(tables.c.id, tables.c.host),
        sa.select(entries.c.table_id).distinct(),
    ):
        with _unless_damaged(source):
            for row in source.execute(query):
                found[str(row[0])] = None
            is_complete |= query.selected_columns[0] is tables.c.id
    return [it for it in found if it.isascii() and it.isalnum() and it != "None"], is_complete


def _whole_table(source: sa.Connection, table_id: str) -> tuple[Json, list[Json]] | None:
    """Its row and its log, if they replay. What the log comes to is worked out afresh."""
    with _unless_damaged(source):
        row = source.execute(tables.select().filter_by(id=table_id)).first()
        log = source.execute(entries.select().filter_by(table_id=table_id).order_by("seq")).all()
        if row and row.seq == len(log) and [it.seq for it in log] == list(range(1, len(log) + 1)):
            standing = standing_of(start_in(row).after(entries_in(log)))
            whole = {**row._asdict(), **standing, "updated": row.updated or standing["updated"]}
            return whole, [it._asdict() for it in log]
    return None


def _copy_new_rows(source: sa.Connection, key: sa.Column[str], writing: sa.Connection) -> bool:
    """Of the table that has this key. Says whether all of them could be read."""
    known = set(writing.scalars(sa.select(key)))
    with _unless_damaged(source):
        rows = [it._asdict() for it in source.execute(key.table.select())]
        whole = [it for it in rows if None not in it.values()]
        if new := [it for it in whole if it[key.name] not in known]:
            writing.execute(key.table.insert(), new)
        return len(whole) == len(rows)
    return False


def _has_pigs(source: sa.Connection) -> bool:
    """A database from before version 3 has no place for them."""
    with _unless_damaged(source):
        return sa.inspect(source).has_table(pigs.name)
    return True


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
                places.forget_empty(connection)
        if not count:
            return deleted
        deleted += count
        # SQLite does not queue its writers, so a server gets a turn only if we leave gaps.
        time.sleep(time.monotonic() - started)
