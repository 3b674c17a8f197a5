"""Limits that uvicorn's quick parser lacks, put between it and the event loop.

Its other parser can limit headers, but costs a sixth more CPU for each move.
"""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, ClassVar, cast

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser

from threepigs.server.corking import Corked

LARGEST_HEAD = 64_000
_ARRIVAL_SECONDS = 60
"""Or a phone that lost its Wi-Fi in mid-request would keep its connection for good."""
_MOST_CONNECTIONS = 500 if sys.platform == "win32" else None
"""The loop that we use on Windows would fail outright if it had to watch more than 512 sockets."""


def new_loop() -> asyncio.AbstractEventLoop:
    # Windows's usual loop stops listening for good if one client drops while it is accepted
    # (https://github.com/python/cpython/issues/93821).
    usual: Any = asyncio.SelectorEventLoop
    if sys.platform != "win32":
        from uvloop import Loop as usual  # noqa: N813

    class Loop(usual):  # type: ignore[misc]
        def create_server(self, make: Callable[[], asyncio.Protocol], **settings: Any) -> Any:
            return super().create_server(lambda: _Bounded(make()), **settings)

    return Loop()


class _Bounded:
    """A protocol that passes all on to another, until an upgrade takes the connection from both."""

    _transports: ClassVar[list[asyncio.Transport]] = []

    def __init__(self, inner: asyncio.Protocol) -> None:
        self._inner, self._parser = inner, HttpRequestParser(self)
        self._head_bytes, self._is_whole = 0, False
        self._cut_off: asyncio.TimerHandle | None = None

    def __getattr__(self, name: str) -> Any:
        """Only a protocol's own methods, or the parser would call the inner one's too."""
        if name not in dir(asyncio.Protocol):
            raise AttributeError(name)
        return getattr(self._inner, name)

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = cast(asyncio.Transport, Corked(transport))
        self._inner.connection_made(self._transport)
        self._keep_time()
        if _MOST_CONNECTIONS:
            known = (*self._transports, transport)
            self._transports[:] = [it for it in known if not it.is_closing()]
            if len(self._transports) > _MOST_CONNECTIONS:
                transport.abort()

    def data_received(self, data: bytes) -> None:
        self._head_bytes, self._is_whole = self._head_bytes + len(data), False
        with suppress(HttpParserError, HttpParserUpgrade):
            self._parser.feed_data(data)
        self._keep_time()
        if self._head_bytes <= LARGEST_HEAD:
            return self._inner.data_received(data)
        self._transport.write(b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n")
        self._transport.close()

    def on_message_begin(self) -> None:
        self._is_whole = False

    def on_body(self, _: bytes) -> None:
        self._head_bytes = 0

    def on_message_complete(self) -> None:
        self._head_bytes, self._is_whole = 0, True

    def _keep_time(self) -> None:
        if self._is_whole and self._cut_off:
            self._cut_off.cancel()
            self._cut_off = None
        elif not (self._is_whole or self._cut_off):
            loop = asyncio.get_running_loop()
            self._cut_off = loop.call_later(_ARRIVAL_SECONDS, self._transport.close)
