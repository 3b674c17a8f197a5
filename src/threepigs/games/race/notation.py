"""A position of the race on one line."""

from collections import Counter
from typing import cast, get_args

from threepigs.engine.notation import Fields, Notation, unless
from threepigs.engine.track import MATERIALS
from threepigs.games.race import robbing, track
from threepigs.games.race.game import RaceGame
from threepigs.games.race.moves import PIPS
from threepigs.games.race.pigs import PIECES_IN_A_HOUSE, Pig
from threepigs.games.race.state import Phase, RaceState
from threepigs.games.race.track import LANE_LENGTH, MIDDLE, Place


def _write(state: RaceState) -> dict[str, object]:
    names = {place: name for name, place in _places(state.game).items()}
    fields: dict[str, object] = {}
    for seat, (pig, first) in enumerate(zip(state.pigs, state.game.start().pigs, strict=True), 1):
        fields[f"at.{seat}"] = unless(names[pig.place], names[first.place])
        fields[f"pieces.{seat}"] = unless(_pieces(pig), _pieces(first))
    return {
        **fields,
        "turn": state.turn + 1,
        "next": None if state.phase in {"roll", "over"} else state.phase,
        "die": state.die,
        "spun": state.spinner,
    }


def _read(game: RaceGame, fields: Fields) -> RaceState:
    places, pigs = _places(game), []
    for seat, first in enumerate(game.start().pigs, start=1):
        held = Counter(fields.several(f"pieces.{seat}", MATERIALS, _pieces(first)))
        place = places[fields.one_of(f"at.{seat}", places, "0")]
        pigs.append(Pig(place, tuple(held[it] for it in MATERIALS)))
    safe = [seat for seat, pig in enumerate(pigs) if pig.place == MIDDLE]
    turn = fields.whole("turn", safe[0] + 1 if safe else 1, 1, game.players) - 1
    spun = fields.one_of("spun", [it for it in MATERIALS if game.spinner[it]], None)
    phase = fields.one_of("next", get_args(Phase), "over" if safe else "roll")
    die = fields.whole("die", None, PIPS[0], PIPS[-1])
    state = RaceState(game, tuple(pigs), cast(Phase, phase), turn, die, spun)
    _check(state, safe)
    return state


def _check(state: RaceState, safe: list[int]) -> None:
    game = state.game
    for seat, pig in enumerate(state.pigs):
        if max(pig.pieces) > PIECES_IN_A_HOUSE:
            raise game.impossible("too_many_pieces", seat=seat)
        if pig.place.area != "loop" and not pig.going_home:
            raise game.impossible("too_soon_home", seat=seat)
    if safe != [state.turn] * state.is_over:
        raise game.impossible("not_the_end")
    is_a_wolf = track.picture(game.track, state.pigs[state.turn].place) == "wolf"
    if state.phase in {"spin", "spinning", "take"} and not is_a_wolf:
        raise game.impossible("no_wolf_square", seat=state.turn)
    can_take = state.spinner not in (None, "bricks") and not game.gentle
    if state.phase == "take" and not (can_take and robbing.victims(state)):
        raise game.impossible("nothing_to_take")


def _places(game: RaceGame) -> dict[str, Place]:
    """A square of the ring is named for how many hops it is from Mother Pig's house."""
    ring = {str(square): Place("loop", square) for square in range(len(game.track))}
    lane = {f"lane{square + 1}": Place("lane", square) for square in range(LANE_LENGTH)}
    return {**ring, **lane, "safe": MIDDLE}


def _pieces(pig: Pig) -> tuple[str, ...]:
    return tuple(it for it in MATERIALS for _ in range(pig.holds(it)))


NOTATION = Notation(write=_write, read=_read)
