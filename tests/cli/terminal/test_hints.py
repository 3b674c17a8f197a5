from pathlib import Path

import pytest

from support.terminal import run
from threepigs import bots, coach, records
from threepigs.bots.compiled import Unavailable
from threepigs.coach import choosing
from threepigs.games import GAMES

RACE = ("play", "race", "--seats", "Ana,Ben,bot:easy", "--seed", 1)
FILE = Path("game.pigs")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_hint_gives_the_move_the_reason_and_the_odds_and_plays_nothing(monkeypatch):
    monkeypatch.setattr(choosing, "best", lambda state, _: state.game.parse("reroll 4 5"))
    monkeypatch.setattr(choosing, "obvious_line", lambda it: (it.game.parse("reroll 4 5"),))
    record = "format: 1\ngame: dice\nflowerpots: door=0 window=0\n\nroll\n"
    FILE.write_text(f"{record}dice door door door window roof\n")
    out = run("play", "--resume", FILE, typing=["hint"]).out
    assert 'Hint: keep 3 doors, and reroll a window and a roof (type "reroll 4 5").\n' in out
    assert "Keep 3 doors: 1 more would buy brick.\n" in out
    assert "56%  Enough for a brick door on the next throw" in out
    assert len(records.read(FILE.read_text("utf-8")).moves) == 2


@pytest.mark.parametrize("game", GAMES)
def test_every_hinted_move_can_be_typed(game):
    def following_hints():
        for _ in range(12):
            yield "hint"
            yield coach.hint(records.read(FILE.read_text("utf-8")).replay())["move"]

    words = ("play", game, "--seats", "[b]Ana,Ben,Cal", "--seed", 1, "--save", FILE)
    hints = run(*words, typing=following_hints()).out.count("Hint: ")
    moves = records.read(FILE.read_text("utf-8"))
    state, chosen = moves.game.start(), 0
    for move in moves.moves:
        chosen += bool(state.actions())
        state = state.play(move)
    assert chosen == hints
    assert chosen == 12 or state.is_over


def test_hints_can_be_switched_off():
    out = run(*RACE, "--hints", "off", typing=["help", "hint"]).out
    assert "Hints are switched off in this game." in out
    assert out.lower().count("hint") == 2


@pytest.mark.parametrize("who", ["Ben", " ben ", "2", "2,Ben"])
def test_hints_can_be_given_to_chosen_seats(who):
    out = run(*RACE, "--hints", who, typing=["hint", "", "hint"]).out
    assert "Ana> hint\nHints are switched off for Ana." in out
    assert "Ben> hint\nHint: roll." in out


@pytest.mark.parametrize("who", ["Cal", "3", "0", "", "Ana,", "\x1b[2J"])
def test_hints_for_nobody_in_the_game_are_refused_before_anything_is_saved(who):
    outcome = run(*RACE, "--hints", who, "--save", FILE)
    assert (outcome.status, outcome.out) == (2, "")
    assert outcome.err.endswith('try "on", "off", "Ana" or "Ben".\n')
    assert "\x1b" not in outcome.err
    assert not FILE.exists()


def test_the_game_goes_on_when_the_coach_cannot_run(monkeypatch):
    def chances(state):
        raise Unavailable("The coach needs wasmtime.")

    monkeypatch.setattr(bots, "chances", chances)
    outcome = run(*RACE, typing=["hint", ""])
    assert outcome.status == 0
    assert "The coach needs wasmtime.\nPress Enter to roll.\nAna> \nAna rolls" in outcome.out


def test_a_finished_game_that_was_saved_points_to_its_review():
    out = run("play", "race", "--seats", "bot:easy,bot:easy", "--save", "our game.pigs").out
    assert out.endswith("threepigs review 'our game.pigs'\n")
