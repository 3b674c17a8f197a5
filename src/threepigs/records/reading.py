"""Reading `.pigs` text, as programs write it and as people type it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from threepigs.engine import BadOption, Game, IllegalMove, Move
from threepigs.engine.words import quoted, suggestion
from threepigs.games import rules_of
from threepigs.records.lines import lines_of
from threepigs.records.record import Record, check_format
from threepigs.records.seats import BadName, Seat, tidy_name

LARGEST_RECORD = 1_000_000
"""In bytes, which whoever opens the file checks."""

_SEAT_KEY = re.compile(r"(name|bot) ?([0-9]{1,6})")


class BadRecord(ValueError):
    """A record that cannot be read. `line` counts from 1; `None` blames the whole file."""

    def __init__(self, line: int | None, reason: str) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason

    def __str__(self) -> str:
        return self.reason if self.line is None else f"line {self.line}: {self.reason}"


class _Header(NamedTuple):
    line: int
    key: str
    value: str


def read(text: str) -> Record:
    """The game in a `.pigs` file, with every move checked against the rules, or `BadRecord`."""
    lines = lines_of(text)
    headers = _headers(lines)
    # The format comes first: nothing else in a newer one is sure to make sense.
    for header in headers:
        if header.key == "format":
            with _blaming(header.line):
                check_format(header.value)
    game = _game(headers, lines)
    return Record(game, _seats(headers, game), _moves(lines, headers[-1].line, game))


def has_comments(text: str) -> bool:
    """Whether reading this record and writing it back would drop something a person wrote."""
    lines = lines_of(text)
    names = {header.line for header in _headers(lines) if header.key.startswith("name ")}
    return any("#" in line for number, line in enumerate(lines, start=1) if number not in names)


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except (BadOption, BadName) as error:
        raise BadRecord(line, str(error)) from None


def _content(lines: list[str], after: int = 0) -> Iterator[tuple[int, str]]:
    """Each line that says something, with its number and without its comment."""
    for number, line in enumerate(lines[after:], start=after + 1):
        if line and (text := line.partition("#")[0].strip()):
            yield number, text


def _headers(lines: list[str]) -> list[_Header]:
    headers: dict[str, _Header] = {}
    for number, text in _content(lines):
        key, colon, value = text.partition(":")
        if not colon:
            break
        key = " ".join(key.lower().split())
        if seat := _SEAT_KEY.fullmatch(key):
            key = f"{seat[1]} {int(seat[2])}"
            if seat[1] == "name":
                value = lines[number - 1].partition(":")[2]
        if key in headers:
            raise BadRecord(number, f"{quoted(key)} was already given on line {headers[key].line}.")
        headers[key] = _Header(number, key, value.strip())
    return list(headers.values())


def _game(headers: list[_Header], lines: list[str]) -> Game:
    named = next((header for header in headers if header.key == "game"), None)
    if named is None:
        raise _no_game(lines, after=headers[-1].line if headers else 0)
    with _blaming(named.line):
        rules = rules_of(named.value.lower())
    known = {option.name: option for option in rules.OPTIONS}
    options = {}
    for line, key, value in headers:
        if option := known.get(key):
            with _blaming(line):
                options[key] = option.check(option.read(value))
        elif key not in ("format", "game") and not _SEAT_KEY.fullmatch(key):
            hint = suggestion(key, ["format", *known, "name 1", "bot 1"])
            raise BadRecord(line, f"A {rules.name} record has no header {quoted(key)}; {hint}")
    with _blaming(named.line):
        return rules(options)


def _no_game(lines: list[str], after: int) -> BadRecord:
    wanted = 'a "game: NAME" header must come before anything that is not a header or a # comment.'
    for number, text in _content(lines, after):
        return BadRecord(number, f"{quoted(text)} comes too soon: {wanted}")
    if after:
        return BadRecord(after, 'The headers end here without a "game: NAME".')
    return BadRecord(1, 'The record is empty: it needs at least a "game: NAME" header.')


def _seats(headers: list[_Header], game: Game) -> tuple[Seat, ...]:
    seats = [Seat()] * game.players
    for line, key, value in headers:
        if not (found := _SEAT_KEY.fullmatch(key)):
            continue
        number = int(found[2]) - 1
        if not 0 <= number < game.players:
            reason = f'{quoted(key)} is for no seat: "players" is {game.players}, counted from 1.'
            raise BadRecord(line, reason)
        with _blaming(line):
            if found[1] == "name":
                seats[number] = seats[number]._replace(name=tidy_name(value))
            else:
                # Any level will do: checking a game does not need the bot that played it.
                seats[number] = seats[number]._replace(bot=tidy_name(value.lower()))
    return tuple(seats)


def _moves(lines: list[str], after: int, game: Game) -> tuple[Move, ...]:
    parse = cache(game.parse)
    state, moves = game.start(), []
    for number, text in _content(lines, after):
        try:
            move = parse(text)
            state = state.play(move)
        except IllegalMove as error:
            late = f"{quoted(text)} looks like a header, and headers come before the first move."
            raise BadRecord(number, late if ":" in text else str(error)) from None
        moves.append(move)
    return tuple(moves)
