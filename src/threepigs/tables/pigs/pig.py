"""A pig as the plain data that is stored, sent and saved to a file."""

import json
import re
from typing import Any

from threepigs.bots import is_matched
from threepigs.bots.ladder import LADDER
from threepigs.engine import Json
from threepigs.games import GAMES
from threepigs.records import tidy_name
from threepigs.tables.errors import Invalid
from threepigs.tables.pigs import handmade, matching, village

ID = "[0-9a-f]{24}"
HIGHEST = {"colour": 4, "hat": 9, "head_start": 4, "counting": 3}
"""Each begins at 0."""
BY_AGE = {3: (1, 1), 4: (1, 1), 5: (2, 1), 6: (2, 2), 7: (3, 3), 8: (0, 4)}
"""The levels of counting and of the first robot. The last age has no hints, and no upper end."""


def new(pig_id: str) -> Json:
    matched = list(filter(is_matched, GAMES))
    return {
        "id": pig_id,
        "name": None,
        **dict.fromkeys(HIGHEST, 0),
        "counting": 1,
        "hints": True,
        "robots": dict.fromkeys(matched, LADDER[0]),
        "beyond": dict.fromkeys(matched, 0),
        "houses": [],
    }


def with_choices(pig: Json, choices: Json) -> Json:
    """A new age brings the choices that suit it, except for any that come with it."""
    name, age = choices.get("name", pig["name"]), choices.get("age", pig.get("age"))
    suited = _suited_to(age, pig) if age and age != pig.get("age") else {}
    chosen = {**pig, **suited, **choices, "name": name and tidy_name(name)}
    return {key: it for key, it in chosen.items() if key != "age" or it}


def _suited_to(age: int, pig: Json) -> Json:
    """A pig that has played keeps the robots that it has found."""
    counting, level = BY_AGE[age]
    has_played = not all(map(handmade.is_one, pig["houses"]))
    robots = pig["robots"] if has_played else dict.fromkeys(pig["robots"], LADDER[level - 1])
    return {"counting": counting, "hints": age < max(BY_AGE), "robots": robots}


def read(text: str) -> Json:
    """A pig from a file that anyone may have changed."""
    try:
        pig = json.loads(text)
    except (ValueError, RecursionError):
        raise Invalid("bad_pig") from None
    if not _is_whole(pig):
        raise Invalid("bad_pig")
    return with_choices(pig, {})


def is_id(text: Any) -> bool:
    return isinstance(text, str) and re.fullmatch(ID, text) is not None


def is_within(name: str, value: Any) -> bool:
    return type(value) is int and 0 <= value <= HIGHEST[name]


def _is_whole(pig: Any) -> bool:
    match pig:
        case {
            "name": str() | None,
            "hints": bool(),
            "robots": {**robots},
            "beyond": {**beyond},
        }:
            return (
                pig.keys() - {"age", "games"} == new("").keys()  # For `games`, see `upgrade.py`.
                and (type(age := pig.get("age", min(BY_AGE))) is int and age in BY_AGE)
                and is_id(pig["id"])
                and all(is_within(name, pig[name]) for name in HIGHEST)
                and robots.keys() == beyond.keys() <= GAMES.keys()
                and all(
                    type(it) is int and abs(it) <= matching.MOST_BEYOND for it in beyond.values()
                )
                and all(it in LADDER for it in robots.values())
                and village.is_whole(pig["houses"])
            )
    return False
