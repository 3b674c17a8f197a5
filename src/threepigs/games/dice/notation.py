"""A position of the dice game on one line. What is left in the stacks follows from the rest."""

from collections.abc import Iterable, Sequence

from threepigs.engine import BadPosition, changed
from threepigs.engine.notation import NONE, Fields, Notation, chosen, items, unless
from threepigs.engine.words import quoted
from threepigs.games.dice import moves, possible, scoring
from threepigs.games.dice.game import DiceGame
from threepigs.games.dice.houses import House, Village
from threepigs.games.dice.moves import DICE, FACES, Blow
from threepigs.games.dice.rolling import IN_HAND, ROLLS_IN_A_TURN, WOLVES_TO_BLOW
from threepigs.games.dice.state import DiceState, Phase
from threepigs.games.dice.tiles import MATERIALS, PARTS, Stack, Tile, emptied, undrawn

_IN_THE_AIR = "-"
_STACKS = {material[0] + part[0]: (material, part) for material in MATERIALS for part in PARTS}
_TILES = {
    code + "p" * pot: Tile(*stack, pot) for code, stack in _STACKS.items() for pot in (False, True)
}
_CODES = {tile: code for code, tile in _TILES.items()}


def _write(state: DiceState) -> dict[str, object]:
    game, target = state.game, state.target
    villages = zip(state.houses, game.start().houses, strict=True)
    holders = zip(MATERIALS, state.earned or (), strict=False)
    doubtful = [it for it in state.stacks if 0 < it.pots < it.left and not it.gave(state.bought)]
    is_rolling = state.phase in {"throw", "keep", "buy", "blow", "spin"}
    return {
        **{
            f"houses.{seat}": unless(_village_text(now), _village_text(first))
            for seat, (now, first) in enumerate(villages, start=1)
        },
        "blown": tuple(_CODES[tile] for tile in possible.blown_away(state).elements()),
        "pots": _stack_codes(it for it in doubtful if it.top),
        "hidden": _stack_codes(it for it in doubtful if it.top is None),
        **{
            f"award.{material}": NONE if holder is None else holder + 1
            for material, holder in holders
            if _pure_builders(state.houses, material) != ([] if holder is None else [holder])
        },
        "turn": state.turn + 1,
        "rolled": tuple(it or _IN_THE_AIR for it in state.faces) if is_rolling else None,
        "roll": unless(state.rolls, int(state.faces != IN_HAND)),
        "stopped": (state.phase == "buy" and state.rolls < ROLLS_IN_A_TURN and not state.bought)
        or None,
        "bought": state.bought and _CODES[state.bought],
        "target": target and f"{target.seat + 1}.{target.house + 1}",
    }


def _read(game: DiceGame, fields: Fields) -> DiceState:
    houses = tuple(
        first if (text := fields.text(f"houses.{seat}")) is None else _village(text)
        for seat, first in enumerate(game.start().houses, start=1)
    )
    blown = _tiles(items(fields.text("blown") or NONE))
    pots, hidden = (fields.several(key, _STACKS, ()) for key in ("pots", "hidden"))
    named = [fields.text(f"award.{it}") for it in MATERIALS] if game.awards else None
    turn = fields.whole("turn", 1, 1, game.players) - 1
    rolled = fields.several("rolled", (*FACES, _IN_THE_AIR), None)
    if rolled is not None and len(rolled) != DICE:
        raise BadPosition(f"rolled needs {DICE} dice, not {len(rolled)}.")
    faces = tuple(None if it == _IN_THE_AIR else it for it in rolled) if rolled else IN_HAND
    rolls = fields.whole("roll", int(faces != IN_HAND), 0, ROLLS_IN_A_TURN)
    stopped, first = fields.flag("stopped"), fields.text("bought")
    bought = _tiles([first])[0] if first else None
    target = _target(fields.text("target"))
    stacks = tuple(
        _with_top(game, it, pots, hidden, bought) for it in possible.stacks(game, houses, blown)
    )
    earned = named and tuple(map(_holder, [houses] * len(named), MATERIALS, named))
    state = DiceState(game, stacks, houses, "roll", turn, faces, rolls, bought, target)
    phase = _phase(state, bool(rolled), stopped)
    return possible.checked(changed(state, phase=phase, earned=earned or None), stopped)


def _phase(state: DiceState, is_rolling: bool, stopped: bool) -> Phase:
    if not is_rolling:
        is_over = emptied(state.stacks) >= state.game.empty_stacks
        return "over" if is_over else "top" if undrawn(state.stacks) else "roll"
    if None in state.faces:
        return "throw"
    if state.faces.count("wolf") >= WOLVES_TO_BLOW:
        return "spin" if state.target else "blow"
    return "buy" if stopped or state.bought or state.rolls == ROLLS_IN_A_TURN else "keep"


def _village_text(village: Village) -> tuple[str, ...]:
    return tuple("-".join(_CODES[tile] for tile in house) for house in village)


def _village(text: str) -> Village:
    return tuple(House(_tiles(house.split("-"))) for house in items(text))


def _tiles(codes: Sequence[str]) -> list[Tile]:
    for code in codes:
        if code not in _TILES:
            raise BadPosition(
                f"{quoted(code)} is no tile: write s, w or b for its material, d, w or r for its"
                " part, and p if it has a flowerpot."
            )
    return [_TILES[code] for code in codes]


def _stack_codes(stacks: Iterable[Stack]) -> tuple[str, ...]:
    return tuple(_CODES[Tile(it.material, it.part)] for it in stacks)


def _with_top(
    game: DiceGame, stack: Stack, pots: Sequence[str], hidden: Sequence[str], bought: Tile | None
) -> Stack:
    """The tile under the one just bought is not drawn until the turn is over."""
    material, part = stack.material, stack.part
    (code,), is_used = _stack_codes([stack]), stack.gave(bought)
    if code in pots and not stack.pots:
        raise game.impossible("no_pot_left", material=material, part=part)
    if code in pots and (code in hidden or is_used):
        raise game.impossible("top_is_hidden", material=material, part=part)
    if stack.awaits_top and code not in hidden and not is_used:
        return stack.showing(code in pots)
    return stack


def _pure_builders(houses: Sequence[Village], material: str) -> list[int]:
    return [seat for seat, it in enumerate(houses) if material in map(scoring.pure_material, it)]


def _holder(houses: Sequence[Village], material: str, named: str | None) -> int | None:
    """An award outlives its house, and the wolf can leave a pure house that earned none."""
    if named is not None:
        seats = [*(str(seat + 1) for seat in range(len(houses))), NONE]
        return None if chosen(f"award.{material}", named, seats) == NONE else int(named) - 1
    builders = _pure_builders(houses, material)
    if len(builders) > 1:
        raise DiceGame.impossible("who_was_first", material=material)
    return builders[0] if builders else None


def _target(text: str | None) -> Blow | None:
    if text is None:
        return None
    match moves.read(["blow", *text.replace(".", " house ").split()]):
        case Blow() as blow:
            return blow
    raise BadPosition(f"target needs a seat and a house, such as 2.1, not {quoted(text)}.")


NOTATION = Notation(write=_write, read=_read)
