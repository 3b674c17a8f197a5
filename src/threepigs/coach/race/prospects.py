"""The exact odds of a roll or a spin."""

from collections import defaultdict

from threepigs.coach.messages import odds_of
from threepigs.engine import Json, Move
from threepigs.engine.track import Spin
from threepigs.games.race import RaceState


def odds(state: RaceState, move: Move) -> list[Json]:
    seat, thrown = state.turn, state.play(move)
    found: dict[str, float] = defaultdict(float)
    if state.phase == "take":
        return []
    for outcome, probability in thrown.chances():
        after = thrown.play(outcome)
        if after.phase == "take":
            after = after.play(after.actions()[0])
        if after.is_over:
            found["roll_wins"] += probability
        elif after.phase == "spin":
            found["roll_wolf"] += probability
        elif after.scores()[seat] > state.scores()[seat]:
            found["spin_piece" if isinstance(move, Spin) else "roll_piece"] += probability
    return [odds_of(code, probability) for code, probability in sorted(found.items())]
