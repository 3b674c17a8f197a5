"""A refusal as a request's answer, or as a socket's close code."""

import logging
from typing import Any, NamedTuple

from threepigs.api.routes import NoRoute
from threepigs.engine import BadOption, BadPosition, IllegalMove, Json
from threepigs.records import BadName, BadRecord
from threepigs.tables import errors
from threepigs.tables.errors import Refused, StoreFailed
from threepigs.tables.thinking.coaching import StillThinking

EXPECTED = (
    Refused,
    StillThinking,
    IllegalMove,
    BadOption,
    BadName,
    BadRecord,
    StoreFailed,
    NoRoute,
)
"""Any other error is a fault of ours."""

_STATUS = {
    errors.Unauthorized: 401,
    errors.Forbidden: 403,
    errors.Missing: 404,
    errors.Conflict: 409,
    errors.Damaged: 410,
    errors.Invalid: 422,
    errors.TooMany: 429,
    errors.CoachFailed: 503,
}
CLOSE_CODES = {401: 4401, 404: 4404, 410: 4404, 429: 4429, 503: 1013}
"""By the status that a request would get."""

_log = logging.getLogger(__name__)


class Answer(NamedTuple):
    status: int
    body: Json


def problem(status: int, code: str, detail: str, /, **params: Any) -> Answer:
    return Answer(status, {"detail": detail, "code": code, "params": params})


def explained(error: Exception) -> Answer:
    match error:
        case StillThinking():
            return Answer(
                202, {"status": "thinking", **({"done": error.done} if error.done else {})}
            )
        case Refused():
            return problem(_STATUS[type(error)], error.code, str(error), **error.params)
        case IllegalMove():
            return problem(422, error.code, str(error), **error.params)
        case BadPosition():
            return problem(422, error.code or "bad_position", str(error), **error.params)
        case BadOption():
            return problem(422, "bad_option", str(error))
        case BadName():
            return problem(422, "bad_name", str(error))
        case BadRecord(line=line, reason=reason):
            detail = reason if line is None else f"Line {line}: {reason}"
            return problem(422, "bad_record", detail, line=line, reason=reason)
        case NoRoute(args=()):
            return problem(404, "not_found", "There is nothing at this address.")
        case NoRoute():
            return problem(405, "bad_method", "This address does not take that method.")
        case StoreFailed():
            _log.error("The database failed: %s.", error)
            return problem(503, "storage", "The server cannot use its database just now.")
    return problem(500, "server_error", "Something went wrong in the server.")
