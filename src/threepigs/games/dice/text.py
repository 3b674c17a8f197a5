"""A position of the dice game, drawn in text."""

from collections.abc import Iterator, Sequence

from threepigs.engine import Json
from threepigs.engine.drawing.layout import (
    Line,
    columns,
    grid,
    joined,
    padded,
    side_by_side,
    styled,
    wrapped,
)
from threepigs.engine.drawing.text import seat_label
from threepigs.engine.words import phrase
from threepigs.games.dice.rolling import ROLLS_IN_A_TURN
from threepigs.games.dice.state import DiceState
from threepigs.games.dice.tiles import MATERIALS, PARTS, PRICE, Stack, stack_number

_TASKS = {
    "top": "turn up a tile",
    "roll": "roll",
    "throw": "throw the dice",
    "keep": "roll again or stop",
    "buy": "buy a tile",
    "blow": "choose a house to blow on",
}
# Each material has a texture as well as a colour, so that the drawing reads without colour.
_LOOKS = {"straw": ('"', "yellow"), "wood": ("=", "cyan"), "brick": ("#", "red")}
_SHAPES = {"door": "|_||_|", "window": "|_[]_|", "roof": "/____\\"}
_HOUSE = 8
"""The width of a house, with its flowerpots and the gap after them."""


def task(state: DiceState) -> str:
    if state.target:
        return f"spin for seat {state.target.seat + 1}'s house {state.target.house + 1}"
    return "buy a second tile or finish" if state.bought else _TASKS[state.phase]


def lines(state: DiceState, names: Sequence[str], width: int) -> Iterator[Line]:
    view = state.view()
    market = _market(state, stacked=False)
    yield from market if max(map(columns, market)) <= width else _market(state, stacked=True)
    yield []
    villages = (_village(state, seat, names, width) for seat in range(state.game.players))
    yield from side_by_side(villages, width)
    if view["awards"]:
        yield from wrapped(_awards(view["awards"], names), width)
    if state.is_over:
        yield []
        for sum_ in _sums(view["score_sheet"], names):
            yield from wrapped(sum_, width)
    elif state.rolls:
        yield []
        dice = (_die(die, face, die in view["spent"]) for die, face in enumerate(state.faces))
        count = styled(f"roll {state.rolls} of {ROLLS_IN_A_TURN}", "dim")
        yield from side_by_side(([it] for it in (*dice, count)), width)


def _tile(material: str, part: str, pot: bool | None) -> Line:
    """A flowerpot is `*`, or `?` on top of a stack until chance has decided."""
    texture, colour = _LOOKS[material]
    mark = "?" if pot is None else "*" if pot else " "
    return styled(_SHAPES[part].replace("_", texture), colour) + styled(mark, "bold green")


def _market(state: DiceState, *, stacked: bool) -> list[Line]:
    """The stacks, with their counts beside the top tiles or else stacked under them."""
    rows = [[styled(it, "dim") for it in ("* flowerpot", *(f"{part}s" for part in PARTS))]]
    for material in MATERIALS:
        cells = [[styled(f"{material:<5}"), styled(f"for {PRICE[material]} dice"), []]]
        cells += (_stack(state.stacks[stack_number(material, part)]) for part in PARTS)
        if stacked:
            rows += (list(row) for row in zip(*cells, strict=True) if any(row))
        else:
            rows.append([joined(*filter(None, cell), gap=" ") for cell in cells])
    return grid(rows)


def _stack(stack: Stack) -> list[Line]:
    """Its top tile, how many tiles are left, and how many of those have a flowerpot."""
    top = _tile(stack.material, stack.part, stack.top) if stack.left else styled("(none) ", "dim")
    pots = f"({stack.pots}*)" if stack.pots else ""
    return [top, styled(f"{stack.left} left", "" if stack.left else "dim"), styled(pots, "dim")]


def _village(state: DiceState, seat: int, names: Sequence[str], width: int) -> list[Line]:
    """A seat's houses, in rows that stand on the ground, above its name and score."""
    block, across = [], max(1, width // _HOUSE)
    for first in range(0, len(state.houses[seat]), across):
        houses = state.houses[seat][first : first + across]
        for level in reversed(range(max(map(len, houses)))):
            tiles = (_tile(*house[level]) if level < len(house) else "" for house in houses)
            block.append(joined(*(padded(tile, _HOUSE - 1) for tile in tiles), gap=" "))
        block.append(styled("  ".join(f"{first + n + 1:-^6}" for n in range(len(houses))), "dim"))
    turn, score = None if state.is_over else state.turn, f", score {state.scores()[seat]}"
    return [*block, joined(seat_label(seat, turn, names, width - len(score)), score)]


def _awards(awards: Sequence[Json], names: Sequence[str]) -> str:
    held = [
        phrase("{award}, {seat:name}", {**it, "award": it["award"].replace("_", " ")}, names)
        + ("" if it["settled"] else " so far")
        for it in awards
        if it["seat"] is not None
    ]
    return f"Awards: {'; '.join(held) or 'none'}."


def _sums(sheets: Sequence[Json], names: Sequence[str]) -> Iterator[str]:
    for seat, sheet in enumerate(sheets):
        if terms := [f"{points} for {source}" for source, points in sheet.items() if points]:
            name = names[seat] if names else f"Seat {seat + 1}"
            yield f"{name}: {' + '.join(terms)} = {sum(sheet.values())}"


def _die(die: int, face: str | None, spent: bool) -> Line:
    shown = styled(f"[{face or '?'}]", "bold red" if face == "wolf" else "bold")
    return styled(f"{die + 1} ", "dim") + (styled("(spent)", "dim") if spent else shown)
