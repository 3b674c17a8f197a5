import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from support.terminal import run

FILES = {
    "new.pigs": "game: dice",
    "stranger.pigs": "game: dice\nbot 2: stranger",
    "illegal.pigs": "game: dice\n\nstop",
    "huge.pigs": "game: dice\n" + "#" * 10_000_000,
    "broken.toml": "players: 3",
    "huge.toml": "#" * 64_001,
}


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("plya", "plya"),
        ("replay", "FILE"),
        ("replay missing.pigs", "Cannot read missing.pigs"),
        ("replay .", "Cannot read ."),
        ("replay \x1b[2J.pigs", r"Cannot read \x1b[2J.pigs"),
        ("replay illegal.pigs", 'illegal.pigs, line 3: "stop" cannot be played now'),
        ("replay huge.pigs", "huge.pigs: A record can be at most 10 MB"),
        ("rules dise", 'did you mean "dice"?'),
        ("rules ../formats", "no game called"),
        ("play", "Name a game"),
        ("play chess", 'no game called "chess"'),
        ("play dice --colour", "--colour"),
        ("play dice --seed soon", "--seed"),
        ("play dice --seats Ana", "for 2 to 5 players, not 1"),
        ("play chase --seats A,B,C,D", "for 2 to 3 players, not 4"),
        ("play new.pigs", 'put --resume before "new.pigs"'),
        ("play dice --seats Ana,,Ben", "cannot be empty"),
        ("play dice --seats Ana,B\x07n", "control character"),
        ("play dice --seats Ana,bot:hard", 'no bot called "hard"'),
        ("play dice --seats Ana,bot: --save game.pigs", 'no bot called ""'),
        ("play dice --seats Ana,Ben --option players=3", "3 players, but 2 are seated"),
        ("play dice --option awards", "NAME=VALUE"),
        ("play dice --option awards=maybe", "true or false"),
        ("play dice --option awards.straw=1", "has no entry"),
        ("play dice --option spinner.stone=1", 'no "stone"'),
        ("play dice --rules missing.toml", "Cannot read missing.toml"),
        ("play dice --rules broken.toml", "broken.toml: Line 1"),
        ("play dice --rules huge.toml", "at most 64 kB"),
        ("play dice --save new.pigs", "already exists"),
        ("play dice --save .", "not an ordinary file"),
        ("play dice --save missing/game.pigs", "Cannot save to"),
        ("play --resume -", "needs a file"),
        ("play --resume huge.pigs", "at most 10 MB"),
        ("play --resume illegal.pigs", "line 3"),
        ("play --resume stranger.pigs", "not built in"),
        ("play race --resume new.pigs", 'is dice, not "race"'),
        ("play --resume new.pigs --seats A,B,C", "has 2 seats, not 3"),
        ("play --resume new.pigs --option awards=true", "keeps its options"),
    ],
    ids=ascii,
)
def test_a_mistake_exits_2_with_one_sentence_and_changes_no_file(
    command, reason, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    files = {name: text for name, text in FILES.items() if name in command}
    for name, text in files.items():
        Path(name).write_text(text)
    status, out, err = run(*shlex.split(command))
    assert (status, out) == (2, "")
    assert reason in err
    assert err.endswith((".\n", "?\n"))
    assert err[:-1].isprintable()
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_output_to_a_full_disk_is_reported_in_one_sentence():
    command = [sys.executable, "-m", "threepigs", "replay", "-", "--json"]
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(
            command, input=b"game: race", stdout=full, stderr=subprocess.PIPE, check=False
        )
    assert ran.returncode == 2
    assert ran.stderr == b"Cannot write the output: no space left on device.\n"
