"""A record's headers: its game, options and seats."""

import re
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from threepigs.engine import BadOption, Game
from threepigs.engine.options import Flag, Option, read_number
from threepigs.engine.words import quoted, suggestion
from threepigs.games import GAMES, position_with
from threepigs.records.errors import BadRecord, blaming
from threepigs.records.lines import words_of
from threepigs.records.record import Record
from threepigs.records.seats import PIGS, Seat, tidy_name

SEAT_KEYS = ("name", "bot", "pig")
_SEAT_KEY = re.compile(rf"({'|'.join(SEAT_KEYS)})_?([0-9]{{1,6}})")
_POSITION = re.compile(r"[\W\d_]*+(([^\W\d_]++)(?:\W++[\w.]++\s*+=.*)?)")
_STOPPED = Flag("stopped", False)
_CLOSING = dict(zip("*_`~\"'|([\u201c\u2018", "*_`~\"'|)]\u201d\u2019", strict=True))
_MARKS = "".join([*_CLOSING, *_CLOSING.values(), " \t\xa0\u200b"])
_CLOSERS = _MARKS + ".,;!\\"


class Header(NamedTuple):
    line: int
    key: str
    value: str


def header_in(number: int, line: str) -> Header | None:
    """Any line like `KEY: VALUE`, whether or not the key is known."""
    text = line.partition("#")[0]
    # A colon that comes before any word belongs to a label, such as a time of day.
    word = re.search(r"[^\W\d_]{2}", text)
    if not word or (colon := text.find(":", word.end())) < 0:
        return None
    before, key = text[:colon], "_".join(words_of(text[:colon]))
    if not (seat := _SEAT_KEY.fullmatch(key)):
        return Header(number, key, text[colon + 1 :].lstrip(_MARKS).rstrip(_CLOSERS))
    # A name may hold any mark, so it loses only those that were opened before its key.
    closing = "".join(_CLOSING.get(mark, "") for mark in re.findall(r"\S(?=\S)|\|", before))
    value = line[colon + 1 :] if seat[1] == "name" else text[colon + 1 :]
    return Header(number, f"{seat[1]} {int(seat[2])}", value.strip().strip(closing).strip())


def position_in(number: int, text: str) -> Header | None:
    """A line that is a position, or begins one, with no key before it."""
    found = _POSITION.fullmatch(text.rstrip(_CLOSERS))
    is_one = found and found[2].lower() in GAMES
    return Header(number, "position", found[1]) if found and is_one else None


def continued(header: Header, above: str, text: str, rules: type[Game]) -> Header | None:
    """The header with the rest of its value, if a mail program has put that on the next line."""
    more, ending = text.lstrip(_MARKS + ">").rstrip(_CLOSERS), above.rstrip()[-1:]
    if header.key == "position" and ending in (",", "=", "-"):
        return header._replace(value=header.value.removesuffix(ending) + ending + more)
    longer = header._replace(value=f"{header.value} {more}")
    if header.key == "position":
        return longer if re.match(r"[\w.]+\s*=", more) else None
    options = (it for it in rules.OPTIONS if it.name == header.key)
    return longer if any(is_value_of(it, longer.value) for it in options) else None


def settings_of(rules: type[Game]) -> tuple[Option, ...]:
    return (*rules.OPTIONS, _STOPPED)


def keys_of(rules: type[Game]) -> list[str]:
    return ["format", "game", "position", *(it.name for it in settings_of(rules))]


def is_known(key: str, rules: type[Game]) -> bool:
    return key in keys_of(rules) or " " in key


def is_value_of(option: Option, text: str) -> bool:
    try:
        option.check(option.read(text))
    except BadOption:
        return False
    return True


def unknown(header: Header, rules: type[Game]) -> str:
    hint = suggestion(header.key, [*keys_of(rules), *(f"{it} 1" for it in SEAT_KEYS)])
    return f"A {rules.name} record has no header {quoted(header.key.replace('_', ' '))}; {hint}"


def opening(headers: Mapping[str, Header], rules: type[Game]) -> Record:
    """The record that these headers begin, with no moves yet."""
    values = {}
    for option in settings_of(rules):
        if header := headers.get(option.name):
            with blaming(header.line):
                values[option.name] = option.check(option.read(header.value))
    stopped = values.pop(_STOPPED.name, False)
    if given := headers.get("position"):
        with blaming(given.line):
            start = position_with(given.value, values)
        if (game := start.game).name != rules.name:
            raise BadRecord(given.line, f"This is a position of {game.name}, not {rules.name}.")
    else:
        # Records that were saved in formats 1 and 2 may leave out an added option that is off.
        is_early = "format" in headers and read_number(headers["format"].value) in (1, 2)
        with blaming(headers["game"].line):
            game, start = rules.as_stored(values) if is_early else rules(values), None
    seated = [it for it in headers.values() if " " in it.key]
    # A saved record has a format, and its names are taken as they are, whatever they hold.
    if "format" not in headers:
        _check_one_a_line(seated, rules)
    seats, pigs = _seats(seated, game.players)
    return Record(game, seats, pigs=pigs, stopped=stopped, start=start)


def _check_one_a_line(seated: Iterable[Header], rules: type[Game]) -> None:
    keys = "|".join([*keys_of(rules), *(rf"{it} ?\d" for it in SEAT_KEYS)])
    for line, _, value in seated:
        if second := re.search(rf"(?:{keys}) ?:", value, re.IGNORECASE):
            raise BadRecord(line, f"{quoted(second[0])} needs a line of its own.")


def _seats(headers: Iterable[Header], players: int) -> tuple[tuple[Seat, ...], tuple[int, ...]]:
    seats, chosen = [Seat()] * players, dict[int, int]()
    for line, key, value in headers:
        kind, seat = key.split()[0], int(key.split()[1]) - 1
        if not 0 <= seat < players:
            reason = f'{quoted(key)} is for no seat: "players" is {players}, counted from 1.'
            raise BadRecord(line, reason)
        with blaming(line):
            if kind == "name":
                seats[seat] = seats[seat]._replace(name=tidy_name(value))
            elif kind == "bot":
                # Any level will do: checking a game does not need the bot that played it.
                seats[seat] = seats[seat]._replace(bot=tidy_name(value.lower().rstrip(".,;")))
            else:
                chosen[seat] = _pig(line, value, chosen.values())
    free = (pig for pig in count() if pig not in chosen.values())
    pigs = [chosen[seat] if seat in chosen else next(free) for seat in range(players)]
    return tuple(seats), () if pigs == list(range(players)) else tuple(pigs)


def _pig(line: int, typed: str, taken: Iterable[int]) -> int:
    name = " ".join(words_of(typed)).title()
    if name not in PIGS:
        raise BadRecord(line, f"There is no pig {quoted(typed)}; {suggestion(name, PIGS)}")
    if PIGS.index(name) in taken:
        raise BadRecord(line, f"Another seat already has {name}.")
    return PIGS.index(name)
