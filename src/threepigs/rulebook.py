"""The manual's rules pages, which the terminal and the browser also show."""

from pathlib import Path

from threepigs.games import rules_of

_PACKAGE = Path(__file__).resolve().parent


def folder() -> Path:
    """Where the pages and their pictures are: in the package, or else in a checkout's manual."""
    installed = _PACKAGE / "rulebooks"
    return installed if installed.is_dir() else _PACKAGE.parents[1] / "docs" / "rules"


def text(game: str) -> str:
    """A game's rules as Markdown. An unknown game raises `BadOption`."""
    page = folder() / f"{rules_of(game).name}.md"
    if not page.exists():
        return f"The {game} game has no rules page yet.\n"
    return page.read_text(encoding="utf-8")
