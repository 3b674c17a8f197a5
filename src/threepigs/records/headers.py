"""A record's headers: its game, options and seats."""

import re
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from threepigs.engine import Game
from threepigs.engine.options import Flag
from threepigs.engine.words import quoted, suggestion
from threepigs.games import position_with
from threepigs.records.errors import BadRecord, blaming
from threepigs.records.lines import is_near, words_of
from threepigs.records.record import Record
from threepigs.records.seats import PIGS, Seat, tidy_name

_SEAT_KEY = re.compile(r"(name|bot|pig)_?([0-9]{1,6})")
_STOPPED = Flag("stopped", False)
_CLOSING = dict(zip("*_`~\"'|([\u201c\u2018", "*_`~\"'|)]\u201d\u2019", strict=True))
_MARKS = "".join([*_CLOSING, *_CLOSING.values(), " \t\xa0\u200b"])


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
        return Header(number, key, text[colon + 1 :].lstrip(_MARKS).rstrip(_MARKS + ".,;!\\"))
    # A name may hold any mark, so it loses only those that were opened before its key.
    closing = "".join(_CLOSING.get(mark, "") for mark in re.findall(r"\S(?=\S)|\|", before))
    value = line[colon + 1 :] if seat[1] == "name" else text[colon + 1 :]
    return Header(number, f"{seat[1]} {int(seat[2])}", value.strip().strip(closing).strip())


def _keys(rules: type[Game]) -> list[str]:
    return ["format", "game", "position", *(it.name for it in rules.OPTIONS), _STOPPED.name]


def is_known(key: str, rules: type[Game]) -> bool:
    return key in _keys(rules) or " " in key


def could_be_header(text: str, rules: type[Game]) -> bool:
    """Whether it has a misspelt key, an option's kind of value, or an option and no colon."""
    key, sign, value = re.sub("=", ":", text, count=1).partition(":")
    words = words_of(key)
    if not sign:
        return len(words) == 2 and is_near(words[0], [it.name for it in rules.OPTIONS])
    name = "_".join(word for word in words if not word.isdigit())
    is_setting = re.fullmatch(r"\d{1,3}|true|false|.*\w ?= ?\d+", value.strip().lower()[:100])
    return bool(is_setting) or is_near(name, [*_keys(rules), "name", "bot", "pig"])


def unknown(header: Header, rules: type[Game]) -> str:
    hint = suggestion(header.key, [*_keys(rules), "name 1", "bot 1", "pig 1"])
    return f"A {rules.name} record has no header {quoted(header.key.replace('_', ' '))}; {hint}"


def opening(headers: Mapping[str, Header], rules: type[Game]) -> Record:
    """The record that these headers begin, with no moves yet."""
    values = {}
    for option in (*rules.OPTIONS, _STOPPED):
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
        with blaming(headers["game"].line):
            game, start = rules.as_stored(values), None
    seats, pigs = _seats((it for it in headers.values() if " " in it.key), game.players)
    return Record(game, seats, pigs=pigs, stopped=stopped, start=start)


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
