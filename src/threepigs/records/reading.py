"""Reading `.pigs` text, as programs write it and as people type, paste and mail it.

Only a line's words count. A line that could not be meant as a header or a move is a note.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from threepigs.engine import CHANCE, Game, IllegalMove, Move, notation
from threepigs.engine.words import quoted
from threepigs.games import GAMES, rules_of
from threepigs.records import headers, slips
from threepigs.records.errors import BadRecord, blaming
from threepigs.records.headers import Header, header_in, position_in
from threepigs.records.lines import MOST_NOTES, is_binary, is_move, lines_of, words_of
from threepigs.records.record import FORMAT, Record, check_format

LARGEST_RECORD = 10_000_000
"""In bytes, which whoever opens the file checks."""
_ALWAYS_NOTES = ("title", "date", "result")
_BY = re.compile(r"(.+) by ([a-z0-9]{1,8})")


class _Line(NamedTuple):
    number: int
    text: str
    """Without its comment."""


def read(text: str, most_moves: int | None = None) -> Record:
    """The game in a `.pigs` file, with every move checked against the rules, or `BadRecord`."""
    try:
        return _Reader(text).read(most_moves)
    except BadRecord:
        if is_binary(text):
            reason = "This is not a text file, so it cannot be a record; save one as UTF-8."
            raise BadRecord(None, reason) from None
        raise


def has_comments(text: str) -> bool:
    """Whether reading this record and writing it back would drop something a person wrote."""
    reader = _Reader(text)
    reader.read(None)
    names = {it.line for it in reader.headers.values() if it.key.startswith("name ")}
    commented = {number for number, line in enumerate(reader.lines, start=1) if "#" in line}
    return bool(reader.notes or commented - names)


class _Reader:
    def __init__(self, text: str) -> None:
        self.lines = lines_of(text)
        self.headers: dict[str, Header] = {}
        self.notes = 0
        self._doubtful: list[_Line] = []
        """The notes whose words are still to be judged."""
        self._unkeyed: Header | None = None
        """The position, if it stands in place of the game's header."""
        self._words = cache(words_of)

    def read(self, most_moves: int | None) -> Record:
        self._rules = self._named_rules()
        # Options change what is legal, but not how a move is written.
        self._game = self._rules({})
        self._parsed = cache(self._move_in)
        moves = list(islice(self._move_lines(), None if most_moves is None else most_moves + 1))
        if most_moves is not None and len(moves) > most_moves:
            raise BadRecord(None, f"A game here can have at most {most_moves:,} moves.")
        last = moves[-1][0] if moves else 0
        self._check_notes(last)
        record = headers.opening(self.headers, self._rules)
        state, played, stand_ins = record.opening, list[Move](), {}
        for number, move, player in moves:
            if player and state.to_move == CHANCE:
                raise BadRecord(number, f'{quoted(str(move))} is chance, so it has no "by".')
            if player:
                stand_ins[len(played)] = player
            try:
                state = state.play(move)
            except IllegalMove as error:
                raise BadRecord(number, str(error)) from None
            played.append(move)
        if not state.is_over:
            self._check_no_move_is_lost(last)
        stopped = record.stopped and not state.is_over
        return replace(record, moves=tuple(played), stand_ins=stand_ins, stopped=stopped)

    def _content(self) -> Iterator[_Line]:
        for number, line in enumerate(self.lines, start=1):
            if line and self._words(text := line.partition("#")[0].strip()):
                yield _Line(number, text)

    def _named_rules(self) -> type[Game]:
        top = list(islice(self._content(), MOST_NOTES))
        found = (header_in(it.number, it.text) for it in reversed(top))
        given = {it.key: it for it in found if it}
        # The format comes first: nothing else in a newer one is sure to make sense.
        if "format" in given:
            with blaming(given["format"].line):
                check_format(given["format"].value, FORMAT)
        if "game" in given:
            with blaming(given["game"].line):
                return rules_of(given["game"].value.lower())
        if "position" in given:
            with blaming(given["position"].line):
                return rules_of(notation.split(given["position"].value)[0])
        if positions := [it for line in top if (it := position_in(*line))]:
            # A game's name alone may be the title of a fuller line.
            self._unkeyed = max(positions, key=lambda it: "=" in it.value)
            with blaming(self._unkeyed.line):
                return rules_of(notation.split(self._unkeyed.value)[0])
        if top:
            naming = (it for it in top if {"game", *GAMES} & {*self._words(it.text)})
            reason = 'This begins without a "game: NAME" header or a position.'
            raise BadRecord(next(naming, top[0]).number, reason)
        raise BadRecord(1, 'The record is empty: it needs at least a "game: NAME" header.')

    def _move_in(self, text: str) -> tuple[Move, str | None] | None:
        words = " ".join(self._words(text))
        notation, player = by.groups() if (by := _BY.fullmatch(words)) else (words, None)
        return (self._game.parse(notation), player) if is_move([notation], self._game) else None

    def _move_lines(self) -> Iterator[tuple[int, Move, str | None]]:
        """Each move, with any stand-in who made it. Headers and notes are taken on the way."""
        has_moved, stray, latest, above = False, None, None, ""
        for line in self._content():
            if found := self._parsed(line.text):
                if stray:
                    raise self._neither(stray)
                if self.headers.keys().isdisjoint(("game", "position")):
                    reason = 'comes too soon: a "game: NAME" header must come first.'
                    raise BadRecord(line.number, f"{quoted(line.text)} {reason}")
                has_moved, latest = True, None
                yield line.number, *found
                continue
            header = header_in(line.number, self.lines[line.number - 1])
            if self._unkeyed and line.number == self._unkeyed.line:
                header = self._unkeyed
            if header and headers.is_known(header.key, self._rules):
                self._add(header, line, has_moved)
                latest, above = header, line.text
                continue
            if latest := latest and headers.continued(latest, above, line.text, self._rules):
                self.headers[latest.key], above = latest, line.text
                continue
            self.notes += 1
            if self.notes > MOST_NOTES:
                raise self._neither(line)
            if not header or header.key not in _ALWAYS_NOTES:
                self._doubtful.append(line)
                # Between two moves it can only be a third, however unlike one it is.
                stray = stray or (line if has_moved else None)

    def _add(self, header: Header, line: _Line, is_late: bool) -> None:
        if is_late:
            reason = "looks like a header, and headers come before the first move."
            raise BadRecord(line.number, f"{quoted(line.text)} {reason}")
        if (first := self.headers.setdefault(header.key, header)) is not header:
            reason = f"{quoted(header.key)} was already given on line {first.line}."
            raise BadRecord(line.number, reason)

    def _check_notes(self, last_move: int) -> None:
        """Before any move is played, so that a slip is blamed and not the move that it spoils."""
        for line in self._doubtful:
            is_early = self._is_below_a_header(line) and line.number < last_move
            is_like_a_move = is_early and slips.names_a_move(line.text, self._game)
            if is_like_a_move or self._could_be_header(line):
                raise self._neither(line)

    def _check_no_move_is_lost(self, last_move: int) -> None:
        """A lost move spoils the next, unless it is the last or the game began from a position."""
        for line in filter(self._is_below_a_header, self._doubtful):
            if (line.number > last_move or "position" in self.headers) and (
                slips.names_a_move(line.text, self._game)
                or slips.speaks_of_play(line.text, self._game)
            ):
                raise self._neither(line)

    def _is_below_a_header(self, line: _Line) -> bool:
        # Above the headers, "Dice with Gran" is a title.
        return any(it.line < line.number for it in self.headers.values())

    def _could_be_header(self, line: _Line) -> bool:
        return slips.could_be_header(line.text, self._rules, self.headers)

    def _neither(self, line: _Line) -> BadRecord:
        header, words = header_in(*line), self._words(line.text)
        if header and words[0] not in self._game.EXAMPLES:
            reason = headers.unknown(header, self._rules)
        elif self._could_be_header(line):
            form = '"players: 3" or "bot 2: easy"'
            reason = f"{quoted(line.text)} could be meant as a header: headers look like {form}."
        else:
            reason = str(self._game.unreadable(" ".join(words)))
        return BadRecord(line.number, f'{reason} If it is a note, put "#" before it.')
