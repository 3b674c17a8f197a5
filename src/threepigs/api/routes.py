"""The list of routes, and what each is handed."""

from collections.abc import Awaitable, Callable, Hashable, Iterable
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
    """A handler takes the context and then, by name, the path's `{parts}`, any `token`, and the
    fields of the body or query."""

    method: str
    path: str
    handler: Callable[..., Awaitable[Any]]
    status: int
    is_stable: bool


ROUTES: list[Route] = []


def route(address: str, status: int = 200, stable: bool = False) -> Callable[[Handler], Handler]:
    def add(handler: Handler) -> Handler:
        method, path = address.split()
        ROUTES.append(Route(method, path, handler, status, stable))
        return handler

    return add
