"""How a position of the team game is drawn, in text and as a picture."""

from collections.abc import Iterator, Sequence

from threepigs.engine.drawing import Drawing, figures
from threepigs.engine.drawing.layout import Line, grid, joined, padded, styled
from threepigs.engine.drawing.svg import PAPER, SAND, Scene, at, box, disc, words
from threepigs.engine.drawing.text import seat_label
from threepigs.engine.drawing.track import LABELS, PICTURES, on_the_ring
from threepigs.engine.track import MATERIALS
from threepigs.games.team.board import HUFFING_PLACES, PARTS, RING, WOLVES, held
from threepigs.games.team.state import TeamState

_TASKS = {
    "roll": "roll",
    "throw": "throw the dice",
    "keep": "keep a die",
    "add": "add a piece",
    "spin": "spin",
    "spinning": "stop the spinner",
}
_SQUARE = 6
_SIDE, _RADIUS, _WOOD = 340, 140, 56


def _lines(state: TeamState, names: Sequence[str], width: int) -> Iterator[Line]:
    across = len(RING) if width >= _SQUARE * len(RING) else len(RING) // 2
    for first in range(0, len(RING), across):
        labels = (LABELS.get(it, (".", "dim")) for it in RING[first : first + across])
        yield joined(*(padded(styled(*it), _SQUARE) for it in labels))
        is_here = first <= state.square < first + across
        yield joined(" " * _SQUARE * (state.square - first), styled("^pigs", "bold")) * is_here
    yield from grid(
        [styled(it, LABELS[it][1]), *(_part(state, it, part) for part in range(len(PARTS)))]
        for it in MATERIALS
    )
    path = "".join(_step(state, it) for it in range(state.game.start().to_go, -1, -1))
    yield joined(styled(path, "bold"), f" {state.to_go} to go")
    if state.dice:
        whose = "Dice" if state.phase == "keep" else "The wolf's die"
        yield styled(f"{whose}: {' '.join(map(str, state.dice))}", "bold")
    for seat in range(state.game.players):
        yield seat_label(seat, None if state.is_over else state.turn, names, width)


def _part(state: TeamState, material: str, part: int) -> Line:
    is_built = part < held(state.pieces, material)
    return styled(PARTS[part]) if is_built else styled("." * len(PARTS[part]), "dim")


def _step(state: TeamState, to_go: int) -> str:
    return (
        "W" if to_go == state.to_go else "~" if to_go in HUFFING_PLACES else "." if to_go else "^"
    )


def _picture(state: TeamState) -> Scene:
    shapes = [
        box(0, 0, _SIDE, _SIDE + _WOOD, figures.GRASS, rx=12),
        at(_SIDE / 2, _SIDE / 2, *_ring(state), *_houses(state)),
        at(24, _SIDE + _WOOD / 2, *_wolfs_path(state)),
    ]
    return Scene(_SIDE, _SIDE + _WOOD, shapes)


def _ring(state: TeamState) -> Iterator[str]:
    yield disc(0, 0, _RADIUS, "none", stroke=SAND, stroke_width=22)
    for square, kind in enumerate(RING):
        place = on_the_ring(square, len(RING), _RADIUS)
        yield at(*place, disc(0, 0, 19, PAPER), PICTURES.get(kind, ""))
    x, y = on_the_ring(state.square, len(RING), _RADIUS)
    yield at(x + 6, y + 9, figures.pig(state.turn))


def _houses(state: TeamState) -> Iterator[str]:
    for column, material in enumerate(MATERIALS):
        count, colour = held(state.pieces, material), figures.COLOURS[material]
        house = figures.cottage(colour if count else "#fff", colour if count == 3 else "#fff")
        yield at(64 * column - 64, -24, house, scale=1.8, opacity=1 if count else 0.5)
        yield words(64 * column - 64, 14, f"{count} {material}", size=11)
    for number, pips in enumerate(state.dice):
        yield at(50 * number - 25, 56, figures.die(words(0, 0, pips, size=22)))


def _wolfs_path(state: TeamState) -> Iterator[str]:
    longest = max(WOLVES.values())
    stride = (_SIDE - 48) / longest
    for to_go in range(1, longest + 1):
        is_marked = to_go in HUFFING_PLACES
        yield disc(
            stride * (longest - to_go), 0, 4 + 2 * is_marked, "#8fd4f2" if is_marked else SAND
        )
    yield at(stride * longest, 0, figures.cottage(figures.BRICK, figures.BRICK))
    yield at(stride * (longest - state.to_go), 0, figures.WOLF)


DRAWING = Drawing(task=lambda state: _TASKS[state.phase], lines=_lines, picture=_picture)
