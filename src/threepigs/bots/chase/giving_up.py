"""What becomes of the chances when the wolf may give up before he gets to huff."""

from math import tanh

from threepigs.bots.chase.features import Timetable, between
from threepigs.bots.seat_net import Numbers, mean, softmax
from threepigs.games.chase import ChaseState

_LATE = 0.3
"""How many rounds the huff may be overdue and still be as likely as not to come in time."""
_DOUBT, _DOUBT_A_ROUND = 0.4, 0.3
"""How unsure a final score is, in strength: at the least, and for each round still to play."""


def allowed_for(state: ChaseState, times: Timetable, if_he_huffs: Numbers) -> Numbers:
    """The chances at the start of a turn, given what they would be with no limit on rounds."""
    players = state.game.players
    turns = state.game.rounds * players - state.turns_played
    last_turn = 1 + (turns - 1) / players
    gives_up = 0.5 + 0.5 * tanh(2 * (times.huff - last_turn - _LATE))
    if gives_up < 1e-4:
        return if_he_huffs
    doubt, scores = _DOUBT + _DOUBT_A_ROUND * turns / players, []
    for seat, (builder, now) in enumerate(zip(times.builders, state.scores(), strict=True)):
        own_turns = len(range((seat - state.turn) % players, turns, players))
        scores.append(between((now, *builder.prospects.strength), own_turns) / doubt)
    return mean([(softmax(scores), gives_up), (if_he_huffs, 1 - gives_up)])
