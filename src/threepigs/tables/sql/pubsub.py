"""Hints between the processes on one PostgreSQL database, by LISTEN and NOTIFY."""

import asyncio
import json
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import cast

import psycopg
import sqlalchemy as sa

from threepigs.engine import Json
from threepigs.tables.live.relay import Audience, Relay
from threepigs.tables.sql.database import FAILURES, reason

_CHANNEL = "threepigs_2"
_IN_A_PAYLOAD = 40
"""Messages are under 150 bytes, and a payload must be under 8,000."""
_GATHER_SECONDS = 0.02
_BEAT_SECONDS = 2
_SILENCE_SECONDS = 7
_RETRY_SECONDS = 0.5

_log = logging.getLogger(__name__)


class PubSub(Relay):
    """Messages are lost while a connection is down, and that is made good as follows.

    A process takes a new name each time that it reconnects to speak, and forgets all others each
    time that it reconnects to listen. On hearing a name that it does not know, it introduces
    itself and asks that one to do the same.
    """

    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._process = secrets.token_hex(8)
        self._outbox: SimpleQueue[Json] = SimpleQueue()
        self._last_heard: dict[str, float] = {}
        self._done = Event()

    def publish(self, message: Json) -> None:
        self._outbox.put(message)

    @asynccontextmanager
    async def connected(self, audience: Audience) -> AsyncIterator[None]:
        self._audience, self._soon = audience, asyncio.get_running_loop().call_soon_threadsafe
        threads = [
            Thread(target=self._keep_connected, args=(job,), daemon=True)
            for job in (self._listen, self._speak)
        ]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            self.publish({"goodbye": True})
            self._done.set()
            for thread in threads:
                await asyncio.to_thread(thread.join, _SILENCE_SECONDS)

    def _keep_connected(self, job: Callable[[psycopg.Connection], None]) -> None:
        while not self._done.is_set():
            # The pool's failures are reported by everything else that uses it.
            with suppress(*FAILURES, psycopg.Error):
                lent = self._engine.raw_connection()
                connection = cast(psycopg.Connection, lent.driver_connection)
                lent.detach()
                try:
                    connection.autocommit = True
                    job(connection)
                except psycopg.Error as error:
                    _log.warning("Lost touch with the other servers: %s.", reason(error))
                except Exception:
                    _log.exception("A message between servers could not be handled.")
                finally:
                    lent.invalidate()
            self._done.wait(_RETRY_SECONDS)

    def _speak(self, connection: psycopg.Connection) -> None:
        name = f"{self._process}.{secrets.token_hex(4)}"
        messages: list[Json] = []
        while True:
            connection.execute("SELECT pg_notify(%s, %s)", (_CHANNEL, json.dumps([name, messages])))
            if {"goodbye": True} in messages:
                return
            messages = []
            with suppress(Empty):
                messages.append(self._outbox.get(timeout=_BEAT_SECONDS))
                if self._outbox.qsize() < _IN_A_PAYLOAD:
                    time.sleep(_GATHER_SECONDS)
                while len(messages) < _IN_A_PAYLOAD:
                    messages.append(self._outbox.get_nowait())

    def _listen(self, connection: psycopg.Connection) -> None:
        connection.execute(f"LISTEN {_CHANNEL}")
        try:
            alive = time.monotonic()
            # Our own beats come back too, so silence means that the connection is dead.
            while not self._done.is_set() and time.monotonic() < alive + _SILENCE_SECONDS:
                for notice in connection.notifies(timeout=_RETRY_SECONDS, stop_after=1):
                    alive = time.monotonic()
                    self._take(*json.loads(notice.payload))
                for name, then in list(self._last_heard.items()):
                    if time.monotonic() > then + _SILENCE_SECONDS:
                        self._forget(name)
        finally:
            for name in list(self._last_heard):
                self._forget(name)

    def _take(self, name: str, messages: list[Json]) -> None:
        if name.startswith(self._process):
            return
        if name not in self._last_heard:
            self._soon(self._audience.visits.introduce)
            self.publish({"asking": name})
        self._last_heard[name] = time.monotonic()
        for message in messages:
            if "goodbye" in message:
                return self._forget(name)
            if "asking" not in message:
                self._soon(self._audience.heard, name, message)
            elif message["asking"].startswith(self._process):
                self._soon(self._audience.visits.introduce)

    def _forget(self, name: str) -> None:
        del self._last_heard[name]
        self._soon(self._audience.visits.lost, name)
