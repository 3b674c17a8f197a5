"""A comparison of two sets of rules, as tables and in plain words."""

from collections.abc import Iterator, Sequence
from math import floor, log10

from rich.table import Table

from threepigs.cli.output import console
from threepigs.cli.simulation.result_text import ENGINES, table
from threepigs.engine import Json
from threepigs.engine.words import printable
from threepigs.games import rules_of

_SIDES = "AB"
_AVERAGES = {
    "turns": ("games take {} turns", "fewer", "more"),
    "turns each": ("each player has {} turns", "fewer", "more"),
    "moves": ("games take {} moves", "fewer", "more"),
    "score": ("players score {}", "less", "more"),
    "winning score": ("winners score {}", "less", "more"),
}


def show_comparison(result: Json) -> None:
    screen = console()
    screen.print(
        f"{result['game']}, seed {result['seed']}: {result['games']:,} played with each,"
        f" {result['seconds']:.1f} seconds, {ENGINES[result['engine']]}",
        soft_wrap=True,
    )
    for letter, side in zip(_SIDES, result["sides"], strict=True):
        bots = ", ".join(row["bot"] for row in side["by_bot"])
        screen.print(printable(f"{letter} is {side['file']}, played by {bots}"), soft_wrap=True)
    for part in (_options(result), _figures(result), _findings(result), _small_print(result)):
        screen.print()
        screen.print(part)


def _options(result: Json) -> Table | str:
    if not result["options"]:
        return "The two files give the same rules."
    rules, options = rules_of(result["game"]), table("Option", *_SIDES)
    for name, values in result["options"].items():
        options.add_row(name, *map(rules.option(name).write, values))
    return options


def _figures(result: Json) -> Table:
    figures = table("Result", *_SIDES, "change", "noise", "")
    for row in result["figures"]:
        is_share = row["name"] not in _AVERAGES
        cells = ["-" if it is None else _amount(it, row) for it in row["values"]]
        if row["change"] is not None:
            scale, digits = 100 if is_share else 1, _digits(row)
            cells += [
                f"{scale * row['change']:+z,.{digits}f}",
                f"{scale * row['noise']:,.{digits}f}",
            ]
        if row["differs"]:
            cells.append("differs")
        name = "shared" if row["kind"] == "ties" else printable(row["name"])
        figures.add_row(f"{name} wins" if is_share else name, *cells)
        if row["name"] == "turns":
            turns = [side["lengths"]["turns"] for side in result["sides"]]
            for name, key in (("  median", "median"), ("  19 in 20", "p95")):
                figures.add_row(name, *(f"{it[key]:,}" for it in turns))
    return figures


def _findings(result: Json) -> str:
    lines = [f"- {it}" for it in _changes(result)]
    lines.insert(0, "More than noise, with B:" if lines else "No difference is more than noise.")
    for side, letter in enumerate(_SIDES):
        if "together" not in result["sides"][side]:
            lines += ["", *_fairness(result, side, letter)]
    return "\n".join(map(printable, lines))


def _changes(result: Json) -> Iterator[str]:
    fair = [1 / side["options"]["players"] for side in result["sides"]]
    for row in result["figures"]:
        if row["differs"]:
            before, after = (_amount(value, row) for value in row["values"])
            yield f"{_claim(row, fair)}: {after}, not {before}."


def _claim(row: Json, fair: Sequence[float]) -> str:
    is_up = row["change"] > 0
    if row["name"] in _AVERAGES:
        words, down, up = _AVERAGES[row["name"]]
        return words.format(up if is_up else down)
    if row["kind"] == "ties":
        return f"wins are shared {'more' if is_up else 'less'} often"
    if fair[0] == fair[1] or row["kind"] == "together":
        return f"{row['name']} wins {'more' if is_up else 'less'} often"
    return f"{row['name']} does {'better' if is_up else 'worse'} for the size of the table"


def _fairness(result: Json, side: int, letter: str) -> Iterator[str]:
    unfair = [row for row in result["unfair"] if row["side"] == side]
    fair = f"a fair {1 / result['sides'][side]['options']['players']:.1%}"
    if not unfair:
        places = "seat and pig" if result["sides"][side]["by_pig"] else "seat"
        yield f"With {letter}, every {places} is within noise of {fair}."
        return
    yield f"{letter} is uneven. Further than noise from {fair}:"
    for row in unfair:
        yield f"- {row['name']} wins {row['share']:.1%}."


def _small_print(result: Json) -> str:
    players = {side["options"]["players"] for side in result["sides"] if "together" not in side}
    sizes = " A change in wins is measured from each table's fair share." * (len(players) > 1)
    return (
        f"Noise is the most that luck could explain, allowing for all {result['comparisons']}"
        " comparisons: at most about 1 run in 20 has any false alarm. A smaller change may still"
        f" be real; four times the --games halves the noise.{sizes}"
    )


def _amount(value: float, row: Json) -> str:
    digits = _digits(row)
    return f"{value:,.{digits}f}" if row["name"] in _AVERAGES else f"{value:.{digits}%}"


def _digits(row: Json) -> int:
    """Enough that a change which is more than noise never shows as none."""
    luck = (row["noise"] or 0) * (1 if row["name"] in _AVERAGES else 100)
    return max(1, -floor(log10(luck))) if luck else 1
