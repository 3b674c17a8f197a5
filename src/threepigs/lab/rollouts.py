"""Playing a position out many times, to check the coach's estimate against results."""

from collections.abc import Callable, Sequence
from random import Random

from threepigs import bots
from threepigs.bots import playouts
from threepigs.engine import CHANCE, State
from threepigs.lab.entrants import settled

_LONGEST = 10_000
"""A game that gets this far goes to whoever leads, as it does at a table."""


def played_out(
    state: State,
    moves: Sequence[str],
    games: int,
    seed: int | None,
    progress: Callable[[float], object],
) -> dict[str, float]:
    """The mover's share of the wins after each move. All of them start with the same luck."""
    seat, seed, wins = state.to_move, settled(seed), dict.fromkeys(moves, 0.0)
    assert seat is not None
    level = next(it for it in reversed(bots.NAMED_LEVELS) if it in bots.levels(state.game.name))
    for number in range(games):
        for move in moves:
            wins[move] += _share(state.play(move), seat, level, Random(f"{seed} {number}"))
        progress((number + 1) / games)
    return {move: won / games for move, won in wins.items()}


def _share(state: State, seat: int, level: str, rng: Random) -> float:
    game, bot = state.game, bots.bot(level, rng.getrandbits(64))
    engine = bots.engine(game.name)
    for _ in range(_LONGEST):
        if state.is_over:
            break
        if engine and engine.can_play_from(state):
            played = engine.play(state, [[level] * game.players], rng.getrandbits(64), range(1))
            return (played.winners[0] >> seat & 1) / played.winners[0].bit_count()
        state = state.play(state.draw(rng) if state.to_move == CHANCE else bot.choose(state))
    return playouts.shares(state)[seat]
