"""A database that fails in the middle of a commit."""

from collections.abc import Iterator
from contextlib import contextmanager

from threepigs.tables.sql.database import Database

_BREAK = {
    "sqlite": "CREATE TRIGGER trip BEFORE UPDATE ON tables BEGIN SELECT abs(-1 << 63); END",
    "postgresql": """
        CREATE FUNCTION trip() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
        CREATE TRIGGER trip BEFORE UPDATE ON tables EXECUTE FUNCTION trip()""",
}
_MEND = {"sqlite": "DROP TRIGGER trip", "postgresql": "DROP FUNCTION trip CASCADE"}


@contextmanager
def failing_writes(database: Database) -> Iterator[None]:
    """Every move fails after its entries are written and before they are committed."""
    with database.writing() as connection:
        connection.exec_driver_sql(_BREAK[database.engine.name])
    try:
        yield
    finally:
        with database.writing() as connection:
            connection.exec_driver_sql(_MEND[database.engine.name])
