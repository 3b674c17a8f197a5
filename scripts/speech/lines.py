"""What is said aloud, as whole sentences.

A message is read as it is written, unless `wording.LANGUAGE.json` words it another way: without
names and large numbers, so that few recordings are needed. `null` there is never spoken.
"""

import json
import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

WEB = Path(__file__).resolve().parents[2] / "src" / "threepigs" / "web"
RECORDINGS = WEB / "speech"
INDEX = RECORDINGS / "index.json"
"""By language, game and code: a file's name, or `by` which parameters to choose among several."""
VOICES = Path(__file__).with_name("voices.json")
"""By language, the voices that its recordings were made with."""

_SPOKEN = re.compile(
    r"""(prompt|lesson|event|refusal|say|square|colour|hat|speed)\..* | ask\.\w+
    | reason\.(?!worse_|as_good).*
    | tale\.\d.* | opening | bot\.level\d | length\.(short|usual|long) | (head_start|counting)\..*
    | option\.(gentle|awards|count_yourself)\.detail | setup\.(pick_pig|pick_kind|hints\.detail)
    | review\.(chose|should|about_to|\w+_luck|mostly_play|both) | error\.(title|pig_taken)
    | hint\.\w+(?<!marked) | not_sent | unanswered | seat\.asked | odds | voice\.\w+
    | music\.detail | the_end | stars | points | dusk | empty_basket | space\.danger""",
    re.VERBOSE,
)
_WALLS, _TILES = ("straw", "sticks", "bricks"), ("straw", "wood", "brick")
_PIPS, _GIFTS = tuple("123456"), ("strong", "smart", "fast")
_VALUES: dict[str, dict[str, tuple[str, ...]]] = {
    "": {"material": (*_WALLS, *_TILES[1:])},
    "dice": {"material": _TILES, "part": ("door", "window", "roof")},
    "race": {"material": _WALLS, "pips": _PIPS, "count": _PIPS},
    "chase": {"material": _WALLS, "kind": _GIFTS, "pig": _GIFTS},
}
"""The parameters that a spoken line may have, with every value."""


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
    wolf = read_json(_wording("en"))["wolf"]
    shared = read_json(WEB / "words" / f"{language}.json")
    for game, values in _VALUES.items():
        own = read_json(WEB / "games" / game / "words" / f"{language}.json") if game else shared
        worded = read_json(_wording(language)).get("lines", {}).get(game, {})
        section = found.by_game[game] = {}
        for code, template in (
            {it: own[it] for it in own if _SPOKEN.fullmatch(it)} | worded
        ).items():
            name = f"{game} {code}".strip()
            try:
                said = dict(_sentences(template, shared | own, values)) if template else {}
            except KeyError:
                found.unworded.append(name)
                continue
            voice = voices["wolf" if name in wolf else "storyteller"]
            lines = {choice: Line(text, voice) for choice, text in said.items()}
            found.lines.update(lines.values())
            if lines:
                section[code] = _entry(lines)
    return found


Choice = tuple[tuple[str, str], ...]


def _entry(lines: Mapping[Choice, Line]) -> Any:
    by = [name for name, _ in next(iter(lines))]
    names = {",".join(value for _, value in it): line.name for it, line in lines.items()}
    return {"by": by, **names} if by else names[""]


def _wording(language: str) -> Path:
    return Path(__file__).with_name(f"wording.{language}.json")


def _sentences(
    template: str, words: Mapping[str, str], values: Mapping[str, tuple[str, ...]]
) -> Iterator[tuple[Choice, str]]:
    """Raises `KeyError` if it has any other parameter."""
    usual = {name: it[0] for name, it in values.items()}
    first = _filled(template, words, usual)
    matter = [
        name
        for name, it in values.items()
        if _filled(template, words, usual | {name: it[-1]}) != first
    ]
    for chosen in product(*(values[name] for name in matter)):
        choice = tuple(zip(matter, chosen, strict=True))
        yield choice, _filled(template, words, usual | dict(choice))


def _filled(template: str, words: Mapping[str, str], params: Mapping[str, str]) -> str:
    text = re.sub(r"\{(.+?)\}", lambda it: params[it[1]], template)
    return re.sub(r"\[(.+?)\]", lambda it: _filled(words[it[1]], words, params), text)
