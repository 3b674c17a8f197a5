"""Putting the application on a port, and opening it to the local network."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from typing import Literal

import uvicorn
from starlette.applications import Starlette

from threepigs.server.addresses import lan_address, listen, url_of
from threepigs.tables.errors import Conflict

_GOODBYE_SECONDS = 3


async def owner_url(app: Starlette, url: str) -> str:
    """An address that works once. A browser never sends its fragment, so no log can hold it."""
    return f"{url}/#owner={await app.state.service.owner_code()}"


class Server(uvicorn.Server):
    """Calls `ready` once requests are being answered. With `lan`, raises `Conflict` if it must."""

    def __init__(
        self,
        app: Starlette,
        listener: socket.socket,
        ready: Callable[[], Awaitable[object]],
        *,
        lan: bool = False,
        _lan_address: Callable[[], str | None] | None = None,
    ) -> None:
        super().__init__(_config(app, lifespan="on"))
        self._listener = listener
        self._ready = ready
        self._lan = app.state.site.lan = Lan(app, listener, _lan_address or lan_address)
        self._lan_listener = self._lan.bind() if lan else None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([self._listener])
        if self._lan_listener:
            await self._lan.serve(self._lan_listener)
        await self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await self._lan.close_for_good()
        await super().shutdown([self._listener])


class Lan:
    """A second listener, on the same port of this computer's network address.

    While it is shut nothing listens there, so a firewall has nothing to ask about.
    """

    def __init__(
        self, app: Starlette, main: socket.socket, find_address: Callable[[], str | None]
    ) -> None:
        self._app = app
        self._find_address = find_address
        host, self._port = main.getsockname()[:2]
        self._always_open = not ip_address(host).is_loopback
        self.url: str | None = None
        if ip_address(host).is_unspecified:
            found = find_address()
            self.url = found and f"http://{found}:{self._port}"
        elif self._always_open:
            self.url = url_of(main)
        self._server: _SecondServer | None = None
        self._running: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()

    async def set_open(self, wanted: bool) -> None:
        async with self._turn:
            if self._always_open and not wanted:
                raise Conflict("always_open")
            if not wanted:
                self._close()
            elif not self._server and (listener := self.bind()):
                await self.serve(listener)

    def bind(self) -> socket.socket | None:
        if self._always_open:
            return None
        host = self._find_address()
        if host is None:
            raise Conflict("no_network")
        try:
            return listen(host, self._port)
        except OSError as error:
            reason = str(error.strerror).lower()
            raise Conflict("cannot_listen", address=f"{host}:{self._port}", reason=reason) from None

    async def serve(self, listener: socket.socket) -> None:
        url, second = url_of(listener), _SecondServer(self._app)
        task = asyncio.create_task(second.serve([listener]))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        await second.answering.wait()
        self.url, self._server = url, second

    async def close_for_good(self) -> None:
        self._close()
        await asyncio.gather(*self._running)

    def _close(self) -> None:
        """Does not wait for requests to end: the one that asked for this may be among them."""
        if self._server:
            for server in self._server.servers:
                server.close()
            self._server.should_exit = True
            self.url = self._server = None


class _SecondServer(uvicorn.Server):
    """Serves an application that another server has started, and leaves signals to that one."""

    def __init__(self, app: Starlette) -> None:
        super().__init__(_config(app, lifespan="off"))
        self.answering = asyncio.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.answering.set()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


def _config(app: Starlette, lifespan: Literal["on", "off"]) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        lifespan=lifespan,
        loop="threepigs.server.connections:new_loop",
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        http="httptools",
        ws="websockets-sansio",
        ws_max_size=app.state.meters.limits.message_bytes,
        # A compressor for each socket would cost more memory than all else that it needs.
        ws_per_message_deflate=False,
        timeout_keep_alive=30,
        timeout_graceful_shutdown=_GOODBYE_SECONDS,
    )
