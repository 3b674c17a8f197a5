"""A table's `Feed` over a WebSocket, within the limits on sockets and messages."""

import asyncio
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, Field, TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from threepigs.api.errors import CLOSE_CODES, explained
from threepigs.api.feed import Feed
from threepigs.engine import Json
from threepigs.server.json_text import written
from threepigs.server.limits import Meters, client_of
from threepigs.server.routes import context_of
from threepigs.tables.errors import Refused, StoreFailed, TooMany

_HELLO_SECONDS = 10


class _Message(BaseModel, strict=True, extra="forbid"):
    pass


class _Hello(_Message):
    token: str | None = None
    since: int | None = Field(None, ge=0)


class _Ping(_Message):
    type: Literal["ping"]


class _React(_Message):
    type: Literal["react"]
    reaction: Literal["cheer", "laugh", "wow", "oops", "love"]
    seat: int


class _Cue(_Message):
    type: Literal["cue"]
    seat: int
    seq: int = Field(ge=0, le=10**9)
    step: int = Field(ge=0, le=1000)


_MESSAGE: TypeAdapter[_Message] = TypeAdapter(_Ping | _React | _Cue)


async def live(socket: WebSocket) -> None:
    meters: Meters = socket.app.state.meters
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            with meters.client_sockets.holding(client_of(socket.scope)):
                await _serve(socket, socket.path_params["id"], meters)
        except (ValidationError, TimeoutError):
            await socket.close(4400, 'The first message must be {"token"?, "since"?}.')
        except (Refused, StoreFailed) as error:
            status, body = explained(error)
            await socket.close(CLOSE_CODES[status], body["detail"])


async def _serve(socket: WebSocket, table_id: str, meters: Meters) -> None:
    async def send(message: Json) -> None:
        await socket.send_text(written(message).decode())

    hello = _Hello.model_validate_json(await asyncio.wait_for(_next(socket), _HELLO_SECONDS))
    feed = Feed(context_of(socket), table_id, hello.token, hello.since)
    is_player = await feed.check_token()
    # Counted apart, so that a crowd of watchers cannot keep a player out.
    with meters.table_sockets.holding((table_id, is_player)):
        listening = asyncio.create_task(_listen(socket, feed, meters))
        listening.add_done_callback(lambda _: feed.end())
        try:
            # As a task, it is woken directly and not through every layer of the framework.
            await asyncio.create_task(feed.run(send))
        finally:
            listening.cancel()
        if refusal := await listening:
            raise refusal


async def _listen(socket: WebSocket, feed: Feed, meters: Meters) -> TooMany | None:
    """Passes on what the client says until it leaves, or says too much."""
    try:
        while True:
            text = await _next(socket)
            meters.allowances["requests_per_minute"].spend(client_of(socket.scope))
            try:
                feed.hear(_MESSAGE.validate_json(text).model_dump())
            except ValidationError:
                feed.refuse("bad_request", "That is not a ping, a reaction or a cue.")
    except WebSocketDisconnect:
        return None
    except TooMany as refusal:
        return refusal


async def _next(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""
