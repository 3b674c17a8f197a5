"""PostgreSQL, which any number of processes may share. Importing this needs psycopg."""

from contextlib import AbstractContextManager
from typing import Any
from zlib import crc32

import psycopg
import sqlalchemy as sa

from threepigs.tables.errors import Raced

_UPGRADE_LOCK = int.from_bytes(b"3pigs")
# Without these, a database that has gone silent would hold requests for many minutes.
_UNLESS_THE_URL_SAYS = {
    "connect_timeout": "5",
    "tcp_user_timeout": "15000",
    "keepalives_idle": "15",
    "application_name": "threepigs",
}


class PostgreSQL:
    append = "INSERT INTO entries SELECT * FROM json_populate_recordset(NULL::entries, %s::json)"
    # The planner cannot tell how few rows there are, and without ANY may read every table.
    # Dividing by zero is how one statement undoes itself.
    _extend = f"""
        WITH added AS ({append}), new AS (
            SELECT * FROM json_to_recordset(%s::json) AS new (id text, before int, seq int,
                bot_due boolean, is_over boolean, summary json, updated float8)),
        advanced AS (
            UPDATE tables SET (seq, bot_due, is_over, summary, updated)
                = (new.seq, new.bot_due, new.is_over, new.summary, new.updated)
            FROM new
            WHERE tables.id = ANY (ARRAY(SELECT id FROM new))
                AND tables.id = new.id AND tables.seq = new.before
            RETURNING 1)
        SELECT 1 / (count(*) = %s)::int FROM advanced"""
    seqs = """
        SELECT string_agg(id || ':' || seq, ' ') FROM tables
        WHERE id = ANY (ARRAY(SELECT json_array_elements_text(%s::json)))"""
    is_readable = "true"

    def __init__(self, url: sa.URL) -> None:
        self.name = url.set(query={}).render_as_string(hide_password=True)
        url = url.set(drivername="postgresql+psycopg", query={**_UNLESS_THE_URL_SAYS, **url.query})
        self.engine = _engine(url, pool_size=11, pool_pre_ping=True)
        # One round trip for a batch of moves. With a ping, BEGIN and COMMIT, each waiting for the
        # interpreter lock, the benchmark's live tables miss their aim.
        self.batch_engine = _engine(url, pool_size=1, isolation_level="AUTOCOMMIT")

    def extend(self, connection: sa.Connection, rows: str, standings: str, count: int) -> None:
        try:
            connection.exec_driver_sql(self._extend, (rows, standings, count))
        except sa.exc.DataError as error:
            if isinstance(error.orig, psycopg.errors.DivisionByZero):
                raise Raced from None
            raise

    def exists(self) -> bool:
        return bool(sa.inspect(self.engine).get_table_names())

    def check(self, create: bool) -> None:
        """PostgreSQL looks after its own files."""

    def writing(self, engine: sa.Engine) -> AbstractContextManager[sa.Connection]:
        return engine.begin()

    def take_turns(self, connection: sa.Connection, name: str) -> None:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(crc32(name.encode()))))

    def begin_upgrade(self, connection: sa.Connection) -> None:
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_UPGRADE_LOCK)))

    def begin_snapshot(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")


def _engine(url: sa.URL, **settings: Any) -> sa.Engine:
    engine = sa.create_engine(url, max_overflow=0, hide_parameters=True, **settings)
    sa.event.listen(engine, "connect", _be_durable)
    return engine


def _be_durable(connection: psycopg.Connection, _: object) -> None:
    # Only "off" is overruled: every other setting syncs, and some wait for a standby too.
    connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false)"
        " WHERE current_setting('synchronous_commit') = 'off'"
    )
    connection.commit()
