"""A chance of winning through a game, drawn in characters."""

from collections.abc import Iterator, Mapping, Sequence

from rich.text import Text

_BLOCKS, _PLAIN_BLOCKS = " ▁▂▃▄▅▆▇█", " ..:::###"
_LINES, _PLAIN_LINES = "│└─┄", "|+-."
_MARGIN = len("100% |")


def graph(
    chances: Sequence[float],
    marks: Mapping[int, str],
    *,
    width: int,
    height: int,
    colour: str,
    encoding: str,
) -> Iterator[Text]:
    """Its lines. `marks` has a character for the axis under some of the chances, by position.

    An odd `height` puts the middle row, which is ruled and labelled, at exactly a half.
    """
    plain = not _can_write(_BLOCKS + _LINES, encoding)
    blocks = _PLAIN_BLOCKS if plain else _BLOCKS
    upright, corner, ground, rule = tuple(_PLAIN_LINES if plain else _LINES)
    columns, steps = max(2, width - _MARGIN), len(blocks) - 1
    # Each column shows the last chance of its stretch, and so the last column shows the result.
    shown = [-(-(column + 1) * len(chances) // columns) - 1 for column in range(columns)]
    levels = [round(chances[position] * height * steps) for position in shown]
    for row in reversed(range(height)):
        label = {height // 2: "50%", height - 1: "100%"}.get(row, "")
        line = Text.assemble((f"{label:>4} {upright}", "dim"))
        for level in levels:
            if (filled := min(steps, level - row * steps)) > 0:
                line.append(blocks[filled], colour)
            else:
                line.append(rule if row == height // 2 else " ", "dim")
        line.rstrip()
        yield line
    placed = _placed(marks, shown)
    axis = (Text(placed[n], "bold") if n in placed else Text(ground, "dim") for n in range(columns))
    yield Text.assemble((f"  0% {corner}", "dim"), *axis)


def _placed(marks: Mapping[int, str], shown: Sequence[int]) -> dict[int, str]:
    """Marks by column, in order, moved aside where they would share one."""
    placed, free = {}, 0
    for number, (position, mark) in enumerate(sorted(marks.items())):
        column = next(column for column, it in enumerate(shown) if it >= position)
        column = min(max(column, free), len(shown) - len(marks) + number)
        placed[column], free = mark, column + 1
    return placed


def _can_write(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeError:
        return False
    return True
