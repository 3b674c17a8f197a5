"""Refit the race game's chances of winning by self-play: `python3 dev.py train race`."""

import argparse
from collections.abc import Iterator
from random import Random

import threepigs
from scripts.train.fitting import Experience, head_starts, ship
from threepigs import CHANCE, Bot
from threepigs.bots import playouts, race
from threepigs.bots.race import features
from threepigs.engine.track import MATERIALS
from threepigs.games.race import RaceGame, RaceState

TURNS_IN_A_BATCH = 4000
LONGEST = 600
"""Turns after which a game is left, as some house rules all but forbid a win."""


def schedule(batches: int, rng: Random) -> Iterator[RaceGame]:
    """Two batches in five have house rules, and one has head starts."""
    for batch in range(batches):
        rules = house_rules(rng) if batch % 5 < 2 else {}
        players = 2 + batch % 3
        if batch % 5 == 2:
            rules["head_start"] = head_starts(players, rng)
        game = threepigs.load("race", players=players, **rules)
        assert isinstance(game, RaceGame)
        yield game


def house_rules(rng: Random) -> dict[str, object]:
    squares = [*"Gstb", *rng.choices("stbw", k=rng.choice((3, 7, 11, 19, 31, 55)))]
    rng.shuffle(squares)
    spinner = dict(zip(MATERIALS, rng.sample((0, 1, 1, 2, 4), 3), strict=True))
    rules = {"track": "M" + "".join(squares), "spinner": spinner}
    chosen: dict[str, object] = {name: it for name, it in rules.items() if rng.random() < 0.6}
    return chosen | {"gentle": not chosen or rng.random() < 0.15}


def play(game: RaceGame, bot: Bot, rng: Random, experience: Experience) -> int:
    """Add a game to the experience, and count its turns."""
    state = game.start()
    start = experience.position(features.seats(state))
    for turns in range(1, LONGEST + 1):
        state = after_turn(state, bot, rng)
        if state.is_over:
            experience.turn(start, [(playouts.shares(state), 1.0)], followed=False)
            break
        after = experience.position(features.seats(state))
        experience.turn(start, [(after, 1.0)], followed=turns < LONGEST)
        start = after
    return turns


def after_turn(state: RaceState, bot: Bot, rng: Random) -> RaceState:
    while True:
        state = state.play(state.draw(rng) if state.to_move == CHANCE else bot.choose(state))
        if state.phase in {"roll", "over"}:
            return state


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--turns", type=int, default=480_000, help="turns between experts")
    batches, rng = max(8, flags.parse_args().turns // TURNS_IN_A_BATCH), Random(0)
    # The expert plays by the weights, so the first ones come from games without it.
    for level, share in (("normal", batches // 8), ("expert", batches)):
        experience, bot = Experience(most_players=4), threepigs.bot(level, seed=0)
        for game in schedule(share, rng):
            turns = 0
            while turns < TURNS_IN_A_BATCH:
                turns += play(game, bot, rng, experience)
        ship(experience.fit(hidden=16, steps=150 * share, trace=0.75, report=print), race.__name__)


if __name__ == "__main__":
    main()
