"""Hints in the terminal: who may have one, and how it looks."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from threepigs import coach
from threepigs.cli.errors import Mistake
from threepigs.cli.terminal.coach_words import say
from threepigs.cli.terminal.controls import controls_of
from threepigs.cli.terminal.narration import percent
from threepigs.cli.terminal.seats import names_of
from threepigs.engine import State
from threepigs.engine.words import listed, quoted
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
    game = state.game
    found = coach.hint(state)
    move = game.parse(found["move"]).view()
    words = controls_of(game.name).describe(move, state.view(), names)
    typing = "" if words == found["move"] else f" (type {quoted(found['move'])})"
    odds = Table.grid(padding=(0, 2))
    odds.add_column(justify="right", min_width=6, no_wrap=True)
    for line in found["odds"]:
        odds.add_row(percent(line["probability"]), Text(say(game.name, line, names)))
    odds.add_row(percent(found["chance"]), "You win the game, by the coach's estimate", style="dim")
    return Group(
        Text.assemble((f"Hint: {words}", "bold green"), typing, "."),
        Text(say(game.name, found["reason"], names)),
        odds,
    )
