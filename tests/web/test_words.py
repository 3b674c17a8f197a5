"""No language lacks a message."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

import threepigs
from scripts.speech.lines import WORDING
from threepigs import bots, coach
from threepigs.games import GAMES
from threepigs.library.catalogue import MESSAGES, file_of

WEB = Path(threepigs.__file__).parent / "web"
SECTIONS = ["", *GAMES]
LANGUAGES = re.findall(
    r'(\w+): "', re.search(r"LANGUAGES = \{.*?\}", (WEB / "words/words.js").read_text("utf-8"))[0]
)

# Refusals that only typed notation can earn, and events that the boards show without words.
NEVER_SHOWN = {
    "dice": "no_such_die dice_order kept_die_changed no_wolf_face no_such_house must_buy revealed",
    "race": "hopped",
    "team": "at_mothers",
    "chase": "not_next_to no_piece not_carried wrong_material wrong_ring space_taken"
    " scattered stopped escaped",
}
OF_SOME_GAMES = {"who_starts", "length.for_all", "editor", "throwing", "paper"}


@cache
def own(game, language):
    body = parse((MESSAGES / language / file_of(game)).read_text("utf-8"), with_spans=False).body
    messages = (it for it in body if isinstance(it, ast.Message))
    return {it.id.name.replace("-", "."): it for it in messages}


def catalogue(game, language):
    return own("", language) | own(game, language)


class Parameters(Visitor):
    """Those of a message, and of every message that it can refer to."""

    def __init__(self, code, messages):
        self.messages, self.found = messages, set()
        self.visit(messages[code])

    def visit_VariableReference(self, node):  # noqa: N802
        self.found.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.follow([node.id.name])

    def visit_FunctionReference(self, node):  # noqa: N802
        assert node.id.name in ("NTH", "NAME", "NAMES", "MESSAGE", "MESSAGES", "NUMBER")
        self.generic_visit(node)
        if node.id.name.startswith("MESSAGE"):
            self.follow([getattr(it, "value", r"\w+") for it in node.arguments.positional])

    def follow(self, parts):
        pattern = re.compile("-".join(parts))
        others = [it for it in self.messages.values() if pattern.fullmatch(it.id.name)]
        assert others, f"{pattern.pattern} is referred to, and missing."
        self.visit(others)


def test_the_four_languages_are_offered():
    assert LANGUAGES == ["en", "fr", "de", "es"]
    assert {it.name for it in MESSAGES.iterdir()} == set(LANGUAGES)


@pytest.mark.parametrize(
    "file",
    [*MESSAGES.rglob("*.ftl"), *WORDING.rglob("*.ftl")],
    ids=lambda it: "/".join(it.parts[-3:]),
)
def test_a_file_is_well_formed_and_has_each_message_once(file):
    """Fluent itself skips what it cannot read."""
    body = parse(file.read_text("utf-8"), with_spans=False).body
    assert [it.content for it in body if isinstance(it, ast.Junk)] == []
    names = Counter(it.id.name for it in body if isinstance(it, ast.Message))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("game", SECTIONS)
def test_a_language_has_every_message_and_needs_no_other_parameters(game, language):
    assert (
        own(game, "en").keys() - {k for k, it in own(game, language).items() if it.value} == set()
    )
    english, translated = catalogue(game, "en"), catalogue(game, language)
    for code in own(game, "en"):
        assert Parameters(code, translated).found <= Parameters(code, english).found, code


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
    assert [code for code in codes if code not in catalogue(game, "en")] == []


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
    assert named <= set(catalogue(game, "en"))


@pytest.mark.parametrize("section", SECTIONS)
def test_every_message_that_the_scripts_name_exists(section):
    folder = section and f"games/{section}"
    scripts = [
        path
        for path in (WEB / folder).rglob("*.js")
        if folder or "games" not in path.relative_to(WEB).parts
    ]
    source = "".join(path.read_text("utf-8") for path in scripts if "vendor" not in path.parts)
    named = set(re.findall(r'(?:\bt|words\.say)\(\s*"([\w.]+)"', source))
    named |= {f"event.{name}" for name in re.findall(r'\.(?:tell|note|exclaim)\("(\w+)"', source)}
    assert named
    for game in [section] if section else GAMES:
        assert named - set(catalogue(game, "en")) <= OF_SOME_GAMES
