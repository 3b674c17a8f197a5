"""Hints in the terminal: who may have one, and how it looks."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from threepigs import Advice, coach
from threepigs.cli.errors import Mistake
from threepigs.cli.terminal.controls import controls_of
from threepigs.cli.terminal.narration import percent
from threepigs.cli.terminal.seats import names_of
from threepigs.engine import Json, State
from threepigs.engine.words import listed, quoted
from threepigs.library.words import say
from threepigs.records import Seat


def hinted_seats(text: str, seats: Sequence[Seat]) -> frozenset[int]:
    """The people meant by `on`, `off`, or names and seat numbers such as `Ana,3`."""
    people = {number: name for number, name in enumerate(names_of(seats)) if not seats[number].bot}
    if text.strip().lower() in ("on", "off"):
        return frozenset(people if text.strip().lower() == "on" else ())
    chosen: set[int] = set()
    for word in map(str.strip, text.split(",")):
        named = [seat for seat, name in people.items() if name.casefold() == word.casefold()]
        if not (meant := named or [seat for seat in people if str(seat + 1) == word]):
            choices = listed(map(quoted, ("on", "off", *people.values())), "or")
            raise Mistake(f"--hints names {quoted(word)}, who is no person here; try {choices}.")
        chosen.update(meant)
    return frozenset(chosen)


def hint(state: State, names: Sequence[str]) -> RenderableType:
    found = coach.hint(state)
    words = _in_words(state, found, names)
    typing = "" if words == found["move"] else f" (type {quoted(found['move'])})"
    odds = _odds(state, found, names)
    odds.add_row(percent(found["chance"]), "You win the game, by the coach's estimate", style="dim")
    return Group(
        Text.assemble((f"Hint: {words}", "bold green"), typing, "."),
        Text(say(state.game.name, found["reason"], names)),
        odds,
    )


def ranking(state: State, ranked: Sequence[Advice], names: Sequence[str]) -> RenderableType:
    """Moves that come to the same thing share a place."""
    places: dict[tuple[str, float], list[Advice]] = {}
    for advice in ranked:
        key = _in_words(state, advice.details, names), round(advice.chance, 6)
        places.setdefault(key, []).append(advice)
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", no_wrap=True, style="bold")
    table.add_column(overflow="fold")
    for (words, _), alike in places.items():
        found, moves = alike[0].details, [str(it.move) for it in alike]
        typing = "" if [words] == moves else f" ({listed(map(quoted, moves), 'or')})"
        parts: list[RenderableType] = [
            Text.assemble((words[0].upper() + words[1:], "bold"), typing),
            Text(say(state.game.name, found["reason"], names)),
            _odds(state, found, names),
        ]
        if played := alike[0].rollouts:
            said = "Played out, it won {0:.1%} ({1:.1%} to {2:.1%}) of {3:,} games."
            parts.append(Text(said.format(*played), "cyan"))
        table.add_row(f"{alike[0].chance:.1%}", Group(*parts))
    return table


def _in_words(state: State, advice: Json, names: Sequence[str]) -> str:
    """A move, and the rest of its turn."""
    describe, told = controls_of(state.game.name).describe, []
    for move in map(state.game.parse, advice["line"]):
        told.append(describe(move.view(), state.view(), names))
        state = state.play(move)
    return ", then ".join(filter(None, (", ".join(told[:-1]), told[-1])))


def _odds(state: State, advice: Json, names: Sequence[str]) -> Table:
    odds = Table.grid(padding=(0, 2))
    odds.add_column(justify="right", min_width=6, no_wrap=True)
    for line in advice["odds"]:
        odds.add_row(percent(line["probability"]), Text(say(state.game.name, line, names)))
    return odds
