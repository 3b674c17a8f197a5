"""Each seat's chance of winning a race, and the `expert`, who plays for the best of them."""

from operator import itemgetter
from random import Random

from threepigs.bots import playouts, seat_net
from threepigs.bots.race import features
from threepigs.bots.seat_net import Numbers
from threepigs.engine import Move
from threepigs.games.race import RaceState


def chances(state: RaceState) -> Numbers:
    """Estimated before the die is thrown. A visit to the wolf is worked out from there."""
    match state.phase:
        case "over":
            return playouts.shares(state)
        case "roll" | "throw":
            return seat_net.shipped(__package__).chances(features.seats(state))
        case "spinning":
            spins = state.chances()
            return seat_net.mean([(chances(state.play(spin)), odds) for spin, odds in spins])
    afters = (chances(state.play(move)) for move in state.actions())
    return max(afters, key=itemgetter(state.turn))


def expert(state: RaceState, rng: Random) -> Move:
    return max(state.actions(), key=lambda move: chances(state.play(move))[state.turn])
