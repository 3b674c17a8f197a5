"""A simulation's result as tables in the terminal."""

from rich.table import Table

from threepigs.cli.output import console
from threepigs.engine import Json
from threepigs.engine.words import printable
from threepigs.lab.summary import labelled

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
ENGINES = {"kernel": "compiled kernel", "python": "Python engine"}


def show_result(result: Json) -> None:
    screen = console()
    screen.print(
        f"{result['game']}, seed {result['seed']}: {result['games']:,} played,"
        f" {result['moves']:,} moves, {result['seconds']:.1f} seconds, {ENGINES[result['engine']]}",
        soft_wrap=True,
    )
    for part in (
        _shares(result),
        _spreads(result["lengths"], "Length", "shortest", "longest"),
        _spreads(result["scores"], "Score", "lowest", "highest"),
    ):
        screen.print()
        screen.print(part)
    if "together" not in result:
        screen.print(f"\nShared wins: {result['ties']['games']:,} ({result['ties']['share']:.1%})")


def table(title: str, *figures: str) -> Table:
    made = Table(box=None, pad_edge=False)
    made.add_column(title, overflow="fold")
    for heading in figures:
        made.add_column(heading, justify="right", overflow="fold")
    return made


def _shares(result: Json) -> Table:
    shares = table("Wins", "share", "95% interval", "games")
    rows = [it for kind in labelled(result).values() for it in kind]
    rows += [(f"{_ORDINALS[row['order']]} to play", row) for row in result["by_order"]]
    rows += [(_in_match_up(row), row) for row in result["by_match_up"]]
    for name, row in rows:
        interval = "{:.1%} to {:.1%}".format(*row["interval"])
        shares.add_row(printable(name), f"{row['share']:.1%}", interval, f"{row['games']:,}")
    return shares


def _in_match_up(row: Json) -> str:
    return f"{row['pigs'][row['order']]} in {', '.join(row['pigs'])}"


def _spreads(spreads: Json, title: str, least: str, most: str) -> Table:
    made = table(title, "mean", least, "median", "19 in 20", most)
    for name, spread in spreads.items():
        whole = (f"{spread[key]:,}" for key in (least, "median", "p95", most))
        made.add_row(name, f"{spread['mean']:,.1f}", *whole)
    return made
