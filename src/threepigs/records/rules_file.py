"""A rules file: a game's options as TOML."""

import json
import re
import tomllib
from collections.abc import Mapping
from itertools import islice, zip_longest
from typing import Any

from threepigs.engine import BadOption, Game
from threepigs.engine.options import read_number
from threepigs.engine.words import printable, quoted
from threepigs.games import GAMES, rules_of
from threepigs.records.lines import MOST_NOTES, is_binary, lines_of
from threepigs.records.record import check_format
from threepigs.records.slips import could_be_header

LARGEST_RULES = 64_000
"""In bytes, which whoever opens the file checks."""

# tomllib takes quadratic time and memory over a dotted key, and no option has more than one dot.
_MOST_DOTS = 100
_GAME = re.compile(r""" *+["']?game["']? *+= *+["'] *+(\w+)""", re.IGNORECASE)
_FENCE = re.compile(r" *+(?:`{3,}+|~{3,}+)[^`=]*")


def read_rules(text: str, rules: type[Game]) -> dict[str, object]:
    """The options that a rules file gives for this game, each one checked, or `BadOption`."""
    given = _lower_keys(_parse(_unfenced(_lines(text), rules)))
    if "format" in given:
        check_format(given.pop("format"), newest=1)
    meant_for = str(given.pop("game", rules.name))
    if meant_for.strip().lower() != rules.name:
        raise BadOption(f"These rules are for the game {quoted(meant_for)}, not {rules.name}.")
    options = {}
    for name, value in given.items():
        option = rules.option(name)
        if isinstance(value, str):
            value = option.read(value.strip())
        elif isinstance(value, dict):
            value = {key: _unquoted(count) for key, count in _lower_keys(value).items()}
        options[name] = option.check(value)
    return options


def game_of_rules(text: str) -> type[Game]:
    """The game that a rules file names, or else the only one that it suits."""
    if len(text) > LARGEST_RULES:
        raise BadOption(f"A rules file can have at most {LARGEST_RULES:,} bytes.")
    for line in _lines(text):
        if named := _GAME.match(line):
            return rules_of(named[1].lower())
    suited, faults = [], set()
    for rules in GAMES.values():
        try:
            read_rules(text, rules)
            suited.append(rules)
        except BadOption as fault:
            faults.add(str(fault))
    if len(suited) == 1:
        return suited[0]
    is_one_fault = not suited and len(faults) == 1
    raise BadOption(faults.pop() if is_one_fault else 'Say which game, in a line game = "NAME".')


def write_rules(game: Game) -> str:
    """Every option is put down, so that no later default can change these rules."""
    options = game.options
    lines = [f'game = "{game.name}"']
    for name in sorted(options, key=lambda it: isinstance(options[it], dict)):
        if not isinstance(value := options[name], dict):
            lines.append(f"{name} = {json.dumps(value)}")
        elif value:
            lines += ["", f"[{name}]", *(f"{key} = {it}" for key, it in value.items())]
    return "\n".join([*lines, ""])


def _lines(text: str) -> list[str]:
    # Text copied from a page or an email has no-break spaces, which TOML does not count as spaces.
    return [re.sub(r"\s", " ", line) for line in lines_of(text)]


def _unfenced(lines: list[str], rules: type[Game]) -> list[str]:
    """Markdown's fences and the prose round them are made blank, so lines keep their numbers.

    Prose that could be meant as an option is left for TOML to read or refuse.
    """
    fences = [at for at, line in enumerate(lines) if _FENCE.fullmatch(line)]
    if not fences:
        return lines
    pairs = zip_longest(fences[::2], fences[1::2], fillvalue=len(lines))
    inside = {at for opening, closing in pairs for at in range(opening + 1, closing)}
    given = set(re.findall(r"\w+", " ".join(lines[at] for at in inside).lower()))
    prose = (at for at, line in enumerate(lines) if at not in inside and line.strip())
    blank = set(fences)
    for at in islice(prose, MOST_NOTES):
        if not re.search(r"=|^ *\[", lines[at]) and not could_be_header(lines[at], rules, given):
            blank.add(at)
    return ["" if at in blank else line for at, line in enumerate(lines)]


def _unquoted(count: object) -> object:
    return read_number(count.strip()) if isinstance(count, str) else count


def _parse(lines: list[str]) -> dict[str, Any]:
    for number, line in enumerate(lines, start=1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise BadOption(f"Line {number} has too many dots to be an option.")
    try:
        return tomllib.loads("\n".join([*lines, ""]))
    except tomllib.TOMLDecodeError as error:
        if is_binary("\n".join(lines)):
            raise BadOption("This is not a text file, so it cannot hold rules.") from None
        raise BadOption(_explain(str(error), lines)) from None
    except (RecursionError, ValueError):
        raise BadOption("A value is too long or too deeply nested to be an option.") from None


def _explain(complaint: str, lines: list[str]) -> str:
    """Before Python 3.14, tomllib gives the line only in its message."""
    cause, _, place = complaint.rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    culprit = "The file"
    if found:
        culprit = f"Line {found[1]}, {quoted(lines[int(found[1]) - 1].strip())},"
    example = 'lines look like players = 3, gentle = true or game = "NAME"'
    return f"{culprit} is not TOML ({printable((cause or complaint)[:100].lower())}): {example}."


def _lower_keys(table: Mapping[str, Any]) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise BadOption(f"{quoted(key.lower())} is given twice.")
        lowered[key.lower()] = value
    return lowered
