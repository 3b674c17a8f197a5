"""What is said aloud, as whole sentences.

A message is read as it is written, unless `wording/LANGUAGE/` has one with `spoken-` before its
name: without names and large numbers, so that few recordings are needed.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

from threepigs.games import GAMES
from threepigs.library.catalogue import BadMessage, Catalogue, file_of

WEB = Path(__file__).resolve().parents[2] / "src" / "threepigs" / "web"
RECORDINGS = WEB / "speech"
INDEX = RECORDINGS / "index.json"
"""By language, game and code: a file's name, or `by` which parameters to choose among several."""
VOICES = Path(__file__).with_name("voices.json")
"""By language, the voices that its recordings were made with."""
WORDING = Path(__file__).with_name("wording")
PARTS = Path(__file__).with_name("parts")
"""For `shared` and each game: the `values` that its lines' parameters may have, and which lines
are in other `voices` than the storyteller's."""

_SPOKEN = re.compile(
    r"""(prompt|lesson|event|refusal|say|square|colour|hat|speed)\..* | ask\.\w+
    | reason\.(?!worse_|as_good).*
    | tale\.\d.* | opening | bot\.level\d | length\.(short|usual|long)
    | (head_start|counting|hands)\..*
    | option\.(gentle|awards|count_yourself)\.detail | setup\.(pick_pig|pick_kind|hints\.detail)
    | review\.(chose|should|about_to|\w+_luck|mostly_play|both) | error\.(title|pig_taken)
    | hint\.\w+(?<!marked) | not_sent | unanswered | seat\.asked | odds | voice\.\w+
    | music\.detail | the_end | stars | points | dusk | empty_basket | space\.danger""",
    re.VERBOSE,
)
_SILENT = re.compile(r"event\.(reacted|sat|bot_sat|seat_free|away|back)")
Values = Mapping[str, Sequence[str | int]]


class Line(NamedTuple):
    text: str
    voice: str

    @property
    def name(self) -> str:
        """It changes with the words or the voice, which is how a stale recording is known."""
        return sha256(f"{self.voice} {self.text}".encode()).hexdigest()[:10]


class Script(NamedTuple):
    by_game: dict[str, dict[str, Any]]
    lines: set[Line]
    unworded: list[str]
    """Messages that cannot be recorded as they are written. The device's voice says them."""


def read_json(path: Path) -> Any:
    return json.loads(path.read_text("utf-8")) if path.exists() else {}


def script(language: str, voices: Mapping[str, str]) -> Script:
    found = Script({}, set(), [])
    for game in ("", *GAMES):
        words, part = Catalogue(language, game), read_json(PARTS / f"{game or 'shared'}.json")
        values, cast = part.get("values", {}), part.get("voices", {})
        as_written = {it: it for it in words.own if _SPOKEN.fullmatch(it)}
        worded = {
            it.removeprefix("spoken."): it for it in words.add(WORDING / language / file_of(game))
        }
        section = found.by_game[game] = {}
        for code, spoken in (as_written | worded).items():
            name = f"{game} {code}".strip()
            if _SILENT.fullmatch(name):
                continue
            try:
                said = dict(_sentences(spoken, words, values))
            except BadMessage:
                found.unworded.append(name)
                continue
            role = next((it for it in cast if re.fullmatch(cast[it], code)), "storyteller")
            voice = voices.get(role, voices["storyteller"])
            lines = {choice: Line(text, voice) for choice, text in said.items()}
            found.lines.update(lines.values())
            section[code] = _entry(lines)
    return found


Choice = tuple[tuple[str, str | int], ...]


def _entry(lines: Mapping[Choice, Line]) -> Any:
    by = [name for name, _ in next(iter(lines))]
    names = {",".join(str(value) for _, value in it): line.name for it, line in lines.items()}
    return {"by": by, **names} if by else names[""]


def _sentences(code: str, words: Catalogue, values: Values) -> Iterator[tuple[Choice, str]]:
    """Raises `BadMessage` if it has any other parameter."""
    usual = {name: it[0] for name, it in values.items()}
    first = words.say(code, usual)
    matter = [
        name for name, it in values.items() if words.say(code, usual | {name: it[-1]}) != first
    ]
    for chosen in product(*(values[name] for name in matter)):
        choice = tuple(zip(matter, chosen, strict=True))
        yield choice, words.say(code, usual | dict(choice))
