"""Games in progress, so that a load is not all opening moves."""

from itertools import cycle, islice
from random import Random

import threepigs
from threepigs import records

GAMES = ("dice", "race", "chase")
"""The team game asks less of a server than any of these, and would flatter it."""
_LONGEST = 120


def played_out(game: str, rng: Random) -> records.Record:
    """A whole two-player game of random moves."""
    state, moves = threepigs.load(game, players=2).start(), []
    while not state.is_over:
        is_chance = state.to_move == threepigs.CHANCE
        moves.append(state.draw(rng) if is_chance else rng.choice(state.actions()))
        state = state.play(moves[-1])
    return records.Record(state.game, (records.Seat("Ana"), records.Seat("Ben")), tuple(moves))


def unfinished(rng: Random, count: int) -> list[bytes]:
    """Records of each game in turn, cut off at a random point before the end."""
    cut = []
    for game in islice(cycle(GAMES), count):
        whole = played_out(game, rng)
        moves = whole.moves[: rng.randrange(min(len(whole.moves) * 9 // 10, _LONGEST))]
        cut.append(records.write(records.Record(whole.game, whole.seats, moves)).encode())
    return cut
