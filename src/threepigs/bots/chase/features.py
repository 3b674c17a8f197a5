"""What the network is told about the start of a turn. Changing it calls for a refit."""

from functools import lru_cache
from math import ceil, log, prod, tanh
from typing import NamedTuple

from threepigs.bots.chase.foraging import forager, strengths
from threepigs.bots.chase.prospects import HURRIES, TURNS_TOLD, Prospects, prospects
from threepigs.bots.seat_net import Numbers, Seat
from threepigs.games.chase import ChaseGame, ChaseState, wood
from threepigs.games.chase.houses import strength
from threepigs.games.chase.pigs import Pig
from threepigs.games.chase.tuning import GIFTS, MATERIALS, USUAL_WALLS

_LEAST = 1e-3


class Builder(NamedTuple):
    prospects: Prospects
    standing: float
    """Its house's chance as it is."""
    alone: Numbers


class Timetable(NamedTuple):
    """Time is in rounds, and a turn comes at its number plus its wait."""

    builders: list[Builder]
    waits: list[float]
    finishes: list[float]
    nightfall: float
    huff: float


def timetable(state: ChaseState) -> Timetable:
    game, players = state.game, state.game.players
    builders = [
        _builder(game, home, pig, state.pieces)
        for home, pig in zip(wood.HOMES, state.pigs, strict=False)
    ]
    waits = [(seat - state.turn) % players / players for seat in range(players)]
    finishes = [it.prospects.soonest + wait for it, wait in zip(builders, waits, strict=True)]
    if state.finished:
        nightfall = waits[state.finished[0]] + (state.turns_to_nightfall or 0)
    else:
        nightfall = min(finishes) + game.nightfall
    return Timetable(builders, waits, finishes, nightfall, min(max(finishes), nightfall))


def seats(state: ChaseState, times: Timetable) -> list[Seat]:
    players, finished = state.game.players, state.finished
    stands = [_standing(state, times, seat) for seat in range(players)]
    all_fall = prod(1 - it for it in stands)
    missing = _missing(state.game, state.pieces)
    table = (players - 2, len(finished) / players, 2 / (1 + times.nightfall), *missing, 1.0)
    extra, found = [state.catch_up(seat) for seat in range(players)], []
    for seat, pig in enumerate(state.pigs):
        reached = first = 1.0
        for rival in range(players):
            if rival != seat:
                behind = _behind(finished, times, seat, rival)
                reached *= 1 - behind * stands[rival]
                first *= 1 - behind
        guess = reached * stands[seat] + all_fall / players
        near = wood.distance(state.wolf, pig.space)
        among = (
            log(guess + _LEAST),
            guess,
            reached,
            first,
            stands[seat],
            tanh((times.huff - times.finishes[seat]) / 3),
            tanh((times.finishes[seat] - min(times.finishes)) / 2),
            times.waits[seat],
            near <= 1,
            near / 3,
            wood.distance(state.wolf, wood.HOMES[seat]) / 3,
            *table,
            state.game.gentle,
            extra[seat] / 2,
            (sum(extra) - extra[seat]) / 2,
            (state.game.walls - USUAL_WALLS) / 2,
            (state.game.action_points - 5) / 2,
            *(state.pigs[(seat + 1) % players].kind == kind for kind in GIFTS),
        )
        found.append(Seat(times.builders[seat].alone, among))
    return found


@lru_cache(maxsize=256)
def _missing(game: ChaseGame, pieces: frozenset[str]) -> Numbers:
    """How many of each material have been gathered, and have yet to turn up again."""
    return tuple(
        count - len(pieces.intersection(wood.RINGS[name])) for name, count in game.pieces.items()
    )


def _behind(finished: tuple[int, ...], times: Timetable, seat: int, rival: int) -> float:
    """The chance that the wolf tries the rival's house before this seat's."""
    for done in finished:
        if done in (seat, rival):
            return done == rival
    own, other = times.finishes[seat], times.finishes[rival]
    return 0.5 + 0.5 * tanh((own - other) / (0.4 * min(own, other) ** 0.5))


def _standing(state: ChaseState, times: Timetable, seat: int) -> float:
    """A guess at the chance that the wolf finds a house here that stands."""
    ahead, now, _ = times.builders[seat]
    turns = max(0.0, times.huff - times.waits[seat])
    if seat not in state.finished:
        turns = max(turns, ahead.soonest)
    points = turns * state.game.action_points
    best = min(
        1.0, *[it + hurry * points for it, hurry in zip(ahead.bargains, HURRIES, strict=True)]
    )
    if seat in state.finished:
        return between((now, *ahead.standing), turns - 0.25)
    late = times.finishes[seat] - times.nightfall
    return best * (0.5 - 0.5 * tanh(3 * late - 0.5))


def between(by_turn: Numbers, turns: float) -> float:
    """A value read off a table that begins at no turns, and stays level past its end."""
    whole, part = divmod(min(max(turns, 0.0), len(by_turn) - 1.001), 1)
    early, late = by_turn[int(whole)], by_turn[int(whole) + 1]
    return early + part * (late - early)


@lru_cache(maxsize=4096)
def _builder(game: ChaseGame, home: str, pig: Pig, pieces: frozenset[str]) -> Builder:
    assert pig.kind is not None
    load, walls = strengths(pig.load), strengths(pig.walls)
    ahead = prospects(
        forager(game, pig.kind, home, tuple(MATERIALS)), pig.space, load, walls, pieces
    )
    wanted = game.walls - len(walls)
    done = not wanted
    standing = done * game.chance_of_standing(strength(pig.walls))
    alone = (
        log(1 + ahead.soonest) - 1,
        *(tanh(it) * 2 for it in ahead.bargains),
        *ahead.standing,
        *ahead.finished[:3],
        ahead.strength[len(TURNS_TOLD) // 2] / (2 * game.huff_walls),
        done,
        standing,
        len(walls) / game.walls,
        sum(walls) / (2 * game.huff_walls),
        len(load) / game.load,
        sum(load) / 4,
        wood.distance(pig.space, home) / 3,
        *(pig.kind == kind for kind in GIFTS),
        min(wanted, 4) / 4,
        ceil(wanted / game.load) / 2,
        pig.space == home,
    )
    return Builder(ahead, standing, alone)
