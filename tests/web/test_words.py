"""No language lacks a message."""

import json
import re
from pathlib import Path

import pytest

import threepigs
from threepigs import bots, coach
from threepigs.games import GAMES

WEB = Path(threepigs.__file__).parent / "web"
FOLDERS = ["", *(f"games/{game}" for game in GAMES)]
LANGUAGES = re.findall(
    r'(\w+): "', re.search(r"LANGUAGES = \{.*?\}", (WEB / "words/words.js").read_text("utf-8"))[0]
)

# Refusals that only typed notation can earn, events that the boards show without words, and an
# option that is always on in the pages.
NEVER_SHOWN = {
    "dice": "no_such_die dice_order kept_die_changed no_wolf_face no_such_house must_buy revealed",
    "race": "hopped",
    "chase": "not_next_to no_piece not_carried wrong_material wrong_ring space_taken"
    " scattered stopped escaped catch_up",
}
OF_SOME_GAMES = {"who_starts", "counting", "counting.for", "editor", "throwing"}


def own(folder, language):
    return json.loads((WEB / folder / "words" / f"{language}.json").read_text("utf-8"))


def catalogue(folder, language):
    return own("", language) | own(folder, language)


def referred_to(reference, messages):
    pattern = re.sub(r"\\\{\w+\\\}", r"\\w+", re.escape(reference))
    return [code for code in messages if re.fullmatch(pattern, code)]


def parameters(code, messages):
    found = set(re.findall(r"\{(\w+)", messages[code]))
    for reference in re.findall(r"\[(.+?)\]", messages[code]):
        others = referred_to(reference, messages)
        assert others, f"{code} refers to {reference}, which is missing."
        found.update(*(parameters(other, messages) for other in others))
    return found


def test_the_four_languages_are_offered():
    assert LANGUAGES == ["en", "fr", "de", "es"]


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("folder", FOLDERS)
def test_a_language_has_every_message_and_needs_no_other_parameters(folder, language):
    assert [code for code in own(folder, "en") if not own(folder, language).get(code)] == []
    english, translated = catalogue(folder, "en"), catalogue(folder, language)
    for code in own(folder, "en"):
        assert parameters(code, translated) <= parameters(code, english), code


@pytest.mark.parametrize("game", GAMES)
def test_every_event_refusal_option_and_bot_of_a_game_has_words(game):
    rules = GAMES[game]
    silent = {"ended", "players", "head_start", "random", *NEVER_SHOWN.get(game, "").split()}
    needed = {
        "event": rules.EVENTS,
        "refusal": rules.REFUSALS,
        "option": [option.name for option in rules.OPTIONS],
        "bot": bots.levels(game),
    }
    codes = [
        f"{kind}.{name}" for kind, names in needed.items() for name in names if name not in silent
    ]
    assert [code for code in codes if code not in catalogue(f"games/{game}", "en")] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_message_that_the_coach_names_exists(game):
    """Codes that are worked out as it runs are checked in the coach's own tests."""
    folder = Path(coach.__file__).parent
    source = "".join(
        it.read_text("utf-8") for it in (*folder.glob("*.py"), *folder.glob(f"{game}/*.py"))
    )
    named = {f"reason.{code}" for code in re.findall(r'\bmessage\(\s*"(\w+)"', source)}
    named |= {f"odds.{code}" for code in re.findall(r'\bodds_of\(\s*"(\w+)"', source)}
    assert named
    assert named <= set(catalogue(f"games/{game}", "en"))


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_message_that_the_scripts_name_exists(folder):
    scripts = [
        path
        for path in (WEB / folder).rglob("*.js")
        if folder or "games" not in path.relative_to(WEB).parts
    ]
    source = "".join(path.read_text("utf-8") for path in scripts if path.parent.name != "vendor")
    named = set(re.findall(r'(?:\bt|words\.say)\(\s*"([\w.]+)"', source))
    named |= {f"event.{name}" for name in re.findall(r'\.(?:tell|note)\("(\w+)"', source)}
    assert named
    for game in [folder] if folder else FOLDERS[1:]:
        assert named - set(catalogue(game, "en")) <= OF_SOME_GAMES
