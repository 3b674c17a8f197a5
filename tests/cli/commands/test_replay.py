import io
import json
import os
import subprocess
import sys
from pathlib import Path

from support.terminal import run

RECORD = Path(__file__).parents[2] / "records" / "fixtures" / "format-1.pigs"


def test_replay_shows_the_board_and_the_result():
    status, out, _ = run("replay", RECORD)
    assert status == 0
    assert "Zoë #1: 4 for tiles + 3 for awards = 7" in out
    assert out.endswith("Scores: 7 for Zoë #1, 4 for Normal bot.\nZoë #1 wins!\n")


def test_json_gives_scores_winners_and_whether_the_game_is_over():
    result = json.loads(run("replay", RECORD, "--json").out)
    assert (result["scores"], result["winners"], result["over"]) == ([7, 4], [0], True)


def test_an_unfinished_game_from_standard_input_is_no_mistake(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"game: dice")))
    status, out, _ = run("replay", "-")
    assert status == 0
    assert out.endswith("The game is not over: it is Player 1's turn.\n")


def test_an_oversized_record_is_refused_without_reading_it_all(monkeypatch):
    source = io.BytesIO(b"#" * 12_000_000)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(source))
    assert "at most 10 MB" in run("replay", "-").err
    assert source.tell() == 10_000_001


def test_a_terminal_that_lacks_a_names_letters_gets_question_marks():
    command = [sys.executable, "-m", "threepigs", "replay", RECORD]
    shown = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"Zo? #1 wins!" in shown


def test_a_game_that_was_finished_early_has_its_winner_and_is_not_resumed():
    early = RECORD.with_name("format-2.pigs")
    for command in ("replay", "review"):
        assert "Zoë wins!" in run(command, early).out
    assert '"over": true, "stopped": true' in run("replay", early, "--json").out
    assert "finished early" in run("play", "--resume", early).err
