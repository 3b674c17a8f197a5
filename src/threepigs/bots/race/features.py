"""What the network is told about the start of a turn. Changing it calls for a refit."""

from functools import lru_cache
from math import log
from operator import mul, sub

from threepigs.bots.race.pace import Pace, pace
from threepigs.bots.seat_net import Numbers, Seat
from threepigs.games.race import RaceState, track
from threepigs.games.race.pigs import Pig

_LEAST = 1e-5
_TURNS_TOLD = (1, 2, 3, 5, 8, 13, 21, 40)


def seats(state: RaceState) -> list[Seat]:
    game, players = state.game, state.game.players
    paces = pace(game)
    playing = state.pigs[state.turn :] + state.pigs[: state.turn]
    guesses = _first_home([paces.still_out[pig] for pig in playing])
    thefts = 6 * sum(paces.thefts.values())
    table = (players > 2, players > 3, thefts, 1.0)
    found, threat = [], 0.0
    for waits, (pig, guess) in enumerate(zip(playing, guesses, strict=True)):
        alone, robs = _alone(paces, game.track, pig)
        at_stake = guess * pig.going_home * threat * 4
        among = (log(guess + _LEAST), guess, waits / players, threat * 4, at_stake, *table)
        found.append(Seat(alone, among))
        threat += robs
    return found[players - state.turn :] + found[: players - state.turn]


def _first_home(still_out: list[Numbers]) -> list[float]:
    """For pigs in order of play, if none affected another. A longer game is anybody's."""
    wins = []
    for index, own in enumerate(still_out):
        arrives = map(sub, own, own[1:])
        for other, rival in enumerate(still_out):
            if other != index:
                arrives = map(mul, arrives, rival[1:] if other < index else rival)
        wins.append(max(0.0, sum(arrives)))
    undecided = (1 - sum(wins)) / len(wins)
    return [it + undecided for it in wins]


@lru_cache(maxsize=4096)
def _alone(paces: Pace, ring: str, pig: Pig) -> tuple[Numbers, float]:
    out, robs = paces.still_out[pig], paces.robs_next(pig)
    exposed = [6 * odds * (pig.holds(name) > 0) for name, odds in paces.thefts.items()]
    alone = (
        *(1 - out[turns] for turns in _TURNS_TOLD),
        *(count >= least for count in pig.pieces for least in (1, 2)),
        *exposed,
        log(sum(out)) - 2,
        track.steps_to_middle(ring, pig.place) / len(ring),
        pig.going_home,
        pig.place.area == "lane",
        4 * robs,
    )
    return alone, robs
