"""Reading `.pigs` text, as programs write it and as people type, paste and mail it.

Only a line's words count. A line that could not be a slip for a header or a move is a note.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple

from threepigs.engine import CHANCE, Game, IllegalMove, Move, notation
from threepigs.engine.words import quoted
from threepigs.games import rules_of
from threepigs.records import headers
from threepigs.records.errors import BadRecord, blaming
from threepigs.records.headers import Header, header_in
from threepigs.records.lines import could_be_move, is_binary, is_move, lines_of, words_of
from threepigs.records.record import FORMAT, Record, check_format

LARGEST_RECORD = 10_000_000
"""In bytes, which whoever opens the file checks."""
_MOST_NOTES = 200
_ALWAYS_NOTES = ("title", "date", "result")
_WRAPPED = re.compile(r"[>\s]*([\w.]+=.*)")
"""More of a position, which a mail program has put on a line of its own."""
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
            raise BadRecord(None, "This is not a text file, so it cannot be a record.") from None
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
        self._words = cache(words_of)

    def read(self, most_moves: int | None) -> Record:
        self._rules = self._named_rules()
        # Options change what is legal, but not how a move is written.
        self._game = self._rules({})
        self._parsed = cache(self._move_in)
        moves = list(islice(self._move_lines(), None if most_moves is None else most_moves + 1))
        if most_moves is not None and len(moves) > most_moves:
            raise BadRecord(None, f"A game here can have at most {most_moves:,} moves.")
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
        stopped = record.stopped and not state.is_over
        return replace(record, moves=tuple(played), stand_ins=stand_ins, stopped=stopped)

    def _content(self) -> Iterator[_Line]:
        for number, line in enumerate(self.lines, start=1):
            if line and self._words(text := line.partition("#")[0].strip()):
                yield _Line(number, text)

    def _named_rules(self) -> type[Game]:
        top = list(islice(self._content(), _MOST_NOTES))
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
        if top:
            raise BadRecord(top[0].number, 'This begins without a "game: NAME" header.')
        raise BadRecord(1, 'The record is empty: it needs at least a "game: NAME" header.')

    def _move_in(self, text: str) -> tuple[Move, str | None] | None:
        words = " ".join(self._words(text))
        notation, player = by.groups() if (by := _BY.fullmatch(words)) else (words, None)
        return (self._game.parse(notation), player) if is_move([notation], self._game) else None

    def _move_lines(self) -> Iterator[tuple[int, Move, str | None]]:
        """Each move, with any stand-in who made it. Headers and notes are taken on the way."""
        has_moved, stray = False, None
        for line in self._content():
            if found := self._parsed(line.text):
                if stray:
                    raise self._neither(stray)
                if self.headers.keys().isdisjoint(("game", "position")):
                    reason = 'comes too soon: a "game: NAME" header must come first.'
                    raise BadRecord(line.number, f"{quoted(line.text)} {reason}")
                has_moved = True
                yield line.number, *found
                continue
            header = header_in(line.number, self.lines[line.number - 1])
            if header and headers.is_known(header.key, self._rules):
                self._add(header, line, has_moved)
                continue
            begun = None if has_moved else self.headers.get("position")
            if begun and (more := _WRAPPED.match(line.text)):
                self.headers["position"] = begun._replace(value=f"{begun.value} {more[1]}")
                continue
            self.notes += 1
            if self.notes > _MOST_NOTES:
                raise self._neither(line)
            if not header or header.key not in _ALWAYS_NOTES:
                if self._could_be_a_slip(line):
                    raise self._neither(line)
                # Between two moves it can only be a third, however unlike one it is.
                stray = stray or (line if has_moved else None)

    def _add(self, header: Header, line: _Line, is_late: bool) -> None:
        if is_late:
            reason = "looks like a header, and headers come before the first move."
            raise BadRecord(line.number, f"{quoted(line.text)} {reason}")
        if (first := self.headers.setdefault(header.key, header)) is not header:
            reason = f"{quoted(header.key)} was already given on line {first.line}."
            raise BadRecord(line.number, reason)

    def _could_be_a_slip(self, line: _Line) -> bool:
        # Above the headers, "Dice with Gran" is a title.
        is_like_a_move = self.headers and could_be_move(line.text, self._game)
        return bool(is_like_a_move) or headers.could_be_header(line.text, self._rules)

    def _neither(self, line: _Line) -> BadRecord:
        header, words = header_in(*line), self._words(line.text)
        if header and words[0] not in self._game.EXAMPLES:
            reason = headers.unknown(header, self._rules)
        elif headers.could_be_header(line.text, self._rules) and not header:
            reason = f"{quoted(line.text)} needs a colon to be a header."
        else:
            reason = str(self._game.unreadable(" ".join(words)))
        return BadRecord(line.number, f'{reason} If it is a note, put "#" before it.')
