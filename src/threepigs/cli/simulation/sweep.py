"""`compare --sweep`: one option at several values, with a row for each."""

from collections.abc import Sequence
from pathlib import Path

from threepigs.cli.errors import Mistake
from threepigs.cli.options import load_game
from threepigs.cli.output import console
from threepigs.cli.simulation.result_text import ENGINES, table
from threepigs.engine import Game, Json
from threepigs.engine.words import printable, quoted
from threepigs.lab.summary import bot_labels

_MOST_VALUES = 20


def settings_in(sweep: str) -> list[str]:
    """Each as `--option` takes it."""
    name, sign, text = sweep.partition("=")
    values = [it.strip() for it in text.split(",")]
    if not sign or not 2 <= len(values) <= _MOST_VALUES:
        raise Mistake(
            f"--sweep takes an option and 2 to {_MOST_VALUES} values,"
            f" such as head_start.1=0,2,4, not {quoted(sweep)}."
        )
    if name.strip().lower() == "players":
        raise Mistake("--sweep keeps the same bots, so it cannot change players; use two files.")
    return [f"{name.strip()}={value}" for value in values]


def games_for(game: str, settings: Sequence[str], file: Path | None, seats: int) -> list[Game]:
    if str(file) == "-":
        raise Mistake("--sweep cannot take its rules from standard input.")
    return [load_game(game, [it], file, seats) for it in settings]


def show_sweep(result: Json) -> None:
    screen = console()
    screen.print(
        f"{result['game']}, seed {result['seed']}: {result['games']:,} played with each,"
        f" {result['seconds']:.1f} seconds, {ENGINES[result['engine']]}\n",
        soft_wrap=True,
    )
    labels = bot_labels([row["bot"] for row in result["sides"][0]["by_bot"]])
    rows = table("Wins", "", "share", "95% interval", "median turns")
    for side in result["sides"]:
        setting, turns = printable(side["setting"]), str(side["lengths"]["turns"]["median"])
        for label, row in zip(labels, side["by_bot"], strict=True):
            interval = "{:.1%} to {:.1%}".format(*row["interval"])
            rows.add_row(setting, printable(label), f"{row['share']:.1%}", interval, turns)
            setting = turns = ""
    screen.print(rows)
