"""Every error as `{detail, code, params}`."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from threepigs.engine import BadOption, IllegalMove
from threepigs.engine.words import quoted
from threepigs.records import BadName, BadRecord
from threepigs.server.limits import TooMany
from threepigs.tables import database
from threepigs.tables.errors import (
    Conflict,
    Damaged,
    Forbidden,
    Invalid,
    Missing,
    Overworked,
    Refused,
    Stranger,
)

_STATUS = {
    Stranger: 401,
    Forbidden: 403,
    Missing: 404,
    Conflict: 409,
    Damaged: 410,
    Invalid: 422,
    Overworked: 503,
}
_NOT_JSON = 'The body must be a JSON object, sent with "Content-Type: application/json".'
_FRAMEWORK = {
    404: ("not_found", "There is nothing at this address."),
    405: ("bad_method", "This address does not take that method."),
}

_log = logging.getLogger(__name__)


def problem(
    status: int,
    code: str,
    detail: str,
    params: Mapping[str, Any] | None = None,
    headers: Mapping[str, str] | None = None,
) -> Response:
    # Escaped to ASCII, because what a client sent may hold half of a surrogate pair.
    body = json.dumps({"detail": detail, "code": code, "params": params or {}})
    return Response(body, status, headers, media_type="application/json")


def too_many(error: TooMany) -> Response:
    params = {"limit": error.limit, "seconds": error.seconds}
    return problem(429, "too_many", str(error), params, {"Retry-After": str(error.seconds)})


def explain_in(app: FastAPI) -> None:
    for kind in (
        Refused,
        TooMany,
        IllegalMove,
        BadOption,
        BadName,
        BadRecord,
        RequestValidationError,
        HTTPException,
        *database.FAILURES,
        Exception,
    ):
        app.add_exception_handler(kind, _explain)


async def _explain(_: Request, error: Exception) -> Response:
    return explained(error)


def explained(error: Exception) -> Response:
    match error:
        case Refused():
            headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, Stranger) else None
            return problem(_STATUS[type(error)], error.code, str(error), error.params, headers)
        case TooMany():
            return too_many(error)
        case IllegalMove():
            return problem(422, error.code, str(error), error.params)
        case BadOption():
            return problem(422, "bad_option", str(error))
        case BadName():
            return problem(422, "bad_name", str(error))
        case BadRecord(line=line, reason=reason):
            detail = reason if line is None else f"Line {line}: {reason}"
            return problem(422, "bad_record", detail, {"line": line, "reason": reason})
        case RequestValidationError():
            return _malformed(error.errors()[0])
        case HTTPException(status_code=status) if status in _FRAMEWORK:
            return problem(status, *_FRAMEWORK[status], headers=error.headers)
        case HTTPException(status_code=400):
            return problem(422, "bad_request", _NOT_JSON, {"field": None})
        case _ if isinstance(error, database.FAILURES):
            _log.error("The database failed: %s.", database.reason(error))
            return problem(503, "storage", "The server cannot use its database just now.")
    return problem(500, "server_error", "Something went wrong in the server.")


def _malformed(fault: Mapping[str, Any]) -> Response:
    field = ".".join(map(str, fault["loc"][1:]))
    if not field or fault["type"] == "json_invalid":
        return problem(422, "bad_request", _NOT_JSON, {"field": None})
    reason = fault["msg"][:1].lower() + fault["msg"][1:]
    return problem(422, "bad_request", f"{quoted(field)} is wrong: {reason}.", {"field": field})
