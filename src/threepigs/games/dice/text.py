"""A position of the dice game, drawn in text."""

from collections.abc import Iterator

from threepigs.engine.drawing.text import counted, seat_label, table
from threepigs.games.dice import scoring
from threepigs.games.dice.houses import Village
from threepigs.games.dice.rolling import ROLLS_IN_A_TURN
from threepigs.games.dice.state import DiceState
from threepigs.games.dice.tiles import MATERIALS, PARTS, PRICE, Stack, Tile, stack_number

_TASKS = {
    "top": "turn up a tile",
    "roll": "roll",
    "throw": "throw the dice",
    "keep": "roll again or stop",
    "buy": "buy a tile",
    "blow": "choose a house to blow on",
}
_TILE_WIDTH = len("|brick window*|")
_HOUSES_IN_A_ROW = 4


def task(state: DiceState) -> str:
    if state.target:
        return f"spin for seat {state.target.seat + 1}'s house {state.target.house + 1}"
    return "buy a second tile or finish" if state.bought else _TASKS[state.phase]


def lines(state: DiceState) -> Iterator[str]:
    if state.rolls:
        dice = "  ".join(f"{die}:{face or '?'}" for die, face in enumerate(state.faces, start=1))
        yield f"  Roll {state.rolls} of {ROLLS_IN_A_TURN}   {dice}"
        if state.bought:
            yield f"  Bought        {_name(state.bought)}"
        yield ""
    yield from _market(state)
    turn = None if state.is_over else state.turn
    holders = {} if state.earned is None else scoring.award_holders(state.houses, state.earned)
    for seat, score in enumerate(state.scores()):
        awards = [award.replace("_", " ") for award, holder in holders.items() if holder == seat]
        yield ""
        yield f"{seat_label(seat, turn)}: {counted(score, 'point')}"
        yield from (f"    award for {award}" for award in awards)
        yield from _village(state.houses[seat])


def _market(state: DiceState) -> list[str]:
    rows = [["  Stacks", *PARTS, "costs"]]
    for material in MATERIALS:
        stacks = [_stack(state.stacks[stack_number(material, part)]) for part in PARTS]
        rows.append([f"  {material}", *stacks, f"{PRICE[material]} dice"])
    return table(rows)


def _stack(stack: Stack) -> str:
    """How many tiles are left, then `*` for a flowerpot on top, or `?` until the top is drawn."""
    if not stack.left:
        return "empty"
    top = "?" if stack.top is None else "*" if stack.top else ""
    return f"{stack.left}{top}".ljust(2) + (f" ({counted(stack.pots, 'pot')})" * bool(stack.pots))


def _village(village: Village) -> Iterator[str]:
    for first in range(0, len(village), _HOUSES_IN_A_ROW):
        houses = village[first : first + _HOUSES_IN_A_ROW]
        for level in reversed(range(max(map(len, houses)))):
            yield _row([_tile(house[level]) if level < len(house) else "" for house in houses])
        yield _row([f" {first + n + 1} ".center(_TILE_WIDTH, "=") for n in range(len(houses))])


def _row(cells: list[str]) -> str:
    return "".join(f"  {cell:{_TILE_WIDTH}}" for cell in cells)


def _tile(tile: Tile) -> str:
    left, right = "/\\" if tile.part == "roof" else "||"
    return f"{left}{_name(tile):^{_TILE_WIDTH - 2}}{right}"


def _name(tile: Tile) -> str:
    return f"{tile.material} {tile.part}{'*' * tile.pot}"
