"""Games as rows of a CSV file. Whole columns are spelled at once, to keep up with a kernel."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from threepigs.engine.words import printable
from threepigs.lab.played import Games, Numbers

_Cells: TypeAlias = NDArray[np.uint8]
"""A column for each game and a row for each byte of its cell, padded with zeros."""

_FORMULA_SIGNS = ("=", "+", "-", "@")


def rows(games: Games, numbers: range, bots: Sequence[str]) -> bytes:
    """These games' lines, after the headings if they are the first. `bots` names the bots."""
    columns = dict(_columns(games, numbers, bots))
    comma = np.full((1, len(numbers)), ord(","), np.uint8)
    table = np.concatenate([part for cells in columns.values() for part in (cells, comma)])
    table[-1] = ord("\n")
    lines = table.T.tobytes().translate(None, b"\0")
    if numbers.start:
        return lines
    # Without the mark, Excel reads UTF-8 as an old code page.
    mark = b"" if all(map(str.isascii, bots)) else BOM_UTF8
    return mark + ",".join(columns).encode() + b"\n" + lines


def _columns(games: Games, numbers: range, bots: Sequence[str]) -> Iterator[tuple[str, _Cells]]:
    yield "game", _digits(np.arange(numbers.start, numbers.stop) + 1)
    yield from _seats("bot", (_words(row, bots) for row in games.bots))
    if games.pig_names:
        yield from _seats("pig", (_words(row, games.pig_names) for row in games.pigs))
    yield from _seats("score", map(_digits, games.scores))
    yield from _seats("won", map(_digits, games.won))
    yield "moves", _digits(games.moves)
    yield "turns", _digits(games.turns)


def _seats(heading: str, columns: Iterable[_Cells]) -> Iterator[tuple[str, _Cells]]:
    return ((f"{heading}_{seat}", cells) for seat, cells in enumerate(columns, start=1))


def _digits(values: Numbers) -> _Cells:
    rest = np.abs(values)
    cells = np.zeros((1 + len(str(rest.max())), len(values)), np.uint8)
    cells[0, values < 0] = ord("-")
    for place in range(1, len(cells)):
        tens = rest // 10
        digit = rest - 10 * tens + ord("0")
        cells[-place] = digit if place == 1 else digit * (rest > 0)
        rest = tens
    return cells


def _words(places: Numbers, words: Sequence[str]) -> _Cells:
    spelled = np.array([_cell(word).encode() for word in words])
    return spelled.view(np.uint8).reshape(len(words), -1).T.take(places, axis=1)


def _cell(text: str) -> str:
    """Text that a spreadsheet shows as it is, and never runs as a formula."""
    text = printable(text)
    if text.lstrip().startswith(_FORMULA_SIGNS):
        text = f"'{text}"
    if any(sign in text for sign in ',;"'):
        return '"' + text.replace('"', '""') + '"'
    return text
