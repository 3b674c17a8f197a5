"""Bots that choose whom to rob by a rule of thumb."""

from random import Random

from threepigs.engine import Move
from threepigs.games.race import RaceState, robbing, track
from threepigs.games.race.moves import Take


def easy(state: RaceState, rng: Random) -> Move:
    """Takes from whoever has most pieces, but never sends a pig back if it can help it."""

    def can_spare_one(seat: int) -> tuple[bool, int]:
        pig = state.pigs[seat]
        return pig.place.area != "lane", sum(pig.pieces)

    victims = robbing.victims(state)
    return Take(max(rng.sample(victims, len(victims)), key=can_spare_one))


def normal(state: RaceState, rng: Random) -> Move:
    """Takes from whoever has most pieces, and of those from the one nearest the middle."""

    def threat(seat: int) -> tuple[int, int]:
        pig = state.pigs[seat]
        return sum(pig.pieces), -track.steps_to_middle(state.game.track, pig.place)

    victims = robbing.victims(state)
    return Take(max(rng.sample(victims, len(victims)), key=threat))
