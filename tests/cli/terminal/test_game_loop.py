"""Taking back, ranking, real dice and line editing."""

import os
import subprocess
import sys

import pytest

import threepigs
from support.terminal import run

START = "dice houses.1=sd-sw rolled=roof,roof,wolf,door,window"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def played(*words, typing):
    said = run("play", *words, "--save", "it.pigs", typing=typing).out
    moves = [str(it) for it in threepigs.read_record("it.pigs").moves]
    os.remove("it.pigs")  # noqa: PTH107
    return moves, " ".join(said.split())


def test_undo_goes_back_past_the_bots_reply_and_the_same_dice_come_again():
    once, _ = played(START, "--seed", 1, typing=["keep roofs"])
    again, said = played(
        START, "--seed", 1, typing=["undo", "stop", "undo", "keep roofs", "undo", "keep roofs"]
    )
    assert again == once
    assert "There is no choice to take back yet." in said
    assert played(START, "--seed", 1, typing=["stop", "", "", "undo"])[0] == []


def test_undo_reaches_into_a_resumed_game(tmp_path):
    (tmp_path / "old.pigs").write_text(f"position: {START}\nstop by easy\n")
    assert played("--resume", "old.pigs", typing=["undo"])[0] == []


def test_hint_all_ranks_every_move_and_position_gives_the_line():
    _, said = played(START, typing=["hint all", "position"])
    state = threepigs.position(START)
    assert all(f'"{move}"' in said for move in state.actions())
    assert state.notation() in said
    assert "switched off" in played(START, "--hints", "off", typing=["hint all"])[1]


def test_real_dice_are_typed_in_and_can_be_put_right():
    typing = ["d d x w w", "undo", "ddxwr", "keep doors", "wolf door", "door", "Roof, door", "stop"]
    moves, said = played("dice turn=1", "--real-dice", typing=typing)
    assert moves == [
        "roll",
        "dice door door wolf window roof",
        "reroll 4 5",
        "dice door door wolf roof door",
        "stop",
    ]
    assert "only dice 1 to 3 have one" in said
    assert "Give 2 of door, window, roof and wolf" in said
    assert said.endswith("--real-dice")


@pytest.mark.parametrize(
    ("game", "typing", "ending"),
    [
        ("dice", ["pot", "any", "plain"], "top wood door plain"),
        ("race", ["7", "4", "bricks"], "spinner bricks"),
        ("chase", ["fast", "d4", "a5"], "scatter straw a5"),
    ],
)
def test_every_games_chance_can_be_typed(game, typing, ending):
    assert ending in played(game, "--real-dice", "--seed", 1, typing=typing)[0]


def test_a_terminal_edits_recalls_and_completes_lines():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "threepigs", "play", START]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=os.environ | {"TERM": "xterm"}):
        said = b""
        for prompts, keys in enumerate([b"osi\x01p\x05\t\r", b"\x1b[A\r", b"quit\r"], start=1):
            while said.count(b"Player 1> ") < prompts:
                said += os.read(ours, 4096)
            os.write(ours, keys)
    os.close(ours)
    os.close(theirs)
    assert said.count(b"dice houses.1=sd-sw turn=1") == 2
