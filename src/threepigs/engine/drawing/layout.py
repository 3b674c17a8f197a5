"""Lines of styled text, and ways to lay them out. `print` ignores the styles."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from textwrap import wrap
from typing import NamedTuple, TypeAlias
from unicodedata import category, east_asian_width


class Span(NamedTuple):
    text: str
    style: str = ""
    """Words such as `bold`, `dim`, `reverse` and `red`."""


Line: TypeAlias = list[Span]


def styled(text: str, style: str = "") -> Line:
    return [Span(text, style)] if text else []


def joined(*parts: Line | str, gap: str = "") -> Line:
    line: Line = []
    for number, part in enumerate(parts):
        line += styled(gap if number else "") + (styled(part) if isinstance(part, str) else part)
    return line


def plain(line: Line) -> str:
    return "".join(span.text for span in line)


def columns(line: Line | str) -> int:
    """The room that it takes on a screen, where an accent takes none and 豚 takes two."""
    text = line if isinstance(line, str) else plain(line)
    if text.isascii():
        return len(text)
    shown = (it for it in text if category(it) not in ("Mn", "Me", "Cf"))
    return sum(2 if east_asian_width(it) in ("W", "F") else 1 for it in shown)


def shortened(text: str, width: int) -> str:
    if columns(text) <= width:
        return text
    while text and columns(f"{text}...") > width:
        text = text[:-1]
    return f"{text}..."


def padded(line: Line | str, width: int) -> Line:
    return joined(line, " " * (width - columns(line)))


def centred(line: Line, width: int) -> Line:
    return padded(joined(" " * ((width - columns(line)) // 2), line), width)


def wrapped(text: str, width: int) -> list[Line]:
    return [styled(line) for line in wrap(text, width, subsequent_indent="  ")]


def grid(rows: Iterable[Sequence[Line | str]], gap: int = 2) -> list[Line]:
    """Rows of equal length, with each column as wide as it needs."""
    rows = list(rows)
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    return [_trimmed(joined(*map(padded, row, widths), gap=" " * gap)) for row in rows]


def side_by_side(blocks: Iterable[Sequence[Line]], width: int, gap: int = 3) -> Iterator[Line]:
    """Blocks of lines with their last lines level, in as few rows as will fit."""
    rows: list[list[Sequence[Line]]] = []
    room = -1
    for block in blocks:
        needed = max(map(columns, block))
        if needed > room:
            rows.append([])
            room = width
        rows[-1].append(block[::-1])
        room -= needed + gap
    for row in rows:
        yield from reversed(grid(zip_longest(*row, fillvalue=""), gap))


def _trimmed(line: Line) -> Line:
    while line and line[-1].text.isspace():
        line = line[:-1]
    return line
