"""A simulation's result as one page that needs no other file, and no scripts."""

import re
import shlex
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.metadata import version
from importlib.resources import files

from threepigs.engine import Game, Json, notation
from threepigs.engine.words import listed, phrase, printable
from threepigs.lab import charts, noise
from threepigs.lab.kernel import KernelMatch
from threepigs.lab.match import Match
from threepigs.lab.summary import labelled
from threepigs.lab.tally import Tally

_HEADINGS = {
    "together": "Wins",
    "bot": "Who wins",
    "seat": "Seat advantage",
    "pig": "Pig advantage",
}
_LONGEST_UNBROKEN = 13


def page(match: Match | KernelMatch, tally: Tally, result: Json, asked: int) -> str:
    """`result` is what `--json` prints, and `asked` how many games there were to have been."""
    game = match.game
    title = f"{game.name.capitalize()} game, {phrase('{n:player|players}', {'n': game.players})}"
    entrants = listed(row["bot"] for row in result["by_bot"])
    stopped = f" The run was stopped short of {asked:,}." if tally.games < asked else ""
    games = "1 game" if tally.games == 1 else f"{tally.games:,} games"
    sections = (
        *_shares(result, game.players),
        _lengths(tally, result, game.players),
        _scores(tally, result),
        _recipe(game, _command(match, result)),
    )
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}: a threepigs simulation</title>
<link rel="icon" href="{_embedded("icons/icon.svg", "image/svg+xml")}">
<style>
/* Fredoka, by The Fredoka Project Authors, under the SIL Open Font License 1.1. */
@font-face {{
  font-family: Fredoka;
  font-weight: 300 700;
  src: url("{_embedded("fonts/fredoka-latin.woff2", "font/woff2")}");
}}
{files("threepigs.lab").joinpath("report.css").read_text(encoding="utf-8")}</style>
</head>
<body>
<header>
<img src="{_embedded("icons/icon.svg", "image/svg+xml")}" alt="">
<div><h1>{title}</h1><p>{games} between the bots {_text(entrants)}.{stopped}</p></div>
</header>
<main>
{_headlines(result)}
{"".join(sections)}
</main>
<footer>These are games between bots, and people may fare differently.</footer>
</body>
</html>
"""


def _headlines(result: Json) -> str:
    figures = {
        "Games played": f"{result['games']:,}",
        "Median turns": f"{result['lengths']['turns']['median']:,}",
    }
    if "together" in result:
        figures["Games won"] = f"{result['together']['share']:.1%}"
    else:
        figures["Mean winning score"] = f"{result['scores']['winning']['mean']:.1f}"
        figures["Shared wins"] = f"{result['ties']['share']:.1%}"
    tiles = (f"<div><dt>{name}</dt><dd>{figure}</dd></div>" for name, figure in figures.items())
    return f"<dl>{''.join(tiles)}</dl>"


def _shares(result: Json, players: int) -> Iterator[str]:
    fair = None if "together" in result else 1 / players
    for kind, rows in labelled(result).items():
        if rows:
            told = ", ".join(f"{name} {row['share']:.1%}" for name, row in rows)
            shown = [(printable(name), row) for name, row in rows]
            cells = [
                (
                    name,
                    f"{row['share']:.1%}",
                    "{:.1f}\N{EN DASH}{:.1f}%".format(*(100 * it for it in row["interval"])),
                    f"{row['mean_score']:.1f}",
                )
                for name, row in rows
            ]
            yield _section(
                _HEADINGS[kind],
                _verdict(kind, rows, fair) if fair else "All win together, or nobody does.",
                charts.shares(shown, fair, printable(f"Share of the wins: {told}.")),
                _table((kind, "wins", "95% interval", "mean score"), cells),
            )


def _verdict(kind: str, rows: Sequence[tuple[str, Json]], fair: float) -> str:
    errors = noise.errors_allowed(len(rows))
    ways: dict[str, list[str]] = {"Above": [], "Below": []}
    for name, row in rows:
        figure = noise.Figure(row["share"], row["games"], fair=fair)
        if abs(figure.edge) > errors * noise.standard_error_if_fair(figure):
            ways["Above" if figure.edge > 0 else "Below"].append(name)
    if not any(ways.values()):
        return f"No {kind} is further from a fair share of {fair:.1%} than luck could explain."
    found = (f"{way} it: {listed(names)}." for way, names in ways.items() if names)
    return f"A fair share is {fair:.1%}, and not every gap is luck. {' '.join(found)}"


def _lengths(tally: Tally, result: Json, players: int) -> str:
    turns = result["lengths"]["turns"]
    words = (
        f"Half of the games are over within {turns['median']:,} turns, about"
        f" {turns['median'] / players:,.0f} each, and 19 in 20 within {turns['p95']:,}."
    )
    chart = charts.spread({"games": tally.turns}, "turns in a game", f"Game lengths. {words}")
    return _section("How long it takes", words, chart, _spreads(result["lengths"], "length"))


def _scores(tally: Tally, result: Json) -> str:
    scores = result["scores"]
    words, series = f"A player scores {scores['all']['mean']:.1f} on average", {}
    series["all players"] = tally.all_scores
    if "winning" in scores:
        words += f", and a winner {scores['winning']['mean']:.1f}"
        series["winners"] = tally.winning_scores
    words += "."
    chart = charts.spread(series, "final score", f"Final scores. {words}")
    return _section("Scores", words, chart, _spreads(scores, "score"))


def _command(match: Match | KernelMatch, result: Json) -> str:
    """What plays the same games again, with no need for a rules file."""
    words = ["threepigs", "simulate", match.game.name, "--bots", ",".join(match.levels)]
    for flag in ("games", "seed", "engine"):
        words += [f"--{flag}", str(result[flag])]
    for setting in notation.settings(match.game):
        words += [] if setting.startswith("players=") else ["--option", setting]
    words += ["--fixed-seats"] * match.fixed_seats
    if isinstance(match, Match) and match.openings[0]:
        words += ["--pigs", ",".join(match.pigs)]
    return shlex.join(words)


def _recipe(game: Game, command: str) -> str:
    options = [(name, game.option(name).write(value)) for name, value in game.options.items()]
    flags = " ".join(f"<span>{_text(it)}</span>" for it in re.split(" (?=--)", command))
    return _section(
        "What was played",
        f"This plays the same games again, in threepigs {version('threepigs')}:",
        f"<pre><code>{flags}</code></pre>",
        _table(("option", "value"), options),
    )


def _spreads(spreads: Json, heading: str) -> str:
    rows = [
        (name, f"{mean:,.1f}", *(f"{it:,}" for it in whole))
        for name, (mean, *whole) in ((name, it.values()) for name, it in spreads.items())
    ]
    return _table((heading, "mean", "least", "median", "19 in 20", "most"), rows)


def _section(heading: str, words: str, *parts: str) -> str:
    return f"<section>\n<h2>{heading}</h2>\n<p>{_text(words)}</p>\n{''.join(parts)}</section>\n"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row"{_wrapping(name)}>{_text(name)}</th>'
        + "".join(f"<td{_wrapping(cell)}>{_text(cell)}</td>" for cell in cells)
        + "</tr>\n"
        for name, *cells in rows
    )
    return f"<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>\n"


def _wrapping(text: str) -> str:
    """Only what is too long for a phone may be broken, since a figure must stay whole."""
    return ' class="wordy"' if len(text) > _LONGEST_UNBROKEN else ""


def _text(words: str) -> str:
    return escape(printable(words))


def _embedded(name: str, kind: str) -> str:
    data = files("threepigs").joinpath("assets", name).read_bytes()
    return f"data:{kind};base64,{b64encode(data).decode()}"
