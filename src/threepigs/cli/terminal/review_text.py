"""The coach's review of a game, as pictures and sentences for the terminal."""

from collections.abc import Iterator
from itertools import accumulate
from string import ascii_lowercase

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from threepigs.cli.terminal import narration
from threepigs.cli.terminal.controls import controls_of
from threepigs.cli.terminal.graph import graph
from threepigs.cli.terminal.narration import percent
from threepigs.cli.terminal.seats import names_of
from threepigs.engine import Json, State
from threepigs.engine.words import phrase
from threepigs.library.words import say
from threepigs.records import Record

_COLOURS = ("magenta", "cyan", "yellow", "green", "blue")
_WIDEST = 100
_HEADINGS = ("start", "luck", "own play", "others' play", "end")
_BEST_CHOICES = "{name} made the best choice {best_choices:time|times} out of {choices}."
_ROOMY, _LONGEST_NAME = 66, 20
"""The width that has room for a name beside its luck and play."""


class ReviewText:
    def __init__(self, record: Record, review: Json) -> None:
        self._record = record
        self._review = review
        self._states = list(
            accumulate(record.moves[: review["reviewed"]], State.play, initial=record.opening)
        )
        self._names = names_of(record.seats)
        self._mistakes = {str(n): it for n, it in enumerate(review["mistakes"], start=1)}
        self._strokes = dict(zip(ascii_lowercase, review["luck"], strict=False))

    def parts(self, width: int, encoding: str) -> Iterator[RenderableType]:
        review = self._review
        yield narration.result(self._record.replay(), self._names, self._record.stopped)
        if not review["moves"]:
            yield Text("Nobody has moved yet, so there is nothing to review.")
            return
        if review["reviewed"] < review["moves"]:
            yield Text(f"This covers the first {review['reviewed']} of {review['moves']} moves.")
            yield Text("To review them all, add --all.")
        yield _heading(f"Chance of winning, from the start to move {review['reviewed']}")
        yield from self._graphs(min(width, _WIDEST), encoding)
        yield _heading("Moves that mattered")
        if self._mistakes:
            yield _list({mark: self._mistake(it) for mark, it in self._mistakes.items()})
        elif any(seat["choices"] for seat in review["seats"]):
            yield Text("Nobody gave away a real chance. Well played!")
        else:
            yield Text("There was nothing to choose, so it was all luck.")
        if review.get("choices"):
            yield _heading("Every choice, with its chance of winning")
            yield self._choices()
        if self._strokes:
            yield _heading("Strokes of luck")
            yield _list({mark: self._stroke(it) for mark, it in self._strokes.items()})
        yield _heading("Luck and play, in points of winning chance")
        yield from self._luck_and_play(width)

    def _graphs(self, width: int, encoding: str) -> Iterator[Text]:
        moments = {**self._mistakes, **self._strokes}
        is_team = self._record.game.COOPERATIVE
        for seat, name in enumerate(["The team"] if is_team else self._names):
            marked = {mark: it for mark, it in moments.items() if is_team or it["seat"] == seat}
            colour = _COLOURS[seat % len(_COLOURS)]
            yield Text(name, f"bold {colour}")
            yield from graph(
                [row[seat] for row in self._review["chances"]],
                {it["index"] + 1: mark for mark, it in marked.items()},
                width=width,
                height=5 if len(self._names) <= 3 else 3,
                colour=colour,
                encoding=encoding,
            )

    def _in_words(self, choice: Json) -> list[str]:
        """The move that was played, and the better one."""
        game, view = self._record.game, self._states[choice["index"]].view()
        moves = (game.parse(choice[key]).view() for key in ("played", "better"))
        return [controls_of(game.name).describe(move, view, self._names) for move in moves]

    def _choices(self) -> Table:
        table = Table.grid(padding=(0, 2))
        table.add_column(justify="right", no_wrap=True)
        table.add_column(justify="right", no_wrap=True)
        table.add_column(overflow="fold")
        for choice in self._review["choices"]:
            played, better = self._in_words(choice)
            told = Text(f"{self._names[choice['seat']]}: {played}")
            if choice["played"] != choice["better"]:
                told.append(f"\nBetter: {better} ({choice['better_chance']:.1%})", "green")
            table.add_row(f"Move {choice['index'] + 1}", f"{choice['played_chance']:.1%}", told)
        return table

    def _mistake(self, mistake: Json) -> Text:
        game, (played, better) = self._record.game, self._in_words(mistake)
        name = self._names[mistake["seat"]]
        return Text.assemble(
            f"Move {mistake['index'] + 1}: {name} chose to {played}",
            f" ({percent(mistake['played_chance'])} to win).\n",
            (f"Better: {better} ({percent(mistake['better_chance'])}).\n", "green"),
            f'"{say(game.name, mistake["reason"], self._names)}"',
        )

    def _stroke(self, stroke: Json) -> Text:
        told = narration.sentences(self._record.game, stroke["events"], self._names)
        kind = "Good" if stroke["after"] > stroke["before"] else "Bad"
        return Text(
            f"Move {stroke['index'] + 1}: {' '.join(told) or stroke['move'] + '.'}\n"
            f"{kind} luck for {self._names[stroke['seat']]}:"
            f" from {percent(stroke['before'])} to {percent(stroke['after'])}."
        )

    def _luck_and_play(self, width: int) -> Iterator[RenderableType]:
        seats = list(zip(self._names, self._review["seats"], strict=True))
        if width >= _ROOMY:
            table = Table.grid(padding=(0, 2))
            table.add_column(max_width=_LONGEST_NAME, overflow="ellipsis", no_wrap=True)
            for _ in _HEADINGS:
                table.add_column(justify="right", no_wrap=True)
            table.add_row("", *_HEADINGS, style="dim")
            for name, seat in seats:
                table.add_row(Text(name), *_figures(seat))
            yield table
        else:
            for name, seat in seats:
                pairs = zip(_HEADINGS, _figures(seat), strict=True)
                yield Text("\n".join([name, *(f"  {it:<13}{figure:>5}" for it, figure in pairs)]))
        for name, seat in seats:
            if seat["choices"]:
                yield Text(phrase(_BEST_CHOICES, {**seat, "name": name}))


def _heading(text: str) -> Text:
    return Text(f"\n{text}", "bold")


def _list(entries: dict[str, Text]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="bold", no_wrap=True)
    table.add_column(overflow="fold")
    for mark, text in entries.items():
        table.add_row(f"{mark})", text)
    return table


def _figures(seat: Json) -> tuple[str, ...]:
    start, own, others, end = (
        round(100 * seat[key]) for key in ("start", "own_play", "others_play", "end")
    )
    # Luck takes up the rounding, so that the figures shown add up.
    changes = (end - start - own - others, own, others)
    return (f"{start}%", *(f"{it:+}" if it else "0" for it in changes), f"{end}%")
