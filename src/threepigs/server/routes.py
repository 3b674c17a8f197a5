"""The functions of `threepigs.api` as HTTP routes, each with the shapes that FastAPI checks."""

import asyncio
from collections.abc import Mapping
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, FastAPI, Query, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel
from pydantic_core import to_json

from threepigs.api import ROUTES, Context
from threepigs.api.routes import Download, Route
from threepigs.decoding import text_of
from threepigs.server.limits import ClientLimiter
from threepigs.server.schemas import answers, bodies
from threepigs.server.schemas.answers import PROBLEMS, PROBLEMS_BESIDE_A_FILE, Position

API = "/api/v1"

_bearer = HTTPBearer(auto_error=False, description="A table's token, or the owner's key.")
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]


class _Shape(NamedTuple):
    answer: Any
    body: type[BaseModel] | None = None
    problems: Mapping[int | str, dict[str, Any]] = {}


_SHAPES = {
    "create_table": _Shape(answers.NewTable, bodies.TableWanted),
    "get_position": _Shape(Position),
    "play_move": _Shape(Position, bodies.MoveWanted, answers.MOVE_PROBLEMS),
    "take_back": _Shape(Position, bodies.AtSeq),
    "finish": _Shape(Position, bodies.AtSeq),
    "rematch": _Shape(answers.TableFound),
    "get_hint": _Shape(answers.Hint, bodies.AtSeq, answers.COACH_PROBLEMS),
    "get_review": _Shape(answers.Review, None, answers.COACH_PROBLEMS),
    "list_games": _Shape(list[answers.GameOnOffer]),
    "get_rules": _Shape(answers.Rules),
    "get_lesson": _Shape(answers.Lesson),
    "get_coach": _Shape(answers.CoachStatus),
    "get_server": _Shape(answers.Whereabouts),
    "get_invitation": _Shape(answers.Invitation),
    "find_table": _Shape(answers.TableFound, bodies.Code),
    "take_seat": _Shape(answers.SeatTaken, bodies.Newcomer),
    "reseat": _Shape(Position, bodies.SeatWanted),
    "offer_seat": _Shape(answers.HandOver),
    "claim_seat": _Shape(answers.SeatTaken, bodies.Code),
    "become_owner": _Shape(answers.OwnerKey, bodies.Code),
    "list_tables": _Shape(list[answers.Summary]),
    "get_summary": _Shape(answers.Summary),
    "get_move": _Shape(answers.PastMove),
    "get_record": _Shape(None, None, PROBLEMS_BESIDE_A_FILE),
    "open_record": _Shape(answers.NewTable),
    "branch": _Shape(answers.NewTable, bodies.BranchWanted),
    "delete_table": _Shape(None),
}
_CHECKED_AS = {
    "token": Bearer,
    "limit": Annotated[int, Query(ge=1, le=1000)],
    "offset": Annotated[int, Query(ge=0, le=10**9)],
}
_A_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


def context_of(connection: HTTPConnection) -> Context:
    state = connection.app.state
    return Context(state.service, state.site, ClientLimiter(state.meters, connection.scope))


def add_to(app: FastAPI) -> None:
    for route in ROUTES:
        shape, wanted = _SHAPES[route.handler.__name__], signature(route.handler)
        is_download = wanted.return_annotation is Download
        is_upload = "text" in wanted.parameters
        app.add_api_route(
            API + route.path,
            _endpoint(route, shape.body, is_upload),
            methods=[route.method],
            status_code=route.status,
            tags=["stable" if route.is_stable else "provisional"],
            description=route.handler.__doc__,
            response_model=shape.answer,
            response_class=PlainTextResponse if is_download else JSONResponse,
            responses={**PROBLEMS, **shape.problems},
            openapi_extra={"requestBody": {"content": _A_FILE}} if is_upload else None,
        )


def _endpoint(route: Route, model: type[BaseModel] | None, is_upload: bool) -> Any:
    """FastAPI reads what to check from a signature: the handler's, with the body as one model."""

    async def endpoint(request: Request, body: BaseModel | None = None, **given: Any) -> Response:
        if given.get("token"):
            given["token"] = given["token"].credentials
        if body:
            given |= body.model_dump(exclude_unset=True)
        if is_upload:
            given["text"] = await asyncio.to_thread(text_of, await request.body())
        answer = await route.handler(context_of(request), **given)
        if isinstance(answer, Download):
            saved_as = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
            return PlainTextResponse(answer.text, headers=saved_as)
        content = b"" if answer is None else to_json(answer)
        return Response(content, route.status, media_type="application/json")

    added = {"request": Request, **({"body": model} if model else {})}
    elsewhere = {"on", "text", *(model.model_fields if model else ())}
    parameters = [Parameter(it, Parameter.KEYWORD_ONLY, annotation=added[it]) for it in added] + [
        it.replace(kind=it.KEYWORD_ONLY, annotation=_CHECKED_AS.get(it.name, it.annotation))
        for it in signature(route.handler).parameters.values()
        if it.name not in elsewhere and it.kind != it.VAR_KEYWORD
    ]
    vars(endpoint)["__signature__"] = Signature(parameters)
    endpoint.__name__ = route.handler.__name__
    return endpoint
