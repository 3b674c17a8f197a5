"""The table service as a browser has it: requests and sockets, as JSON text, from one page."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from inspect import signature
from types import SimpleNamespace
from typing import Any, cast, get_args
from urllib.parse import parse_qsl, unquote

from threepigs.api import Context
from threepigs.api.errors import CLOSE_CODES, EXPECTED, Answer, explained, problem
from threepigs.api.feed import Feed
from threepigs.api.routes import Download, Route, Site, find
from threepigs.decoding import text_of
from threepigs.engine import Json
from threepigs.local.store import IndexedDbStore
from threepigs.local.thinking import Thinkers
from threepigs.tables.errors import StoreFailed
from threepigs.tables.live.relay import Relay
from threepigs.tables.model import views
from threepigs.tables.service import TableService

_OWNER = "this device"
"""Whoever holds the device may do anything, so every request is made with this key."""

_log = logging.getLogger(__name__)


class Host:
    """Another tab has its own, and each hears of the other's moves at its next sweep."""

    def __init__(
        self,
        database: Callable[[str, str], Awaitable[str]],
        think: Callable[[str], Awaitable[str | None]],
    ) -> None:
        self.thinkers = Thinkers(think)
        parts = IndexedDbStore(database), self.thinkers, self.thinkers, Relay()
        # All that needs more of a site is answered from files, made when the site is built.
        site = cast(Site, SimpleNamespace(address=None))
        self._context = Context(TableService(*parts, owner_key=_OWNER), site)
        self._feeds: dict[int, Feed] = {}
        self._running = asyncio.ensure_future(self._run())

    async def request(self, method: str, address: str, body: str, upload: Any = None) -> str:
        """`upload` is a JavaScript array of bytes. Gives `[status, body, name of a file]`."""
        try:
            status, found = await self._answer(method, address, json.loads(body), upload)
        except Exception as error:
            status, found = _explained(error)
        if isinstance(found, Download):
            return json.dumps([status, found.text, found.name])
        return json.dumps([status, found], default=views.position)

    async def connect(self, number: int, table_id: str, since: int, tell: Any) -> int:
        """Tell of a table until `disconnect`, and give the close code. -1 starts from now."""

        async def send(message: Json) -> None:
            tell(json.dumps(message, default=views.position))

        self._feeds[number] = Feed(self._context, table_id, _OWNER, None if since < 0 else since)
        try:
            await self._feeds[number].run(send)
        except Exception as error:
            return CLOSE_CODES.get(_explained(error).status, 1011)
        finally:
            del self._feeds[number]
        return 1000

    def say(self, number: int, message: str) -> None:
        if feed := self._feeds.get(number):
            feed.hear(json.loads(message))

    def disconnect(self, number: int) -> None:
        if feed := self._feeds.get(number):
            feed.end()

    async def _run(self) -> None:
        async with self._context.service.running():
            await asyncio.Event().wait()

    async def _answer(self, method: str, address: str, body: Json, upload: Any) -> tuple[int, Any]:
        path, _, query = address.partition("?")
        route, parts = find(method, unquote(path))
        given = _arguments(route, {**dict(parse_qsl(query)), **parts}, upload)
        return route.status, await route.handler(self._context, **body, **given)


def _arguments(route: Route, in_address: dict[str, str], upload: Any) -> Json:
    """Only our own pages ask, so nothing is checked but what a file holds."""
    wanted = signature(route.handler).parameters
    given = {
        name: text if _is_text(wanted[name].annotation) else json.loads(text)
        for name, text in in_address.items()
    }
    if "token" in wanted:
        given["token"] = _OWNER
    if "text" in wanted:
        given["text"] = text_of(upload.to_bytes())
    return given


def _is_text(kind: object) -> bool:
    return kind is str or get_args(kind)[:1] == (str,)


def _explained(error: Exception) -> Answer:
    if isinstance(error, StoreFailed):
        return problem(503, str(error), "This browser cannot store the games just now.")
    if not isinstance(error, EXPECTED):
        _log.error("A request failed.", exc_info=error)
    return explained(error)
