"""The API's `Site`: where other devices can reach this server, and the files that it has."""

from typing import TYPE_CHECKING

from threepigs.server import pages, qr
from threepigs.server.rules_page import rules_html

if TYPE_CHECKING:
    from threepigs.server.listening import Lan


class ServerSite:
    lan: "Lan"
    """Set by whatever puts the application on a port."""
    qr = staticmethod(qr.data_url)
    rules = staticmethod(rules_html)

    def __init__(self, public_url: str | None) -> None:
        self._public_url = public_url

    @property
    def address(self) -> str | None:
        return self._public_url or self.lan.url

    def has_board(self, game: str) -> bool:
        return (pages.WEB / "games" / game / "lesson.pigs").exists()

    def lesson(self, game: str) -> str:
        return (pages.WEB / "games" / game / "lesson.pigs").read_text("utf-8")
