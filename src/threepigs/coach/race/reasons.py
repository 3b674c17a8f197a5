"""Why to take a piece from one player and not another: the race's only choice."""

from collections.abc import Iterable

from threepigs import bots
from threepigs.coach.messages import message
from threepigs.coach.parts import Line
from threepigs.engine import Json, Move
from threepigs.games.race import RaceState, robbing
from threepigs.games.race.moves import Take


def awkwardness(state: RaceState, move: Move) -> int:
    return -state.scores()[move.seat] if isinstance(move, Take) else 0


def reasons(state: RaceState, line: Line, obvious: Line) -> Iterable[Json]:
    """Each is already a comparison, or says what the obvious move overlooks."""
    return filter(None, [_reason(state, line)])


def _reason(state: RaceState, line: Line) -> Json | None:
    if not isinstance(line[0], Take) or len(state.actions()) == 1:
        return None
    seat, material = line[0].seat, state.spinner
    assert material is not None
    pig, scores = state.pigs[seat], state.scores()
    spared = [other for other in robbing.victims(state) if other != seat]
    if pig.place.area == "lane":
        return message("take_sends_back", seat=seat)
    if pig.going_home:
        return message("take_shuts_gate", seat=seat)
    if all(scores[seat] > scores[other] for other in spared):
        return message("take_from_leader", seat=seat)
    if pig.has_house(material) and not any(state.pigs[it].has_house(material) for it in spared):
        return message("take_breaks_house", seat=seat, material=material)
    chances = bots.chances(state)
    rivals = [it for it in range(state.game.players) if it not in (seat, state.turn)]
    if all(chances[seat] >= chances[other] for other in rivals):
        return message("take_from_rival", seat=seat)
    return None
