"""A rulebook as HTML for families: the rules, without the names of options or any notation."""

import re
from pathlib import PurePosixPath

from markdown_it import MarkdownIt
from markdown_it.token import Token

from threepigs import rulebook

PICTURES = "/rules/pictures"

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")

# The manual sets all notation, and the names of options, as code.
_REFERENCE = re.compile(
    r"^## (Options|Writing moves down)\n.*?(?=^## |\Z)", re.MULTILINE | re.DOTALL
)
_DIAGRAM = re.compile(r"(?:(?<=\.) [^.\n]*:)?\n(?:\n {4}.*)+")
_PLACE = re.compile(r"\sat\s`[^`]*`")
_EXAMPLE = re.compile(r":\s[^.:`]*`[^.]*")
_SENTENCE = re.compile(r"[^.]*`[^.]*\.?")


def rules_html(game: str) -> str:
    tokens = _markdown.parse(_without_notation(rulebook.text(game)))
    for token in tokens:
        # The content security policy forbids the inline style that aligns a table's cell.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).replace("text-align:", "align-")
        if token.children:
            token.children = _for_the_browser(token.children)
    return str(_markdown.renderer.render(tokens, _markdown.options, {}))


def _without_notation(manual: str) -> str:
    blocks = _DIAGRAM.sub("", _REFERENCE.sub("", manual)).split("\n\n")
    return "\n\n".join(_table(it) if it.startswith("|") else _prose(it) for it in blocks)


def _table(block: str) -> str:
    rows = [line.strip("|").split("|") for line in block.splitlines()]
    columns = [column for column in zip(*rows, strict=True) if "`" not in "".join(column)]
    return "\n".join(f"|{'|'.join(row)}|" for row in zip(*columns, strict=True))


def _prose(block: str) -> str:
    """A sentence loses "at `d4`", or an example after its colon. If that is not enough, it goes."""
    return _SENTENCE.sub("", _EXAMPLE.sub("", _PLACE.sub("", block)))


def _for_the_browser(inline: list[Token]) -> list[Token]:
    """Pictures come from this server, and links into the manual, which is not here, are text."""
    kept, leads_outside = [], False
    for token in inline:
        if token.type == "image":
            token.attrs["src"] = f"{PICTURES}/{PurePosixPath(str(token.attrs['src'])).name}"
        elif token.type == "link_open":
            leads_outside = str(token.attrs["href"]).startswith(("https://", "http://"))
        if leads_outside or token.type not in ("link_open", "link_close"):
            kept.append(token)
    return kept
