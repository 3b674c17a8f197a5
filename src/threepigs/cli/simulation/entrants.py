"""The bots that `--bots` names."""

import sys
from contextlib import redirect_stdout

from threepigs import bots
from threepigs.bots import own
from threepigs.games import rules_of
from threepigs.lab.kernel import NO_RUNTIME


def read_bots(text: str, game: str, engine: str | None) -> list[own.Maker]:
    rules = rules_of(game.lower())
    # What a bot prints must not get into the result.
    with redirect_stdout(sys.stderr):
        makers = [own.find(name, rules.name) for name in text.split(",")]
    if (
        not engine
        and bots.lacks_engine(rules.name)
        and {it.name for it in makers} <= {*bots.LEVELS}
    ):
        print(f"{NO_RUNTIME}, so the slower Python engine is playing.", file=sys.stderr)
    return makers
