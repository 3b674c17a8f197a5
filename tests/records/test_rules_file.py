from pathlib import Path

import pytest

from threepigs import BadOption
from threepigs.decoding import text_of
from threepigs.games.dice import DiceGame
from threepigs.records import read_rules

KEPT = (Path(__file__).parent / "fixtures" / "format-1.toml").read_text(encoding="utf-8")
OPTIONS = {
    "players": 3,
    "gentle": True,
    "flowerpots": {"door": 1, "window": 2, "roof": 1},
    "spinner": {"straw": 1, "wood": 2, "brick": 0},
}


def test_a_rules_file_of_format_1_reads_for_good():
    assert read_rules(KEPT, DiceGame) == OPTIONS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_rules_file_may_come_from_notepad(encoding):
    text = f"# Zoë's rules\n{KEPT}".replace("\n", "\r\n").replace("straw", "Straw")
    assert read_rules(text_of(text.encode(encoding)), DiceGame) == OPTIONS


def test_a_rules_file_may_be_pasted_from_a_page():
    assert read_rules(KEPT.replace(" ", "\xa0"), DiceGame) == OPTIONS


def test_values_may_be_written_as_in_a_record():
    given = read_rules('format = "1"\nPlayers = "3"\nspinner = "straw=1 brick=0"', DiceGame)
    assert given == {name: OPTIONS[name] for name in ("players", "spinner")}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("players = 3\ngentle: yes", 'Line 2, "gentle: yes", is not TOML'),
        ('game = "race"', 'for the game "race", not dice'),
        ("format = 2", "install a newer version"),
        ("gentel = true", 'did you mean "gentle"'),
        ("players = 2.5", "not 2.5"),
        ("players = 2\nPLAYERS = 3", "given twice"),
        ("[spinner]\nplayers = 3", 'spinner has no "players"'),
        ("players = " + "[" * 5000, "too deeply nested"),
        ("players = " + "9" * 5000, "too long"),
        ("a." * 5000 + "a = 1", "too many dots"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_explained(text, reason):
    with pytest.raises(BadOption, match=reason):
        read_rules(text, DiceGame)


def test_a_number_in_a_map_may_be_in_quotes_like_any_other():
    options = read_rules('players = "3"\nspinner.wood = "5"', DiceGame)
    assert options == {"players": 3, "spinner": {"straw": 3, "wood": 5, "brick": 1}}


@pytest.mark.parametrize(
    "form",
    [
        *("```toml\n{}```", "```\n{}```\n", "  ~~~~ TOML\n{}~~~~", "```toml\n{}"),
        "Hello! Here are our gentle rules:\n\n```toml\n{}```\n\nLove from Gran",
    ],
)
def test_a_rules_file_may_be_in_a_markdown_fence(form):
    assert read_rules(form.format(KEPT), DiceGame) == OPTIONS


def test_an_option_outside_a_fence_is_read_or_refused_at_its_line():
    fenced = "```toml\nplayers = 3\n```\n"
    assert read_rules(fenced + "awards = true", DiceGame) == {"players": 3, "awards": True}
    with pytest.raises(BadOption, match='Line 4, "And use the awards", is not TOML'):
        read_rules(fenced + "And use the awards", DiceGame)
