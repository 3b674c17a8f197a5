"""A game that has only its rules can be played, reviewed and simulated."""

import pytest

from support.terminal import run
from threepigs.games import GAMES
from threepigs.games.race import RaceGame


class Stroll(RaceGame):
    name = "stroll"


@pytest.fixture(autouse=True)
def _registered(monkeypatch, tmp_path):
    monkeypatch.setitem(GAMES, "stroll", Stroll)
    monkeypatch.chdir(tmp_path)


def test_it_is_played_and_reviewed_in_the_terminal():
    short = ("--option", "track=MstbGstb", "--seed", 1)
    played = run("play", "stroll", *short, "--save", "it.pigs", typing=["hint", "roll"])
    assert (played.status, "Type roll." in played.out, "pigs: [" in played.out) == (0, True, True)
    assert "Luck" in run("review", "it.pigs").out


def test_its_easy_bot_plays_the_simulator():
    words = ("--bots", "easy,random", "--games", 2, "--jobs", 1)
    assert "2 played" in run("simulate", "stroll", *words).out


def test_its_missing_rules_page_is_named():
    assert run("rules", "stroll").out == "The stroll game has no rules page yet.\n"
