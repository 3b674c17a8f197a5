"""Whether a position that someone has typed could arise."""

from collections import Counter

from threepigs.engine import changed
from threepigs.games.chase.state import ChaseState
from threepigs.games.chase.turn import first_to_play
from threepigs.games.chase.wood import DEN, HOMES, MATERIAL_AT


def missing(state: ChaseState) -> tuple[str, ...]:
    """The pieces that the wood is short of."""
    short = Counter(state.game.pieces) - _lying(state)
    return () if state.phase == "pick" else tuple(short.elements())


def whole_houses(state: ChaseState) -> tuple[int, ...]:
    return tuple(seat for seat, it in enumerate(state.pigs) if len(it.walls) == state.game.walls)


def checked(state: ChaseState) -> ChaseState:
    game = state.game
    for seat in range(game.players):
        if fault := _fault_in_a_pig(state, seat):
            raise game.impossible(fault, seat=seat, load=game.load, walls=game.walls)
    if state.phase != "pick":
        lying, owed = _lying(state), Counter(state.owed)
        is_restocked = state.phase in {"huff", "over"}
        spent = state.allowance - state.points
        is_too_short = state.phase != "scatter" and len(state.owed) > spent * (not is_restocked)
        for material, wanted in game.pieces.items():
            if lying[material] + owed[material] != wanted or (owed[material] and is_too_short):
                raise game.impossible("piece_count", material=material, wanted=wanted)
    if fault := _fault_in_the_turn(state):
        raise game.impossible(fault)
    return state


def _lying(state: ChaseState) -> Counter[str]:
    return Counter(MATERIAL_AT[space] for space in state.pieces)


def _fault_in_a_pig(state: ChaseState, seat: int) -> str | None:
    pig, game = state.pigs[seat], state.game
    if (pig.kind is None) != (state.phase == "pick" and seat <= state.turn):
        return "out_of_picking"
    if pig.kind and state.roles().index(pig.kind) != seat:
        return "pig_twice"
    if pig.space in {DEN, *HOMES} - {HOMES[seat]}:
        return "no_way_in"
    if len(pig.load) > game.load:
        return "overloaded"
    return "too_many_walls" if len(pig.walls) > game.walls else None


def _fault_in_the_turn(state: ChaseState) -> str | None:
    game, phase, night = state.game, state.phase, state.turns_to_nightfall
    if phase in {"pick", "scatter"}:
        start = game.start()
        pigs = tuple(it._replace(kind=None) for it in state.pigs)
        wood = {"pieces": start.pieces, "owed": ()} if phase == "scatter" else {}
        if changed(state, pigs=pigs, turn=start.turn, phase="pick", **wood) != start:
            return "not_begun"
    if phase != "pick" and (first_to_play(state) + state.turns_played - state.turn) % game.players:
        return "wrong_turn"
    if state.wolf in HOMES:
        return "wolf_misplaced"
    if sorted(state.finished) != list(whole_houses(state)):
        return "not_finished"
    if phase not in {"huff", "over"} and _is_the_night_wrong(state):
        return "wrong_night"
    is_last = state.turns_played == game.rounds * game.players - 1
    has_stood = state.finished[:1] == (state.survivor,)
    is_due = {
        "scatter": bool(state.owed),
        "replace": bool(state.owed),
        "wolf": state.pig.space != state.home,
        "huff": bool(state.finished) and night is not None,
        "over": has_stood or (is_last and state.survivor is None),
    }
    if not is_due.get(phase, True) or (state.survivor is not None and phase != "over"):
        return "not_next"
    return None


def _is_the_night_wrong(state: ChaseState) -> bool:
    """The count begins when the first finisher's turn ends, and the huff comes when it runs out."""
    night, is_acting = state.turns_to_nightfall, state.phase == "act"
    if night is None:
        return bool(state.finished) and not (is_acting and state.finished == (state.turn,))
    is_huff_overdue = night == 0 or (
        len(state.finished) == state.game.players and state.finished[-1] != state.turn
    )
    return not state.finished or (is_acting and is_huff_overdue)
