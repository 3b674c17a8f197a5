"""The functions of `threepigs.api` as HTTP routes, each with the shapes that FastAPI checks."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, FastAPI, Header, Query, Request, Response
from fastapi.requests import HTTPConnection
from fastapi.responses import JSONResponse, PlainTextResponse
from fastapi.routing import APIRoute
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, create_model

from threepigs.api import ROUTES, Context, playing
from threepigs.api.routes import Download, Route
from threepigs.decoding import text_of
from threepigs.server.json_text import written
from threepigs.server.limits import ClientLimiter
from threepigs.server.schemas import answers, bodies
from threepigs.server.schemas.answers import PROBLEMS, PROBLEMS_BESIDE_A_FILE, Position

API = "/api/v1"

_bearer = HTTPBearer(auto_error=False, description="A table's token, or the owner's key.")
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
_A_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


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
    "read_position": _Shape(answers.ReadPosition, bodies.TypedPosition),
    "get_analysis": _Shape(answers.Analysis, bodies.TypedPosition, answers.COACH_PROBLEMS),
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
    "knock": _Shape(answers.SeatTaken),
    "admit": _Shape(Position, bodies.Admission),
    "refuse": _Shape(None, bodies.Admission),
    "list_knocks": _Shape(list[answers.Knock]),
    "get_place": _Shape(answers.Place),
    "become_owner": _Shape(answers.OwnerKey, bodies.Code),
    "list_tables": _Shape(list[answers.Summary]),
    "get_summary": _Shape(answers.Summary),
    "get_move": _Shape(answers.PastMove),
    "get_record": _Shape(None, None, PROBLEMS_BESIDE_A_FILE),
    "open_record": _Shape(answers.NewTable),
    "list_exports": _Shape(list[str]),
    "export_table": _Shape(answers.Export),
    "import_table": _Shape(answers.Imported),
    "branch": _Shape(answers.NewTable, bodies.BranchWanted),
    "delete_table": _Shape(None),
    "list_pigs": _Shape(list[answers.OwnPig]),
    "make_pig": _Shape(answers.OwnPig, bodies.PigChoices),
    "change_pig": _Shape(answers.OwnPig, bodies.PigChoices),
    "delete_pig": _Shape(None),
    "adopt_pig": _Shape(answers.OwnPig),
    "export_pigs": _Shape(list[answers.ExportedPig]),
    "move_house": _Shape(answers.OwnPig, bodies.Plot),
    "import_pig": _Shape(answers.Imported),
}
_KEY = "idempotency-key"
_CHECKED_AS = {
    "key": Annotated[
        str | None,
        Header(alias=_KEY, min_length=16, description="Provisional. A secret for asking again."),
    ],
    "after": Annotated[str, Query(pattern="^[0-9a-f]{0,24}$")],
    "limit": Annotated[int, Query(ge=1, le=1000)],
    "offset": Annotated[int, Query(ge=0, le=10**9)],
}
_JSON_TYPE = re.compile(r"application/([\w.-]+\+)?json\s*(;|$)", re.IGNORECASE)


def context_of(connection: HTTPConnection) -> Context:
    state = connection.app.state
    return Context(state.service, state.site, ClientLimiter(state.meters, connection.scope))


def add_to(app: FastAPI) -> None:
    # Routes are tried in order, and moves are most of what is asked.
    for route in sorted(ROUTES, key=lambda it: it.handler is not playing.play_move):
        shape, wanted = _SHAPES[route.handler.__name__], signature(route.handler)
        is_download = wanted.return_annotation is Download
        is_upload = "text" in wanted.parameters
        app.router.add_api_route(
            API + route.path,
            _endpoint(route, shape.body),
            methods=[route.method],
            status_code=route.status,
            tags=["stable" if route.is_stable else "provisional"],
            description=route.handler.__doc__,
            response_model=shape.answer,
            response_class=PlainTextResponse if is_download else JSONResponse,
            responses={**PROBLEMS, **shape.problems},
            openapi_extra={"requestBody": {"content": _A_FILE}} if is_upload else None,
            route_class_override=_SelfChecking,
        )


class _SelfChecking(APIRoute):
    """A route that FastAPI documents, but whose endpoint reads the request for itself.

    FastAPI's reading costs more than the rules do, and with it the benchmark misses both its aims.
    """

    def get_route_handler(self) -> Any:
        return self.endpoint


def _endpoint(route: Route, body: type[BaseModel] | None) -> Any:
    wanted = signature(route.handler).parameters
    elsewhere = {"on", "text", "token", *(body.model_fields if body else ())}
    in_address = [
        it.replace(kind=it.KEYWORD_ONLY, annotation=_CHECKED_AS.get(name, it.annotation))
        for name, it in wanted.items()
        if name not in elsewhere and it.kind != it.VAR_KEYWORD
    ]
    fields: dict[str, Any] = {
        it.name: (it.annotation, ... if it.default is it.empty else it.default) for it in in_address
    }
    address = create_model("Address", **fields)

    async def endpoint(request: Request) -> Response:
        query = request.query_params if request.scope["query_string"] else {}
        key = {_KEY: request.headers.get(_KEY)} if "key" in wanted else {}
        given = address.model_validate({**query, **request.path_params, **key}).model_dump()
        if "token" in wanted:
            shown = await _bearer(request)
            given["token"] = shown and shown.credentials
        if body:
            given |= body.model_validate(await _json_in(request)).model_dump(exclude_unset=True)
        if "text" in wanted:
            given["text"] = await asyncio.to_thread(text_of, await request.body())
        answer = await route.handler(context_of(request), **given)
        if isinstance(answer, Download):
            saved_as = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
            return PlainTextResponse(answer.text, headers=saved_as)
        content = b"" if answer is None else written(answer)
        return Response(content, route.status, media_type="application/json")

    # The OpenAPI document is made from this signature.
    rest = {"body": body, "token": "token" in wanted and Bearer}
    others = [Parameter(it, Parameter.KEYWORD_ONLY, annotation=rest[it]) for it in rest if rest[it]]
    vars(endpoint)["__signature__"] = Signature([*in_address, *others])
    endpoint.__name__ = route.handler.__name__
    return endpoint


async def _json_in(request: Request) -> object:
    """`None` unless it is sent as JSON, which another site's form cannot do."""
    if _JSON_TYPE.match(request.headers.get("content-type", "")):
        with suppress(ValueError, RecursionError):
            return await request.json()
    return None
