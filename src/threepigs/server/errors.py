"""Every error as an HTTP response of `{detail, code, params}`."""

import json

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from threepigs.api.errors import EXPECTED, Answer, explained, problem
from threepigs.api.routes import NoRoute
from threepigs.engine.words import quoted

_NOT_JSON = 'The body must be a JSON object, sent with "Content-Type: application/json".'


class TooLarge(Exception):
    """Its argument is the limit, in bytes."""


def response(answer: Answer) -> Response:
    headers = {}
    if answer.status == 401:
        headers = {"WWW-Authenticate": "Bearer"}
    elif answer.status in (202, 429):
        headers = {"Retry-After": str(answer.body.get("params", {}).get("seconds", 1))}
    # Escaped to ASCII, because what a client sent may hold half of a surrogate pair.
    return Response(json.dumps(answer.body), answer.status, headers, "application/json")


async def _explain(_: Request, error: Exception) -> Response:
    match error:
        case ValidationError():
            return response(_malformed(error))
        case TooLarge(args=[limit]):
            detail = f"This address takes at most {limit:,} bytes."
            return response(problem(413, "too_large", detail, limit=limit))
        case HTTPException():
            error = NoRoute("GET", "HEAD") if error.status_code == 405 else NoRoute()
    answer = response(explained(error))
    if answer.status_code == 405:
        answer.headers["Allow"] = ", ".join(error.args)
    return answer


def _malformed(error: ValidationError) -> Answer:
    fault = error.errors()[0]
    if not (field := ".".join(map(str, fault["loc"]))):
        return problem(422, "bad_request", _NOT_JSON, field=None)
    reason = fault["msg"][:1].lower() + fault["msg"][1:]
    return problem(422, "bad_request", f"{quoted(field)} is wrong: {reason}.", field=field)


HANDLERS = dict.fromkeys((*EXPECTED, ValidationError, TooLarge, HTTPException, Exception), _explain)
