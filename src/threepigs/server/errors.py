"""Every error as an HTTP response of `{detail, code, params}`."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from threepigs.api.errors import EXPECTED, Answer, explained, problem
from threepigs.engine.words import quoted

_NOT_JSON = 'The body must be a JSON object, sent with "Content-Type: application/json".'
_FRAMEWORK = {
    400: problem(422, "bad_request", _NOT_JSON, field=None),
    404: problem(404, "not_found", "There is nothing at this address."),
    405: problem(405, "bad_method", "This address does not take that method."),
}


def response(answer: Answer, headers: Mapping[str, str] | None = None) -> Response:
    if answer.status == 401:
        headers = {"WWW-Authenticate": "Bearer"}
    elif answer.status in (202, 429):
        headers = {"Retry-After": str(answer.body.get("params", {}).get("seconds", 1))}
    # Escaped to ASCII, because what a client sent may hold half of a surrogate pair.
    return Response(json.dumps(answer.body), answer.status, headers, "application/json")


def explain_in(app: FastAPI) -> None:
    for kind in (*EXPECTED, ValidationError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _explain)


async def _explain(_: Request, error: Exception) -> Response:
    if isinstance(error, ValidationError | RequestValidationError):
        fault = error.errors()[0]
        # FastAPI's place for a fault begins with the part of the request.
        return response(_malformed(fault, fault["loc"][not isinstance(error, ValidationError) :]))
    if isinstance(error, HTTPException) and error.status_code in _FRAMEWORK:
        return response(_FRAMEWORK[error.status_code], error.headers)
    return response(explained(error))


def _malformed(fault: Mapping[str, Any], place: Sequence[object]) -> Answer:
    field = ".".join(map(str, place))
    if not field or fault["type"] == "json_invalid":
        return _FRAMEWORK[400]
    reason = fault["msg"][:1].lower() + fault["msg"][1:]
    return problem(422, "bad_request", f"{quoted(field)} is wrong: {reason}.", field=field)
