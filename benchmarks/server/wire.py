"""HTTP and WebSocket clients lean enough to share two cores with the server that they load."""

import asyncio
import gzip
from collections.abc import Callable
from typing import Any, cast

from httptools import HttpResponseParser
from pydantic_core import from_json, to_json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

_GZIP = b"\x1f\x8b"


class _Connection(asyncio.Protocol):
    def __init__(self) -> None:
        self.parser = HttpResponseParser(self)
        self.answer: asyncio.Future[bytes] = asyncio.Future()
        self._body = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self.parser.feed_data(data)

    def connection_lost(self, _: Exception | None) -> None:
        if not self.answer.done():
            self.answer.set_result(b"")

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        if not self.answer.cancelled():
            self.answer.set_result(self._body)
        self._body = b""


class Socket(asyncio.Protocol):
    """Hands each message to `hear`, and answers pings."""

    def __init__(self, address: str, hear: Callable[[bytes], None]) -> None:
        self._protocol = ClientProtocol(parse_uri(address))
        self._hear = hear
        self.opened: asyncio.Future[None] = asyncio.Future()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._protocol.send_request(self._protocol.connect())
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self.opened.set_result(None)
            elif event.opcode is Opcode.TEXT:
                self._hear(bytes(event.data))
        self._flush()

    def send(self, message: object) -> None:
        self._protocol.send_text(to_json(message))
        self._flush()

    def close(self) -> None:
        self._transport.close()

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            self._transport.write(data)


class Client:
    """One device: a kept-alive connection, opened again if the server has let it go."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.token = ""
        self._connection: _Connection | None = None

    async def ask(self, method: str, path: str, body: object = b"") -> Any:
        """The answer's JSON. Raises unless it is a success."""
        content = body if isinstance(body, bytes) else to_json(body)
        head = (
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Authorization: Bearer {self.token}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        # As a browser does, try once more if an idle connection closes under the request.
        for _ in range(2):
            connection = await self._connected()
            connection.answer = asyncio.Future()
            connection.transport.write(head.encode() + content)
            if answer := await connection.answer:
                if (status := connection.parser.get_status_code()) >= 300:
                    raise RuntimeError(f"{method} {path} got {status}: {answer!r}")
                return from_json(gzip.decompress(answer) if answer[:2] == _GZIP else answer)
        raise ConnectionError(f"{method} {path} got no answer.")

    async def socket(self, path: str, hear: Callable[[bytes], None]) -> Socket:
        socket = Socket(f"ws://127.0.0.1:{self.port}/api/v1{path}", hear)
        await asyncio.get_running_loop().create_connection(lambda: socket, "127.0.0.1", self.port)
        await socket.opened
        return socket

    async def _connected(self) -> _Connection:
        if self._connection is None or self._connection.transport.is_closing():
            loop = asyncio.get_running_loop()
            _, self._connection = await loop.create_connection(_Connection, "127.0.0.1", self.port)
        return self._connection
