"""The application, put together."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from starlette.applications import Starlette
from starlette.routing import Route, WebSocketRoute
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from threepigs.server import errors, pages, serving, sockets  # noqa: F401 (it adds routes)
from threepigs.server.allowed_hosts import AllowedHosts, public_origin
from threepigs.server.hosting import Hosting
from threepigs.server.limits import Limits, Meters
from threepigs.server.metrics import Timing, registry_of
from threepigs.server.middleware import Admission, Compression, SafetyHeaders
from threepigs.server.routes import API, Api
from threepigs.server.site import ServerSite


def create_app(
    data_dir: Path | str,
    db_url: str | None = None,
    *,
    public_url: str | None = None,
    hosts: Sequence[str] = (),
    proxies: Sequence[str] = (),
    limits: Limits | None = None,
    bots: Sequence[str] = (),
    _rng: Random | None = None,
) -> Starlette:
    """An application that can be run once. Raises `CannotOpen` for a bad folder or database.

    `hosts` are further names that it answers to, and `proxies` are the addresses and networks
    whose `X-Forwarded-For` it believes. `bots` names installed bots to offer at tables; one that
    cannot be loaded raises `BadOption`.
    """
    public_url = None if public_url is None else public_origin(public_url)
    meters = Meters(limits or Limits())
    hosting = Hosting(Path(data_dir), db_url, bots, _rng)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        try:
            async with hosting.upkeep(), hosting.service.running():
                yield
        finally:
            hosting.close()

    routes = [
        Route(API + "/{path:path}", Api()),
        WebSocketRoute(API + "/tables/{id}/live", sockets.live),
        *pages.routes(),
    ]
    app = Starlette(routes=routes, exception_handlers=errors.HANDLERS, lifespan=lifespan)
    app.state.hosting, app.state.service, app.state.meters = hosting, hosting.service, meters
    app.state.registry = registry_of(hosting, meters)
    app.state.site = ServerSite(public_url)
    app.add_middleware(Admission, AllowedHosts(public_url, hosts), meters)
    app.add_middleware(Compression)
    app.add_middleware(SafetyHeaders)
    app.add_middleware(Timing, app.state.registry)
    if proxies:
        app.add_middleware(ProxyHeadersMiddleware, list(proxies))
    return app
