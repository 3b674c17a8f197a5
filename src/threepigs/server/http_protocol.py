"""Limits that uvicorn lacks: on a request's headers, on how long it takes, and on connections."""

import asyncio
import sys
from typing import ClassVar, cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from threepigs.api.errors import problem
from threepigs.server.corking import Corked
from threepigs.server.errors import response

LARGEST_HEAD = 64_000
_ARRIVAL_SECONDS = 60
_MOST_CONNECTIONS = 500 if sys.platform == "win32" else None
"""The loop that we use on Windows would fail outright if it had to watch more than 512 sockets."""


class BoundedRequests(HttpToolsProtocol):
    """Otherwise a phone that lost its Wi-Fi in mid-request would keep its connection for good."""

    _transports: ClassVar[list[asyncio.Transport]] = []
    _overhead = 0
    """Bytes received since the last that were known to be part of a body."""
    _is_whole = False
    _cut_off: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(cast(asyncio.Transport, Corked(transport, self.loop)))
        self._start_clock()
        if _MOST_CONNECTIONS:
            known = (*self._transports, transport)
            self._transports[:] = [it for it in known if not it.is_closing()]
            if len(self._transports) > _MOST_CONNECTIONS:
                transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._overhead += len(data)
        self._is_whole = False
        super().data_received(data)
        if self._overhead > LARGEST_HEAD and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")
        elif not self._is_whole:
            self._start_clock()

    def on_message_begin(self) -> None:
        self._is_whole = False
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        self._overhead = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._overhead, self._is_whole = 0, True
        self._stop_clock()
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        """In JSON, as every other error is."""
        answer = response(problem(400, "bad_http", msg), {"Connection": "close"})
        headers = [*self.server_state.default_headers, *answer.raw_headers]
        lines = [b"HTTP/1.1 400 Bad Request", *(b": ".join(header) for header in headers)]
        self.transport.write(b"\r\n".join([*lines, b"", bytes(answer.body)]))
        self.transport.close()

    def _start_clock(self) -> None:
        self._cut_off = self._cut_off or self.loop.call_later(
            _ARRIVAL_SECONDS, self.transport.close
        )

    def _stop_clock(self) -> None:
        if self._cut_off:
            self._cut_off.cancel()
            self._cut_off = None
