"""The yardstick: FastAPI routes that commit one row and do nothing else.

They use the server's own event loop, and open the database as the server does, so a commit is
as durable. There are two because either may be the faster, depending on the database and the disk.
"""

import argparse
import os
from pathlib import Path

import sqlalchemy as sa
import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from threepigs.server import addresses, tuning
from threepigs.tables.sql.database import Database

ROUTES = ("threaded", "inline")

rows = sa.Table(
    "bare_rows",
    sa.MetaData(),
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("seq", sa.Integer),
    sa.Column("move", sa.String),
)
_INSERT = rows.insert()


class Row(BaseModel):
    seq: int
    move: str


def app_on(database: Database) -> FastAPI:
    app = FastAPI()

    @app.post("/api/v1/threaded")
    def threaded(row: Row) -> dict[str, bool]:
        with database.writing() as connection:
            connection.execute(_INSERT, {"seq": row.seq, "move": row.move})
        return {"ok": True}

    @app.post("/api/v1/inline")
    async def inline(row: Row) -> dict[str, bool]:
        """Blocks the event loop while the disk syncs, and so saves the hop to a thread."""
        return threaded(row)

    return app


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--db", required=True)
    parser.add_argument("--port", type=int, required=True)
    asked = parser.parse_args()
    database = Database(Path(os.environ["THREEPIGS_DATA"]), asked.db)
    rows.create(database.engine)
    config = uvicorn.Config(
        app_on(database),
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        loop="threepigs.server.connections:new_loop",
    )
    with addresses.listen("127.0.0.1", asked.port) as listener, tuning.tuned():
        print(addresses.url_of(listener), flush=True)
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
