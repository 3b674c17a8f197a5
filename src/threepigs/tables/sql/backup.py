"""Copying and thinning out a database. Both are safe while servers are using it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import sqlalchemy as sa

from threepigs.engine import Json
from threepigs.tables.errors import CannotOpen
from threepigs.tables.sql import places
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.migrations.versions.v2_places import REMATCHES_FROM_LOGS
from threepigs.tables.sql.schema import entries, invitations, pigs, rematches, tables
from threepigs.tables.sql.sources import Rows, Source
from threepigs.tables.sql.store import entries_in, standing_of, start_in

_TABLES_AT_ONCE = 50


@dataclass
class Copied:
    tables: dict[str, str] = field(default_factory=dict)
    """By id, how a sentence names each."""
    pigs: dict[str, str] = field(default_factory=dict)
    losses: list[str] = field(default_factory=list)
    """A sentence for each thing that could not be kept, or perhaps not all of it."""
    used_a_copy: bool = False


class _Whole(NamedTuple):
    name: str
    rows: dict[sa.Table, list[Json]]


def copy(sources: Sequence[Source], target: Database) -> Copied:
    """Copy each table and pig from the source that has the most of it, in one transaction.

    The sources are a database and then its copies, the newest first. One-time codes stay behind:
    one that has since been spent must not work again.
    """
    copied = Copied()
    with target.writing() as writing:
        if writing.scalar(sa.select(sa.func.count()).select_from(tables)):
            raise CannotOpen(f"The database {target.name} already holds tables.")
        copied.tables = _copy_best(sources, tables.c.seq, _whole_table, writing, copied)
        copied.pigs = _copy_best(sources, pigs.c.revision, _whole_pig, writing, copied)
        _copy_new_rows(sources, rematches, writing)
        writing.execute(REMATCHES_FROM_LOGS)
        if not _copy_new_rows(sources, invitations, writing) and not copied.losses:
            copied.losses.append("Some short codes may be lost; their tables will show new ones.")
        places.forget_empty(writing)
    return copied


def _copy_best(
    sources: Sequence[Source],
    version: sa.Column[int],
    read: Callable[[Source, sa.Row[Json]], _Whole | None],
    writing: sa.Connection,
    copied: Copied,
) -> dict[str, str]:
    table, kept = version.table, dict[str, str]()
    noun, lists = table.name.removesuffix("s"), [Rows(it, table) for it in sources]
    there = {row.id: row[1] for row in writing.execute(sa.select(table.c.id, version))}
    for name in _ids(lists, copied):
        found = [(it.source, it.row(name)) for it in lists if name in it.ids]
        ranked = [(getattr(row, version.name), source, row) for source, row in found if row]
        ranked.sort(key=lambda it: it[0], reverse=True)
        readable = ((at, source, it) for at, source, row in ranked if (it := read(source, row)))
        if not (best := next(readable, None)):
            copied.losses.append(f"The {noun} {name} is damaged, and was left out.")
            continue
        reached, source, whole = best
        if name in there:
            if there[name] < reached:
                copied.losses.append(f"{whole.name} was there already, and stays as it was.")
            continue
        for into, rows in whole.rows.items():
            if rows:
                writing.execute(into.insert(), rows)
        kept[name] = whole.name
        copied.used_a_copy |= source is not sources[0]
        if reached < ranked[0][0] or not (found[0][1] or source.is_current):
            copied.losses.append(f"{whole.name} is back as it was {source.when}.")
    return kept


def _ids(lists: Sequence[Rows], copied: Copied) -> list[str]:
    """What is missing from the newest list that can be read was deleted, so older ones add none."""
    ids, gap = set[str](), "may be missing: their list cannot be read"
    for rows in lists:
        ids.update(rows.ids)
        if rows.is_complete:
            gap = f"are as they were {rows.source.when}: later changes may be lost"
            if rows.source.is_current or rows is not lists[0]:
                break
    if not any(it.is_complete and it.source.is_current for it in lists):
        copied.losses.append(f"Some or all of the {lists[0].table.name} {gap}.")
    return sorted(ids)


def _whole_table(source: Source, row: sa.Row[Json]) -> _Whole | None:
    """If its log replays. What the log comes to is worked out afresh."""
    with source.unless_damaged():
        query = entries.select().filter_by(table_id=row.id).order_by("seq")
        log = source.connection.execute(query).all()
        if row.seq == len(log) and [it.seq for it in log] == list(range(1, len(log) + 1)):
            table = start_in(row).after(entries_in(log))
            whole = {**row._asdict(), **standing_of(table, row.updated)}
            who = ", ".join([row.game, *(it.name for it in table.seats if it.name)])
            rows = {tables: [whole], entries: [it._asdict() for it in log]}
            return _Whole(f"The table {row.id} ({who})", rows)
    return None


def _whole_pig(_: Source, row: sa.Row[Json]) -> _Whole | None:
    if not isinstance(row.pig, dict) or row.pig.get("id") != row.id:
        return None
    return _Whole(f"The pig {row.pig.get('name') or row.id}", {pigs: [row._asdict()]})


def _copy_new_rows(sources: Sequence[Source], table: sa.Table, writing: sa.Connection) -> bool:
    """Says whether all that there should be could be read."""
    unique = [it.name for it in table.c if it.primary_key or it.unique]
    taken = {getattr(row, it) for row in writing.execute(table.select()) for it in unique}
    for source in sources:
        rows = Rows(source, table)
        found = [rows.row(it) for it in rows.ids]
        for row in filter(None, found):
            if taken.isdisjoint(keys := [getattr(row, it) for it in unique]):
                taken.update(keys)
                writing.execute(table.insert(), row._asdict())
        if source.is_current and rows.is_complete and all(found):
            return True
    return False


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
