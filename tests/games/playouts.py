"""Seeded games to test with, for any registered game."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random

import threepigs
from threepigs import CHANCE, Bot, Game, Move, State
from threepigs.engine.options import Choice, Counts, Flag, Option, Steps, Whole
from threepigs.games import GAMES

MOST_MOVES = 200_000


def play_out(game: Game, seed: int, bots: Sequence[Bot] = ()) -> tuple[list[State], list[Move]]:
    """Every position of a whole game, and the moves between them. Random, without bots."""
    rng, states, moves = Random(seed), [game.start()], []
    while not (state := states[-1]).is_over:
        assert len(moves) < MOST_MOVES, f"{game} does not end with seed {seed}"
        if state.to_move == CHANCE:
            moves.append(state.draw(rng))
        else:
            moves.append(bots[state.to_move].choose(state) if bots else rng.choice(state.actions()))
        states.append(state.play(moves[-1]))
    return states, moves


@cache
def random_game(game: Game) -> tuple[list[State], list[Move]]:
    """One random game for tests to share."""
    return play_out(game, seed=0)


def listed_moves(state: State) -> list[Move]:
    return [*state.actions(), *(move for move, _ in state.chances())]


def at_every_size() -> Iterator[Game]:
    for name, rules in GAMES.items():
        players = rules.option("players")
        for count in range(players.low, players.high + 1):
            yield threepigs.load(name, players=count)


def with_house_rules() -> Iterator[Game]:
    """Each game with one option at a time taken to its limits."""
    for name, rules in GAMES.items():
        for option in rules.OPTIONS:
            for value in _limits(option) if option.name != "players" else ():
                if (game := threepigs.load(name, **{option.name: value})) != threepigs.load(name):
                    yield game


def label(game: Game) -> str:
    """The game's name and size, and how else it differs from the usual one."""
    usual = threepigs.load(game.name, players=game.players).options
    changes = (
        f"{name}={game.option(name).write(value).replace(' ', ',')}"
        for name, value in game.options.items()
        if value != usual[name]
    )
    return "-".join((game.name, str(game.players), *changes))


def _limits(option: Option) -> list[object]:
    match option:
        case Flag():
            return [not option.default]
        case Whole():
            return [option.low, option.high]
        case Choice():
            return list(option.choices)
        case Steps():
            return [{"1": 1, "2": option.high}]
        case Counts():
            zeros = dict.fromkeys(option.default, 0)
            return [zeros | {list(zeros)[-1]: option.high}, dict.fromkeys(zeros, option.high)]
    return []
