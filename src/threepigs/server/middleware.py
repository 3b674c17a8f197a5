"""What every request and every response passes through."""

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from threepigs.api.errors import Answer, explained, problem
from threepigs.server.allowed_hosts import AllowedHosts
from threepigs.server.errors import response
from threepigs.server.limits import Meters, client_of
from threepigs.tables.errors import TooMany

_SAFETY = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
        " form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # With "no-referrer", some browsers send our own pages' requests with "Origin: null".
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_RAW_SAFETY = {name.lower().encode(): value.encode() for name, value in _SAFETY.items()}


class SafetyHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = dict(message["headers"])
                missing = [header for header in _RAW_SAFETY.items() if header[0] not in own]
                message["headers"] = [*message["headers"], *missing]
            await send(message)

        await self._app(scope, receive, send_safely if scope["type"] == "http" else send)


class Compression:
    """Only for GET. Other answers may hold a secret, which their compressed size could betray."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._compressed = GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_read = scope.get("method") in ("GET", "HEAD")
        await (self._compressed if is_read else self._app)(scope, receive, send)


class Admission:
    """Turns away a client that asks too often, and any page that is not ours."""

    def __init__(self, app: ASGIApp, hosts: AllowedHosts, meters: Meters) -> None:
        self._app = app
        self._hosts = hosts
        self._meters = meters

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else await self._refusal(scope)
        await (response(refusal) if refusal else self._app)(scope, receive, send)

    async def _refusal(self, scope: Scope) -> Answer | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        # These come first, or another site's page could use up its visitor's allowance.
        if not await self._hosts.has_host(host):
            detail = "This server does not go by that name; its owner can add it as --public-url."
            return problem(403, "bad_host", detail)
        if origin is not None and not self._hosts.has_origin(origin.lower(), host):
            return problem(403, "bad_origin", "Pages from other sites may not use this server.")
        try:
            self._meters.allowances["requests_per_minute"].spend(client_of(scope))
        except TooMany as error:
            return explained(error)
        return None
