"""Waiting for a game's compiled engine, which its coach and its expert may need."""

import sys

from threepigs import bots


def start_compiling(game: str) -> None:
    if engine := bots.engine(game):
        engine.compile_in_background()


def explain_any_wait(game: str, who: str) -> None:
    if (engine := bots.engine(game)) and not engine.is_compiled():
        notice = f"Getting {who} ready. This happens only once, and may take a minute..."
        print(notice, file=sys.stderr, flush=True)
