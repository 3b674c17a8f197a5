"""Whether a position that someone has typed could arise."""

from collections import Counter
from collections.abc import Iterable, Sequence

from threepigs.games.dice import blowing, buying
from threepigs.games.dice.game import DiceGame
from threepigs.games.dice.houses import Village
from threepigs.games.dice.rolling import IN_HAND, ROLLS_IN_A_TURN, SIDES, WOLVES_TO_BLOW
from threepigs.games.dice.state import DiceState
from threepigs.games.dice.tiles import (
    MATERIALS,
    PARTS,
    TILES_IN_A_STACK,
    Stack,
    Tile,
    emptied,
    shuffled,
)

_BASES = TILES_IN_A_STACK * len(MATERIALS) * 2
"""The doors and windows, one of which every house needs."""


def blown_away(state: DiceState) -> Counter[Tile]:
    """The tiles that are in no house and no stack."""
    start = state.game.start()
    every = _stacked(start.stacks) + _built(start.houses)
    return every - _stacked(state.stacks) - _built(state.houses)


def stacks(game: DiceGame, houses: Sequence[Village], blown: Iterable[Tile]) -> list[Stack]:
    """What these leave of the stacks, with no tops drawn."""
    start = game.start()
    supply, bought = _stacked(start.stacks), _built(houses) + Counter(blown)
    bought.subtract(_built(start.houses))
    at_least: Counter[Tile] = Counter()
    for seat, (village, gift) in enumerate(zip(houses, start.houses, strict=True)):
        _check_houses(game, seat, village, len(gift))
        at_least += _built([village]) - _built([gift])
    for tile, count in bought.items():
        kind = {"material": tile.material, "part": tile.part}
        if count < at_least[tile]:
            raise game.impossible("gift_missing", **kind)
        if count > supply[tile]:
            code = "too_many_pots" if tile.pot else "too_many_plain"
            raise game.impossible(code, **kind, most=supply[tile])
    left = supply - bought
    return [
        shuffled(*kind, left[Tile(*kind)] + (pots := left[Tile(*kind, True)]), pots)
        for kind in ((material, part) for material in MATERIALS for part in PARTS)
    ]


def checked(state: DiceState, stopped: bool) -> DiceState:
    if fault := _fault_in_the_turn(state, stopped):
        raise state.game.impossible(fault)
    return state


def _check_houses(game: DiceGame, seat: int, village: Village, gifts: int) -> None:
    if len(village) > _BASES + gifts:
        raise game.impossible("too_many_houses", seat=seat)
    for number, house in enumerate(village):
        parts = [tile.part for tile in house]
        if parts[0] == "roof" or "roof" in parts[:-1] or "door" in parts[1:]:
            raise game.impossible("bad_house", seat=seat, house=number)


def _fault_in_the_turn(state: DiceState, stopped: bool) -> str | None:
    faces, bought, phase = state.faces, state.bought, state.phase
    if (state.target and phase != "spin") or ((stopped or bought) and phase != "buy"):
        return "out_of_turn"
    if phase in {"top", "roll", "over"}:
        return "out_of_turn" if state.rolls else None
    if any(face not in (None, *sides) for face, sides in zip(faces, SIDES, strict=True)):
        return "no_wolf_there"
    others = tuple(it for it in state.stacks if not it.gave(bought))
    if emptied(others) >= state.game.empty_stacks:
        return "already_over"
    if any(stack.awaits_top for stack in others):
        return "rolled_too_soon"
    is_spent = state.rolls == ROLLS_IN_A_TURN or faces.count("wolf") >= WOLVES_TO_BLOW
    if (faces != IN_HAND and not state.rolls) or (phase == "throw" and is_spent):
        return "no_such_roll"
    if phase == "blow" and not blowing.targets(state):
        return "nothing_to_blow"
    if state.target and blowing.blow_refusal(state, state.target):
        return "no_such_target"
    if bought and (buying.unspent(faces, bought, bought.part) < 0 or not _is_bought(state, bought)):
        return "not_bought"
    return "nothing_to_buy" if phase == "buy" and not buying.can_buy(state) else None


def _is_bought(state: DiceState, tile: Tile) -> bool:
    was_stacked = _stacked(state.game.start().stacks)[tile] > _stacked(state.stacks)[tile]
    return was_stacked and tile in _built([state.houses[state.turn]])


def _built(villages: Iterable[Village]) -> Counter[Tile]:
    return Counter(tile for village in villages for house in village for tile in house)


def _stacked(piles: Iterable[Stack]) -> Counter[Tile]:
    return Counter(
        {
            Tile(it.material, it.part, pot): it.pots if pot else it.left - it.pots
            for it in piles
            for pot in (False, True)
        }
    )
