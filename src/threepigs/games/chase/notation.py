"""A position of the chase on one line."""

from typing import cast, get_args

from threepigs.engine import changed
from threepigs.engine.notation import Fields, Notation, unless
from threepigs.games.chase import possible
from threepigs.games.chase.game import ChaseGame
from threepigs.games.chase.pigs import Pig
from threepigs.games.chase.state import ChaseState, Phase
from threepigs.games.chase.tuning import GIFTS, MATERIALS
from threepigs.games.chase.turn import first_to_play
from threepigs.games.chase.wood import DEN, MATERIAL_AT, SPACES


def _write(state: ChaseState) -> dict[str, object]:
    fields: dict[str, object] = {}
    for seat, (pig, first) in enumerate(zip(state.pigs, state.game.start().pigs, strict=True), 1):
        fields[f"pig.{seat}"] = pig.kind
        fields[f"at.{seat}"] = unless(pig.space, first.space)
        fields[f"carries.{seat}"] = pig.load
        fields[f"house.{seat}"] = unless(pig.walls, first.walls)
    return {
        **fields,
        "wood": tuple(sorted(state.pieces)),
        "wolf": unless(state.wolf, DEN),
        "turn": state.turn + 1,
        "played": unless(state.turns_played, _played(state)),
        "next": unless(state.phase, _phase(state)),
        "points": unless(state.points, _points(state)),
        "owed": unless(state.owed, possible.missing(state)),
        "finished": unless(_numbers(state.finished), _numbers(possible.whole_houses(state))),
        "night": state.turns_to_nightfall,
        "stood": None if state.survivor is None else state.survivor + 1,
    }


def _read(game: ChaseGame, fields: Fields) -> ChaseState:
    pigs = tuple(
        Pig(
            fields.one_of(f"pig.{seat}", GIFTS, None),
            fields.one_of(f"at.{seat}", SPACES, first.space),
            fields.several(f"carries.{seat}", MATERIALS, ()),
            fields.several(f"house.{seat}", MATERIALS, first.walls),
        )
        for seat, first in enumerate(game.start().pigs, start=1)
    )
    wood = fields.several("wood", MATERIAL_AT, ())
    unpicked = [seat for seat, pig in enumerate(pigs, start=1) if not pig.kind]
    turn = fields.whole("turn", max(unpicked, default=1), 1, game.players) - 1
    stood = fields.whole("stood", None, 1, game.players)
    state = ChaseState(
        game,
        pigs,
        turn,
        pieces=frozenset(wood),
        wolf=fields.one_of("wolf", SPACES, DEN),
        turns_to_nightfall=fields.whole("night", None, 0, game.nightfall),
        survivor=None if stood is None else stood - 1,
    )
    # What goes without saying in each of these depends on those before it.
    played = fields.whole("played", _played(state), 0, game.rounds * game.players - 1)
    phase = cast(Phase, fields.one_of("next", get_args(Phase), _phase(state)))
    state = changed(state, turns_played=played, phase=phase)
    seats = _numbers(tuple(range(game.players)))
    finished = fields.several("finished", seats, _numbers(possible.whole_houses(state)))
    state = changed(
        state,
        points=fields.whole("points", _points(state), 0, _points(state)),
        owed=fields.several("owed", MATERIALS, possible.missing(state)),
        finished=tuple(map(seats.index, finished)),
    )
    if len(set(wood)) < len(wood):
        raise game.impossible("piece_twice")
    return possible.checked(state)


def _played(state: ChaseState) -> int:
    """The fewest turns that bring this seat to move. Once under way, a whole round more."""
    if None in state.roles():
        return 0
    is_under_way = state.wolf != DEN or any(pig.load for pig in state.pigs)
    rounds = is_under_way and state.game.rounds > 1
    return (state.turn - first_to_play(state)) % len(state.pigs) + rounds * len(state.pigs)


def _phase(state: ChaseState) -> Phase:
    if None in state.roles():
        return "pick"
    return "over" if state.survivor is not None else "act" if state.pieces else "scatter"


def _points(state: ChaseState) -> int:
    return state.allowance if state.phase == "act" else 0


def _numbers(seats: tuple[int, ...]) -> tuple[str, ...]:
    return tuple(str(seat + 1) for seat in seats)


NOTATION = Notation(write=_write, read=_read)
