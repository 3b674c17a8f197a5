"""A position of the dice game as a picture: the stacks and the dice, above each seat's houses."""

from collections.abc import Iterator

from threepigs.engine.drawing import figures
from threepigs.engine.drawing.figures import COLOURS
from threepigs.engine.drawing.svg import SAND, Scene, at, box, disc, path, words
from threepigs.engine.drawing.text import counted
from threepigs.games.dice import scoring
from threepigs.games.dice.rolling import ROLLS_IN_A_TURN
from threepigs.games.dice.state import DiceState
from threepigs.games.dice.tiles import MATERIALS, PARTS, PRICE, Stack, Tile

_WIDTH, _TOP = 540, 132
_LABEL, _PLOT, _STOREY = 130, 54, 30
_FITTINGS = {
    "door": path("M-7 15V-2a7 7 0 0 1 14 0V15Z", "#2f8f83")
    + disc(3, 6, 1, "#ffc93c", stroke="none"),
    "window": box(-8, -8, 16, 16, "#8fd4f2", rx=2) + path("M0-7V7M-7 0H7", stroke="#fff"),
}
_FLOWERPOT = (
    path("M14 7V1", stroke="#2b7f3b")
    + path("M10 7H18L17 14H11Z", "#fffaf0", stroke_width=1)
    + disc(14, -1, 3.5, "#f97fb5", stroke_width=1)
)
_FACES = {
    "door": at(0, -3, _FITTINGS["door"]),
    "window": at(0, 0, _FITTINGS["window"], scale=1.35),
    "roof": path("M-14 10L0-12L14 10Z", "#e9853b"),
    "wolf": figures.WOLF,
    None: words(0, 0, "?", size=20),
}


def draw(state: DiceState) -> Scene:
    width = max(_WIDTH, _LABEL + _PLOT * max(map(len, state.houses)))
    shapes, top = [*_market(state), at(width - 244, 0, *_dice(state))], _TOP
    holders = {} if state.earned is None else scoring.award_holders(state.houses, state.earned)
    for seat, village in enumerate(state.houses):
        awards = [award.replace("_", " ") for award, holder in holders.items() if holder == seat]
        height = max(58, 52 + 14 * len(awards), 30 + _STOREY * max(map(len, village), default=0))
        shapes.append(at(0, top, *_village(state, seat, awards, width, height)))
        top += height + 8
    return Scene(width, top - 8, shapes)


def _tile(tile: Tile) -> str:
    colour = COLOURS[tile.material]
    if tile.part == "roof":
        return path("M-24 15L0-13L24 15Z", colour) + _FLOWERPOT * tile.pot
    return box(-20, -15, 40, 30, colour) + _FITTINGS[tile.part] + _FLOWERPOT * tile.pot


def _market(state: DiceState) -> Iterator[str]:
    for row, material in enumerate(MATERIALS):
        yield words(0, 18 + 42 * row, f"{PRICE[material]} dice", anchor="start")
    for stack in state.stacks:
        column, row = PARTS.index(stack.part), MATERIALS.index(stack.material)
        yield at(76 + 78 * column, 18 + 42 * row, _stack(stack))


def _stack(stack: Stack) -> str:
    tray = box(-29, -19, 73, 38, SAND, rx=8, stroke="none")
    top = _tile(Tile(stack.material, stack.part, bool(stack.top)))
    count = words(33, 0, f"{stack.left}{'?' * stack.awaits_top}", size=14)
    return tray + at(0, 0, top, opacity=1 if stack.left else 0.15) + count


def _dice(state: DiceState) -> Iterator[str]:
    if state.rolls:
        yield words(122, 14, f"Roll {state.rolls} of {ROLLS_IN_A_TURN}", size=14)
    for die, face in enumerate(state.faces):
        shown = figures.die(_FACES[face]), words(0, 32, die + 1)
        yield at(26 + 48 * die, 56, *shown, opacity=1 if face else 0.35)


def _village(
    state: DiceState, seat: int, awards: list[str], width: float, height: float
) -> Iterator[str]:
    yield figures.card(seat, None if state.is_over else state.turn, width, height)
    yield words(48, 24, counted(state.scores()[seat], "point"), size=14, anchor="start")
    for line, award in enumerate(awards):
        yield words(12, 52 + 14 * line, f"\N{BLACK STAR} {award}", size=11, anchor="start")
    for place, house in enumerate(state.houses[seat]):
        x, ground = _LABEL + _PLOT * place + 22, height - 20
        yield words(x, ground + 10, place + 1, size=11)
        for level, tile in enumerate(house):
            yield at(x, ground - _STOREY * (level + 0.5), _tile(tile))
