"""The SQL for a table and its rematches."""

import sqlalchemy as sa

from threepigs.tables.errors import Missing
from threepigs.tables.sql.schema import invitations, rematches, tables
from threepigs.tables.storage.store import Place


def first_of(connection: sa.Connection, table_id: str) -> str:
    return connection.scalar(sa.select(rematches.c.place).filter_by(table_id=table_id)) or table_id


def find(connection: sa.Connection, table_id: str) -> Place:
    first = first_of(connection, table_id)
    later = sa.select(rematches.c.table_id).filter_by(place=first)
    games = [first, *connection.scalars(later.order_by(rematches.c.number))]
    wanted = sa.union_all(later, sa.select(sa.literal(first)))
    left = set(connection.scalars(sa.select(tables.c.id).where(tables.c.id.in_(wanted))))
    for game in reversed(games):
        if game in left:
            return Place(games, game)
    raise Missing("no_table")


def add(connection: sa.Connection, table_id: str, rematch: str) -> None:
    first = first_of(connection, table_id)
    last = connection.scalar(sa.select(sa.func.max(rematches.c.number)).filter_by(place=first))
    connection.execute(
        rematches.insert().values(table_id=rematch, place=first, number=(last or 0) + 1)
    )


def forget_empty(connection: sa.Connection, only: str | None = None) -> None:
    """Forget the places that have no table left, or only the one with this first table."""
    others = rematches.alias()
    for first in (invitations.c.table_id, rematches.c.place):
        is_left = sa.or_(
            sa.exists().where(tables.c.id == first),
            sa.exists().where(others.c.place == first, tables.c.id == others.c.table_id),
        )
        connection.execute(first.table.delete().where(~is_left, *([first == only] if only else [])))
