"""The part of the SQL store that keeps one-time codes, invitations and knocks."""

import time
from contextlib import suppress

import sqlalchemy as sa

from threepigs.tables.sql.database import Database, on_a_thread
from threepigs.tables.sql.schema import codes, invitations, knocks
from threepigs.tables.storage.store import Code, Invitation, Knock

_KNOCKS = knocks.select().where(knocks.c.expires > sa.bindparam("now")).order_by(knocks.c.expires)


class SqlCodes:
    database: Database

    @on_a_thread
    def add_code(self, code: Code) -> None:
        with self.database.writing() as connection:
            connection.execute(codes.delete().where(codes.c.expires <= time.time()))
            connection.execute(codes.insert(), code._asdict())

    @on_a_thread
    def code(self, digest: str, table_id: str | None) -> Code | None:
        with self.database.reading() as connection:
            row = connection.execute(
                codes.select().filter_by(digest=digest, table_id=table_id)
            ).first()
        return Code(*row) if row else None

    @on_a_thread
    def take_code(self, digest: str, table_id: str | None) -> Code | None:
        wanted = {"digest": digest, "table_id": table_id}
        with self.database.writing() as connection:
            row = connection.execute(codes.select().filter_by(**wanted)).first()
            # Of two processes that both found the code, only one gets to delete it.
            taken = connection.execute(codes.delete().filter_by(**wanted)).rowcount
        return Code(*row) if row and taken else None

    @on_a_thread
    def cancel_codes(self, table_id: str, seat: int) -> None:
        with self.database.writing() as connection:
            connection.execute(codes.delete().filter_by(table_id=table_id, seat=seat))

    @on_a_thread
    def invitation_to(self, table_id: str) -> Invitation | None:
        return self._invitation(table_id=table_id)

    @on_a_thread
    def invitation_by(self, code: str) -> Invitation | None:
        return self._invitation(code=code)

    @on_a_thread
    def renew_invitation(self, offered: Invitation) -> None:
        held = invitations.update().filter_by(table_id=offered.table_id)
        with suppress(sa.exc.IntegrityError), self.database.writing() as connection:
            if not connection.execute(held.values(expires=offered.expires)).rowcount:
                connection.execute(invitations.insert(), offered._asdict())

    @on_a_thread
    def knocks(self, table_id: str | None) -> list[Knock]:
        wanted = _KNOCKS.filter_by(table_id=table_id) if table_id else _KNOCKS
        with self.database.reading() as connection:
            return [Knock(*row) for row in connection.execute(wanted, {"now": time.time()})]

    @on_a_thread
    def put_knock(self, knock: Knock) -> None:
        same = {"table_id": knock.table_id, "seat": knock.seat, "holder": knock.holder}
        # If another process adds it at the same moment, that one will do.
        with suppress(sa.exc.IntegrityError), self.database.writing() as connection:
            connection.execute(knocks.delete().where(knocks.c.expires <= time.time()))
            connection.execute(knocks.delete().filter_by(**same))
            connection.execute(knocks.insert(), knock._asdict())

    def _invitation(self, **wanted: str) -> Invitation | None:
        with self.database.reading() as connection:
            row = connection.execute(invitations.select().filter_by(**wanted)).first()
        return Invitation(*row) if row else None
