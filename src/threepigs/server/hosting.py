"""The table service as a server has it: with a database, worker processes and the owner's key."""

import asyncio
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from random import Random

from threepigs.server.owner_key import owner_key
from threepigs.tables.errors import CannotOpen
from threepigs.tables.live.relay import Relay
from threepigs.tables.service import TableService
from threepigs.tables.sql import upkeep
from threepigs.tables.sql.database import Database
from threepigs.tables.sql.sqlite import SQLite
from threepigs.tables.sql.store import SqlStore
from threepigs.tables.storage.history import History
from threepigs.tables.workers.bot_pool import BotPool
from threepigs.tables.workers.coach_queue import CoachQueue
from threepigs.tables.workers.installed_bots import InstalledBots, offered


class Hosting:
    def __init__(
        self,
        data_dir: Path,
        db_url: str | None = None,
        bots: Sequence[str] = (),
        rng: Random | None = None,
    ) -> None:
        """`bots` names the installed bots to offer. Raises `BadOption` or `CannotOpen`."""
        makers = offered(bots)
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise CannotOpen(f"The folder {data_dir} cannot be made: {error.strerror}.") from None
        self.database = Database(data_dir, db_url)
        try:
            key = owner_key(data_dir)
        except CannotOpen:
            self.database.close()
            raise
        self.store = SqlStore(self.database)
        history = History(self.store, asyncio.to_thread)
        self.bot_pool = BotPool(InstalledBots(makers, history, data_dir / "bot-failures"))
        self._coach = CoachQueue()
        parts = self.store, self.bot_pool, self._coach, self._relay()
        self.service = TableService(*parts, owner_key=key, offload=asyncio.to_thread, rng=rng)

    def upkeep(self) -> AbstractAsyncContextManager[None]:
        """PostgreSQL looks after its own files."""
        backend = self.database.backend
        return (
            upkeep.running(self.database, backend) if isinstance(backend, SQLite) else nullcontext()
        )

    def close(self) -> None:
        self.bot_pool.close()
        self._coach.close()
        self.database.close()

    def _relay(self) -> Relay:
        """SQLite has no way to pass messages."""
        if self.database.engine.name != "postgresql":
            return Relay()
        from threepigs.tables.sql.pubsub import PubSub

        return PubSub(self.database.engine)
