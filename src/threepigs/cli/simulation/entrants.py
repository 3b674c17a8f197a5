"""Turning the names in `--bots` into a match, on the engine that suits them."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from threepigs import bots
from threepigs.bots import own
from threepigs.cli.errors import Mistake
from threepigs.cli.simulation.flags import Engine
from threepigs.engine import Game
from threepigs.games import rules_of
from threepigs.lab import KernelMatch, Match
from threepigs.lab.kernel import NO_RUNTIME, kernel_of
from threepigs.lab.match import opening_for


def read_bots(text: str, game: str) -> list[own.Maker]:
    rules = rules_of(game.lower())
    # What a bot prints must not get into the result.
    with redirect_stdout(sys.stderr):
        return [own.find(name, rules.name) for name in text.split(",")]


def engine_for(game: str, names: Sequence[str], asked: Engine | None) -> Engine:
    strangers = [name for name in names if name not in bots.LEVELS]
    if asked is Engine.KERNEL:
        kernel_of(game)
        if strangers:
            raise Mistake(
                f"The kernel plays only the built-in bots, not {strangers[0]}; use --engine python."
            )
    if asked:
        return asked
    if strangers or not bots.has_engine(game):
        return Engine.PYTHON
    if bots.engine(game):
        return Engine.KERNEL
    print(f"{NO_RUNTIME}, so the slower Python engine is playing.", file=sys.stderr)
    return Engine.PYTHON


def match_of(
    game: Game,
    makers: Sequence[own.Maker],
    seed: int,
    engine: Engine,
    fixed_seats: bool = False,
    pigs: str | None = None,
) -> Match | KernelMatch:
    names = [] if pigs is None else [it.strip().lower() for it in pigs.split(",")]
    opening = opening_for(game, names) if names else ()
    if engine is Engine.KERNEL:
        return KernelMatch(game, tuple(maker.name for maker in makers), seed, fixed_seats)
    return Match(game, tuple(makers), seed, (opening,), fixed_seats)
