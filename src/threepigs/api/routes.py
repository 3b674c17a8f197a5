"""The list of routes, what each is handed, and finding the one for an address."""

import re
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping
from typing import Any, NamedTuple, Protocol, TypeVar

from threepigs.tables.service import TableService

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Any]])


class Site(Protocol):
    """What depends on where the pages are served from."""

    @property
    def address(self) -> str | None:
        """Where other devices can reach the tables, if they can."""

    def qr(self, link: str) -> str:
        """A QR code, as a `data:` URL."""

    def has_board(self, game: str) -> bool: ...

    def rules(self, game: str) -> str:
        """A rulebook, as HTML."""

    def lesson(self, game: str) -> str:
        """The `lesson.pigs` of a game that has a board."""


class Limiter:
    """One client's limits. This one sets none; a server's refuses by raising."""

    def spend(self, limit: str, by: Hashable = None) -> None:
        """Count one more against the client, or against `by`."""

    def refund(self, limit: str) -> None: ...

    def check_names(self, names: Iterable[str | None]) -> None: ...


class Context(NamedTuple):
    service: TableService
    site: Site
    limiter: Limiter = Limiter()


class Download(NamedTuple):
    """An answer that is a text file."""

    name: str
    text: str


class Route(NamedTuple):
    """The handler's signature says what the route takes and gives, and its docstring what it does.

    After the context, `token` is the bearer token, `key` the `Idempotency-Key`, and `text` a file
    sent as the body. Keyword-only parameters are the fields of a JSON body. Any other is a `{part}`
    of the path, or in the query.
    """

    method: str
    path: str
    handler: Callable[..., Awaitable[Any]]
    status: int
    is_stable: bool
    otherwise: Mapping[int, str]
    """When it answers with other statuses."""
    pattern: re.Pattern[str]


class NoRoute(Exception):
    """Its arguments are the methods that the address does take."""


ROUTES: list[Route] = []


def route(
    address: str, status: int = 200, stable: bool = False, otherwise: Mapping[int, str] = {}
) -> Callable[[Handler], Handler]:
    def add(handler: Handler) -> Handler:
        method, path = address.split()
        pattern = re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>[^/]+)", re.escape(path)))
        ROUTES.append(Route(method, path, handler, status, stable, otherwise, pattern))
        return handler

    return add


def find(method: str, path: str) -> tuple[Route, dict[str, str]]:
    """The route, and the path's parts. Raises `NoRoute`."""
    for it in ROUTES:
        if it.method == method and (found := it.pattern.fullmatch(path)):
            return it, found.groupdict()
    raise NoRoute(*(it.method for it in ROUTES if it.pattern.fullmatch(path)))
