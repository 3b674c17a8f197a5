"""A game that has only its rules can be played, reviewed and simulated."""

import pytest

import threepigs
from support.terminal import run
from tests.apple_game import AppleGame
from threepigs.games import GAMES


@pytest.fixture(autouse=True)
def _registered(monkeypatch, tmp_path):
    monkeypatch.setitem(GAMES, "apples", AppleGame)
    monkeypatch.chdir(tmp_path)


def test_it_is_played_and_reviewed_in_the_terminal():
    typing = ["help", "hint", *["pick"] * 6]
    played = run("play", "apples", "--seed", 1, "--save", "it.pigs", typing=typing)
    assert played.status == 0
    for text in ("scores: [0, 0]", "Type pick or shake.", "Hint: ", "gets 1 apple.", "wins!"):
        assert text in played.out
    assert "Luck" in run("review", "it.pigs").out


def test_it_prints_its_view_and_a_notebook_shows_the_same():
    state = threepigs.load("apples").start().play("shake")
    assert str(state) == "Apples: chance to move\n\nscores: [0, 0]\nturn: 0\nshaking: true"
    assert "shaking:\N{NO-BREAK SPACE}true" in state._repr_svg_()


def test_its_easy_bot_plays_the_simulator():
    words = ("--bots", "easy,random", "--games", 2, "--jobs", 1)
    assert "2 played" in run("simulate", "apples", *words).out


def test_its_missing_rules_page_is_named():
    assert run("rules", "apples").out == "The apples game has no rules page yet.\n"
