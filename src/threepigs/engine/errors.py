"""The ways the rules say no."""

from typing import Any


class BadOption(ValueError):
    """An unknown game, bot or option, or a value that an option does not allow."""


class BadPosition(BadOption):
    """A line that is no position, or an impossible one. `code` and `params` are provisional."""

    def __init__(self, message: str, code: str = "", params: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.params = params or {}


class Refusal:
    """Why a move cannot be played: a message code, and the parameters its words need."""

    __slots__ = ("code", "params")

    def __init__(self, code: str, **params: Any) -> None:
        self.code = code
        self.params = params

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Refusal) and (self.code, self.params) == (other.code, other.params)

    def __hash__(self) -> int:
        return hash((self.code, *self.params.values()))

    def view(self) -> dict[str, Any]:
        return {"code": self.code, "params": self.params}


class IllegalMove(ValueError):
    """A move the position does not allow. `str()` gives the reason in English.

    `code` and `params` give the same reason as data, and are provisional.
    """

    def __init__(self, message: str, code: str = "", params: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.params = params or {}
