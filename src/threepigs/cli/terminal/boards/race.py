"""The race game in the terminal."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from threepigs.engine import Json
from threepigs.engine.words import listed

HELP = (
    ("Enter", "roll, spin, or play the only move there is"),
    ("2, take from 2", "take a piece from player 2"),
)

_SQUARES = {
    "mother": ("HOME", "bold magenta"),
    "straw": ("straw", "yellow"),
    "sticks": ("stick", "cyan"),
    "bricks": ("brick", "red"),
    "wolf": ("WOLF", "bold"),
    "gate": ("GATE", "bold green"),
    "lane": ("lane", "green"),
    "middle": ("SAFE", "bold green"),
}
_TEXTURES = {"straw": '"', "sticks": "=", "bricks": "#"}
_SQUARE, _MOST_ACROSS = 6, 12
"""The width of a square, and how many go on a line."""
_LAP, _TO_THE_LANE = "> HOME", "With three houses, from the GATE > "
_LONGEST_NAME, _BESIDE_A_NAME = 32, 34


def draw(view: Json, names: Sequence[str], width: int) -> RenderableType:
    loop = [(picture, "loop", n) for n, picture in enumerate(view["track"])]
    lane = [("lane", "lane", n) for n in range(view["lane"])] + [("middle", "middle", 0)]
    lines: list[Text] = []
    across = max(1, min(_MOST_ACROSS, (width - len(_LAP)) // _SQUARE))
    for first in range(0, len(loop), across):
        after = _LAP if first + across >= len(loop) else ">"
        lines += _stretch(view, loop[first : first + across], after=after)
    if width >= len(_TO_THE_LANE) + _SQUARE * len(lane):
        lines += _stretch(view, lane, before=_TO_THE_LANE)
    else:
        lines += [Text(_TO_THE_LANE, "dim"), *_stretch(view, lane)]
    return Group(*lines, _houses(view, names, width))


def prompt(view: Json, actions: Sequence[Json], width: int) -> str:
    if len(actions) == 1:
        return f"Press Enter to {actions[0]['move']}."
    seats = listed((str(action["seat"] + 1) for action in actions), "or")
    return f"Whose {view['spinner']} will you take? Type {seats}."


def expand(words: list[str], view: Json, actions: Sequence[Json]) -> list[str]:
    match words:
        case [seat] | ["take" | "from", seat] if view["phase"] == "take" and seat.isdigit():
            return [f"take from {seat}"]
    return [" ".join(words)]


def describe(action: Json, view: Json, names: Sequence[str]) -> str:
    if action["kind"] == "take":
        return f"take {names[action['seat']]}'s {view['spinner']}"
    return str(action["move"])


def _stretch(
    view: Json, squares: Sequence[tuple[str, str, int]], before: str = "", after: str = ""
) -> Iterator[Text]:
    """A line of squares, with the number of each pig under the one that it is on."""
    pictures, pigs = Text(), Text(" " * len(before))
    pictures.append(before, "dim")
    for picture, area, square in squares:
        word, style = _SQUARES[picture]
        pictures.append(f"{word:<{_SQUARE}}", style)
        here = "".join(
            str(seat + 1)
            for seat, pig in enumerate(view["pigs"])
            if pig["place"] == {"area": area, "square": square}
        )
        marker = f"^{here}" if here else ""
        pigs.append(marker, "bold reverse")
        pigs.append(" " * (_SQUARE - len(marker)))
    pictures.append(after, "dim")
    yield from (pictures, pigs)


def _houses(view: Json, names: Sequence[str], width: int) -> Table:
    houses = Table.grid(padding=(0, 2))
    room = min(_LONGEST_NAME, max(1, width - _BESIDE_A_NAME))
    houses.add_column(max_width=room, overflow="ellipsis", no_wrap=True)
    houses.add_row("", *_TEXTURES, style="dim")
    for seat, pig in enumerate(view["pigs"]):
        style = "bold" if seat == view["turn"] and not view["over"] else ""
        houses.add_row(
            Text(f"{seat + 1}. {names[seat]}", style),
            *(_house(material, count) for material, count in pig["pieces"].items()),
            f"{pig['steps_left']} to go" if pig["steps_left"] else "",
        )
    return houses


def _house(material: str, pieces: int) -> Text:
    texture, colour = _TEXTURES[material] * 2, _SQUARES[material][1]
    halves = (f"[{texture}", f"{texture}]")
    return Text.assemble(
        *((half, colour) if n < pieces else ("...", "dim") for n, half in enumerate(halves))
    )
