"""Refit the chase game's chances of winning to games between experts.

Run it from a checkout: `python3 dev.py train chase`.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import NamedTuple

import threepigs
from scripts.train.fitting import Experience, head_starts, ship
from threepigs import CHANCE, Bot
from threepigs.bots import chase, playouts
from threepigs.bots.chase import features, winning
from threepigs.engine import changed
from threepigs.games.chase import ChaseGame, ChaseState
from threepigs.games.chase.moves import END

GAMES_IN_A_BATCH = 50
"""Games share their rules in batches, as an expert is slow to learn new ones."""
STRAYING = 0.2
"""The share of turns played by a weaker bot: the coach must know where poor moves lead."""
HOUSE_RULES = {
    "action_points": (2, 3, 4, 6, 7, 10),
    "walls": (2, 3, 5, 6),
    "load": (1, 3, 4),
    "nightfall": (1, 2, 3, 12),
    "straw": (2, 14),
    "sticks": (2, 11),
    "bricks": (1, 2, 6),
}


class Turn(NamedTuple):
    start: ChaseState
    best: ChaseState
    """Where the expert would end the turn."""
    ending: ChaseState
    """Where it did end."""


def rules(batch: int, rng: Random) -> ChaseGame:
    """One batch in eight has house rules, and three have head starts."""
    names = rng.sample(list(HOUSE_RULES), rng.randint(1, 4)) if batch % 8 == 7 else []
    players, fitted = rng.choice((2, 3)), rng.random() < 0.75
    length = {"fitted": True, "walls": rng.choice((3, 4, 5))} if fitted else {}
    game = threepigs.load(
        "chase",
        players=players,
        gentle=rng.random() < 0.4,
        catch_up=rng.random() < 0.95,
        head_start=head_starts(players, rng) if batch % 8 < 3 else {},
        **length | {name: rng.choice(HOUSE_RULES[name]) for name in names},
    )
    assert isinstance(game, ChaseGame)
    return game


def played(game: ChaseGame, rng: Random) -> Iterator[Turn]:
    expert, *weaker = (
        threepigs.bot(level, rng.getrandbits(32))
        for level in ("expert", "normal", "easy", "random", "random")
    )
    state = game.start()
    while not state.is_over:
        if state.phase != "act":
            # Pigs are picked at random, so that every deal is learnt.
            is_chance = state.to_move == CHANCE
            state = state.play(state.draw(rng) if is_chance else rng.choice(state.actions()))
            continue
        best = ending = _ending(state, expert)
        if rng.random() < STRAYING:
            ending = _ending(state, rng.choice(weaker))
        yield Turn(state, best, ending)
        state = ending.play(END)


def _ending(state: ChaseState, bot: Bot) -> ChaseState:
    while (move := bot.choose(state)) != END:
        state = state.play(move)
    return state


def learn(turns: list[Turn], experience: Experience) -> None:
    def position(state: ChaseState) -> int:
        return experience.position(features.seats(state, features.timetable(state)))

    left = turns[0].start.pieces
    for turn in turns:
        start = position(turn.start)
        if left != turn.start.pieces:
            # A turn's endings are judged before what it gathered is replaced.
            bare = position(changed(turn.start, pieces=left))
            experience.turn(bare, [(start, 1.0)], followed=True)
        ways = winning.outcomes(turn.best.play(END))
        experience.turn(
            start,
            [(playouts.shares(it) if it.is_over else position(it), odds) for it, odds in ways],
            followed=turn.ending == turn.best and turn is not turns[-1],
        )
        left = turn.ending.pieces


def batch_of_games(batch: int) -> Experience:
    rng, experience = Random(batch), Experience(most_players=3)
    game = rules(batch, rng)
    for _ in range(GAMES_IN_A_BATCH):
        learn(list(played(game, rng)), experience)
    return experience


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--games", type=int, default=120_000, help="games to learn from")
    games, experience = max(1, flags.parse_args().games), Experience(most_players=3)
    with ProcessPoolExecutor() as pool:
        for more in pool.map(batch_of_games, range(-(-games // GAMES_IN_A_BATCH))):
            experience.extend(more)
    ship(experience.fit(hidden=48, steps=2 * games, trace=0.93, report=print), chase.__name__)


if __name__ == "__main__":
    main()
