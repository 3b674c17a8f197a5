"""Opening the database: checked first, then brought up to date, and always fully synced."""

import asyncio
import math
import time
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import partial, wraps
from pathlib import Path
from typing import Any, ParamSpec, Protocol, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from threepigs.tables.errors import CannotOpen, StoreFailed
from threepigs.tables.sql.sqlite import SQLite

P = ParamSpec("P")
T = TypeVar("T")

FAILURES = (sa.exc.DBAPIError, sa.exc.TimeoutError)
"""What any use of the database may raise, through no fault of the caller."""

_THREADS = ThreadPoolExecutor(40, "database")
"""Enough that writers who wait for a lock leave some for the readers."""
_MIGRATIONS = Path(__file__).resolve().parent / "migrations"
# The URL is never repeated in a message, because it may hold a password.
_WANTED = "The database URL must be like sqlite:///games.sqlite or postgresql://user@host/name."


class Backend(Protocol):
    """What differs between the kinds of database."""

    name: str
    """Where it is, fit to be printed."""
    engine: sa.Engine
    append: str
    """SQL that inserts into `entries` the rows of its one parameter, a JSON list of objects."""
    seqs: str
    """SQL that gives `id:seq id:seq` for a JSON list of ids: one value each way is the quickest."""

    is_readable: str
    """SQL for whether a row of `tables` can be listed."""

    def exists(self) -> bool:
        """Whether anything has been stored there. Asking creates nothing."""

    @property
    def batch_engine(self) -> sa.Engine:
        """The one for `extend`."""

    def extend(self, connection: sa.Connection, rows: str, standings: str, count: int) -> None:
        """Append rows, and update `count` tables. Raises `Raced` unless each is at `before`."""

    def check(self, create: bool) -> None:
        """Raise `CannotOpen` if any of it is lost. This comes before anything else touches it."""

    def writing(self, engine: sa.Engine) -> AbstractContextManager[sa.Connection]:
        """A transaction that writes."""

    def take_turns(self, connection: sa.Connection, name: str) -> None:
        """After a write, wait for the transactions that called this with the same name to end."""

    def begin_upgrade(self, connection: sa.Connection) -> None:
        """Begin a transaction that covers DDL, and that other starting processes wait for."""

    def begin_snapshot(self, connection: sa.Connection) -> None:
        """Begin a transaction that sees nothing written after its first read."""


class Database:
    def __init__(self, data_dir: Path, url: str | None = None, *, create: bool = True) -> None:
        """Raises `CannotOpen`, having changed nothing in a database that it cannot use."""
        self.backend = _backend_for(data_dir, url)
        self.name = self.backend.name
        self.engine = self.backend.engine
        self.failed_at = -math.inf
        """When the last write failed, if it did."""
        try:
            self._prepare(create)
        except BaseException:
            self.close()
            raise

    def reading(self) -> sa.Connection:
        return self.engine.connect()

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        with self.engine.connect() as connection:
            self.backend.begin_snapshot(connection)
            yield connection

    @contextmanager
    def writing(self, engine: sa.Engine | None = None) -> Iterator[sa.Connection]:
        """One transaction, which is on the disk when the block ends."""
        try:
            with self.backend.writing(engine or self.engine) as connection:
                yield connection
        except FAILURES as error:
            if not isinstance(error, sa.exc.IntegrityError):
                self.failed_at = time.monotonic()
            raise
        self.failed_at = -math.inf

    def close(self) -> None:
        self.engine.dispose()
        self.backend.batch_engine.dispose()

    def _prepare(self, create: bool) -> None:
        config = _migrations()
        try:
            self.backend.check(create)
            if not create and not self.backend.exists():
                raise CannotOpen(f"There is no threepigs database at {self.name}.")
            with self.reading() as connection:
                check_ours(connection, self.name)
                self.backend.begin_upgrade(connection)
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
                connection.commit()
            # A connection is set up for the tables that there were when it was made.
            self.engine.dispose()
        except FAILURES as error:
            raise CannotOpen(f"The database {self.name} cannot be used: {reason(error)}.") from None


def _migrations() -> Config:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


def check_ours(connection: sa.Connection, name: str) -> None:
    # In this order, since another process may be creating the tables just now.
    has_tables = bool(sa.inspect(connection).get_table_names())
    versions = set(MigrationContext.configure(connection).get_current_heads())
    if has_tables and not versions:
        raise CannotOpen(f"The database {name} belongs to some other program.")
    if versions - {
        it.revision for it in ScriptDirectory.from_config(_migrations()).walk_revisions()
    }:
        raise CannotOpen(
            f"The database {name} was written by a newer threepigs;"
            " install a newer version to open it."
        )


def on_a_thread(work: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Make a blocking use of the database awaitable. Its failures become `StoreFailed`."""

    @wraps(work)
    async def run(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(_THREADS, partial(work, *args, **kwargs))
        except FAILURES as error:
            raise StoreFailed(reason(error)) from error

    return run


def reason(failure: Exception) -> str:
    """The database's own words, to end a sentence with."""
    return str(getattr(failure, "orig", failure)).partition("\n")[0].rstrip(".")


def sqlite_path(data_dir: Path, url: str | None) -> Path | None:
    backend = _backend_for(data_dir, url)
    return backend.path if isinstance(backend, SQLite) else None


def _backend_for(data_dir: Path, url: str | None) -> Backend:
    if url is None:
        return SQLite(data_dir / "tables.sqlite")
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        raise CannotOpen(_WANTED) from None
    if parsed.drivername in ("postgresql", "postgres", "postgresql+psycopg"):
        try:
            from threepigs.tables.sql.postgresql import PostgreSQL
        except ImportError:
            advice = 'install threepigs with its extra, as in pip install ".[postgresql]"'
            raise CannotOpen(f"PostgreSQL needs psycopg; {advice}.") from None
        return PostgreSQL(parsed)
    is_sqlite = parsed.drivername in ("sqlite", "sqlite+pysqlite")
    if not is_sqlite or parsed.host or parsed.query or parsed.database in (None, "", ":memory:"):
        raise CannotOpen(_WANTED)
    return SQLite(Path(str(parsed.database)).absolute())
