"""The OpenAPI document, made from the routes' signatures and docstrings."""

import re
import sys
from functools import cache
from http import HTTPStatus
from inspect import getdoc, signature
from types import GenericAlias
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from starlette.responses import Response

from threepigs.api import ROUTES
from threepigs.api.answers import Position, Problem, Thinking
from threepigs.api.routes import Download, Route
from threepigs.engine import Json
from threepigs.server.routes import API
from threepigs.server.signatures import KEY_HEADER, wanted_by
from threepigs.tables.model.table import Table

_DESCRIPTION = """Tables of the Three Little Pigs board games. Seats count from 0.

Routes tagged `stable` keep working as described. Routes tagged `provisional`, fields described as
provisional, and the inside of views, events and socket messages may change in any release.

`/api/v1/tables/{id}/live` is a WebSocket: send `{"token"?, "since"?}` first, and receive the
position and then every later entry of the table's log. The manual lists its messages."""
_BEARER = {
    "type": "http",
    "scheme": "bearer",
    "description": "A table's, a device's or the owner's.",
}
_ALWAYS: dict[int | str, str] = {
    "4XX": "Refused; nothing was changed.",
    "503": "The database or the coach failed.",
}
_A_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


@cache
def document() -> Json:
    paths, schemas = dict[str, Json](), dict[str, Json]()
    for route in ROUTES:
        paths.setdefault(API + route.path, {})[route.method.lower()] = _operation(route, schemas)
    groups = {_group(it): getdoc(sys.modules[it.handler.__module__]) for it in ROUTES}
    return {
        "openapi": "3.1.0",
        "info": {"title": "threepigs", "version": "1", "description": _DESCRIPTION},
        "tags": [{"name": name, "description": words} for name, words in groups.items()],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": {"token": _BEARER}},
    }


def _group(route: Route) -> str:
    return route.handler.__module__.rpartition(".")[2].replace("_", " ")


def _operation(route: Route, schemas: Json) -> Json:
    def schema_of(shape: TypeAdapter[Any]) -> Json:
        where = "#/components/schemas/{model}"
        schema = shape.json_schema(ref_template=where, schema_generator=_Untitled)
        schemas.update(schema.pop("$defs", {}))
        return schema

    def content(kind: Any) -> Json:
        if kind is Download or (isinstance(kind, type) and issubclass(kind, Response)):
            media_type = getattr(kind, "media_type", "text/plain")
            return {media_type: {}} if media_type else {}
        # In a list, a shape is referred to by its name and not written out.
        listed: Any = GenericAlias(list, Position if kind is Table else kind)
        return (
            {"application/json": {"schema": schema_of(TypeAdapter(listed))["items"]}}
            if kind
            else {}
        )

    wanted, words = wanted_by(route.handler), str(getdoc(route.handler))
    answers: dict[int | str, tuple[str, Any]] = {
        route.status: (
            HTTPStatus(route.status).phrase,
            signature(route.handler).return_annotation,
        ),
        **{it: (why, Thinking if it == 202 else Problem) for it, why in route.otherwise.items()},
        **{status: (why, Problem) for status, why in _ALWAYS.items()},
    }
    operation = {
        "operationId": route.handler.__name__,
        "summary": re.split(r"\.(\s|$)", words)[0],
        "description": words,
        "tags": [_group(route), "stable" if route.is_stable else "provisional"],
        "parameters": [
            _parameter(route, *it) for it in schema_of(wanted.address)["properties"].items()
        ],
        "responses": {
            str(status): {"description": why, "content": content(kind)}
            for status, (why, kind) in answers.items()
        },
    }
    if "token" in wanted.names:
        operation["security"] = [{"token": []}, {}]
    if "text" in wanted.names:
        operation["requestBody"] = {"content": _A_FILE}
    elif wanted.body:
        body = {"application/json": {"schema": schema_of(wanted.body)}}
        operation["requestBody"] = {"required": True, "content": body}
    return operation


def _parameter(route: Route, name: str, schema: Json) -> Json:
    default = wanted_by(route.handler).names[name].default
    if name in route.pattern.groupindex:
        return {"name": name, "in": "path", "required": True, "schema": schema}
    if name == "key":
        return {"name": KEY_HEADER, "in": "header", "schema": schema}
    return {"name": name, "in": "query", "schema": {**schema, "default": default}}
