"""Answering an HTTP request with a function of `threepigs.api`."""

import asyncio
import json
import re
from contextlib import suppress

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

from threepigs.api import Context
from threepigs.api.routes import Download, find
from threepigs.decoding import text_of
from threepigs.engine import Json
from threepigs.server.errors import TooLarge
from threepigs.server.json_text import written
from threepigs.server.limits import ClientLimiter, Limits
from threepigs.server.signatures import KEY_HEADER, Wanted, wanted_by

API = "/api/v1"

_JSON_TYPE = re.compile(r"application/([\w.-]+\+)?json\s*(;|$)", re.IGNORECASE)


def context_of(connection: HTTPConnection) -> Context:
    state = connection.app.state
    return Context(state.service, state.site, ClientLimiter(state.meters, connection.scope))


class Api:
    """All the routes, as one endpoint."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        route, parts = find(request.method, scope["path"].removeprefix(API))
        scope["endpoint"] = route.handler
        with suppress(ClientDisconnect):
            given = await _arguments(request, wanted_by(route.handler), parts)
            answer = await route.handler(context_of(request), **given)
            await _response(answer, route.status)(scope, receive, send)


async def _arguments(request: Request, wanted: Wanted, parts: Json) -> Json:
    limits: Limits = request.app.state.meters.limits
    query = request.query_params if request.scope["query_string"] else {}
    key = {"key": request.headers.get(KEY_HEADER)} if "key" in wanted.names else {}
    given = wanted.address.validate_python({**query, **parts, **key})
    if "request" in wanted.names:
        given["request"] = request
    if "token" in wanted.names:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        given["token"] = token.strip() or None if scheme.lower() == "bearer" else None
    if "text" in wanted.names:
        given["text"] = await asyncio.to_thread(text_of, await _body(request, limits.record_bytes))
    if wanted.body:
        sent = await _body(request, limits.body_bytes)
        given |= wanted.body.validate_python(_json_in(request, sent))
    return given


async def _body(request: Request, limit: int) -> bytes:
    """One that is too large is refused before it is read, or as soon as it proves to be."""
    if int(request.headers.get("content-length", 0)) > limit:
        raise TooLarge(limit)
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise TooLarge(limit)
    return bytes(body)


def _json_in(request: Request, body: bytes) -> object:
    """`None` unless it is sent as JSON, which another site's form cannot do."""
    if _JSON_TYPE.match(request.headers.get("content-type", "")):
        with suppress(ValueError, RecursionError):
            return json.loads(body)
    return None


def _response(answer: object, status: int) -> Response:
    if isinstance(answer, Response):
        return answer
    if isinstance(answer, Download):
        saved_as = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
        return PlainTextResponse(answer.text, headers=saved_as)
    content = b"" if answer is None else written(answer)
    return Response(content, status, media_type="application/json")
