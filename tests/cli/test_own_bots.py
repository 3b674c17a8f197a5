"""Anyone's bot in a terminal game."""

import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest

from support.terminal import run
from tests.bots.authors import FIRST, install, write
from threepigs import records
from threepigs.games import GAMES
from threepigs.records import Seat

ROOT = Path(__file__).parents[2]
FILE = Path("game.pigs")
MINE = "mybot.py:Clever"
CLEVER = Seat("Clever", "mybot.py:clever")
TELLTALE = f"open('loaded', 'w').close()\n{FIRST}"
NO_SHOPPER = """
class Clever:
    def choose(self, state):
        return {"roll": "roll", "reroll": "stop"}[state.actions()[0].kind]
"""


@pytest.fixture(autouse=True)
def _in_a_folder_with_the_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    shutil.copy(ROOT / "examples" / "mybot.py", tmp_path)


def saved(path=FILE):
    return records.read(Path(path).read_text("utf-8"))


def test_the_manual_shows_the_example_as_it_is_and_it_has_ten_lines():
    source = Path("mybot.py").read_text()
    assert f"```python\n{source}```" in (ROOT / "docs" / "own-bots.md").read_text(encoding="utf-8")
    assert len([line for line in source.splitlines() if line]) == 10


@pytest.mark.parametrize("game", GAMES)
def test_the_example_plays_a_whole_game_and_a_seed_repeats_it(game):
    words = ("play", game, "--seats", f"bot:{MINE},bot:easy", "--seed", 1)
    outcome = run(*words, "--save", FILE)
    assert (outcome.status, outcome.err) == (0, "")
    assert saved().replay().is_over
    assert outcome.out.startswith(run(*words).out)


@pytest.mark.parametrize(
    ("flags", "seats"),
    [
        (f"--bots {MINE}", (Seat(), CLEVER)),
        (f"--bots Normal,{MINE}", (Seat(), Seat(bot="normal"), CLEVER)),
        (f"--seats Ana,Ben --bots {MINE}", (Seat("Ana"), Seat("Ben"), CLEVER)),
        (f"--seats Ana,BOT:{MINE}", (Seat("Ana"), CLEVER)),
        ("--bots Sly", (Seat(), Seat(bot="sly"))),
    ],
)
def test_bots_sit_after_the_people(flags, seats, tmp_path, monkeypatch):
    write(".", name="seated_bots.py")
    install(tmp_path, monkeypatch, {"sly": "seated_bots:Clever"})
    assert run("play", "race", *flags.split(), "--save", FILE).status == 0
    assert saved().seats == seats


def test_the_command_to_carry_on_brings_back_the_bot_and_the_hints():
    seats = ("--seats", f"Ana,bot:easy,bot:{MINE},Ben", "--hints", "Ben")
    command = run("play", "race", *seats, "--save", FILE).out.rpartition("threepigs ")[2]
    assert shlex.split(command)[3:] == ["--bots", MINE, "--hints", "4"]
    before = saved()
    assert "Clever rolls" in run(*shlex.split(command), typing=[""] * 3).out
    assert saved().seats == before.seats


@pytest.mark.parametrize("name", ["telltale.py:clever", "sly"])
def test_a_record_never_loads_the_code_that_it_names(name, tmp_path, monkeypatch):
    write(".", f"{TELLTALE}\nclever = Clever", "telltale.py")
    install(tmp_path, monkeypatch, {"sly": "telltale:Clever"})
    FILE.write_text(f"game: race\nbot 1: {name}\nroll\ndie 1")
    assert run("replay", FILE).status == run("review", FILE).status == 0
    status, _, err = run("play", "--resume", FILE)
    assert status == 2
    assert f'"{name}", which is not built in' in err
    assert run("play", "--resume", FILE, "--bots", "easy").status == 0
    assert not Path("loaded").exists()
    assert run("play", "--resume", FILE, "--bots", "telltale.py:Clever").status == 0
    assert Path("loaded").exists()


def test_a_bot_that_fails_leaves_a_record_that_makes_it_fail_again():
    write(".", NO_SHOPPER)
    status, _, err = run("play", "dice", "--seats", f"bot:easy,bot:{MINE}", "--seed", 1)
    sentence = f"The bot \"{MINE}\" in seat 2 raised KeyError: 'buy' (mybot.py, line 4)."
    assert (status, err) == (2, f"{sentence} The game up to there is in bot-failed.pigs.\n")
    assert saved("bot-failed.pigs").replay().actions()[0].kind == "buy"
    assert run("play", "--resume", "bot-failed.pigs", "--bots", MINE)[::2] == (status, err)


def test_a_persons_game_is_saved_when_the_bot_fails_and_goes_on_once_it_is_mended():
    write(".", FIRST.replace("state.actions()[0]", "'fly'"))
    Path("bot-failed.pigs").write_text("another game")
    outcome = run("play", "race", "--bots", MINE, "--seed", 1, typing=[""] * 3)
    assert re.search('illegal move: "fly" .* in bot-failed-2.pigs', outcome.err)
    assert Path("bot-failed.pigs").read_text() == "another game"
    assert saved("race.pigs") == saved("bot-failed-2.pigs")
    write(".")
    assert "Clever rolls" in run(*shlex.split(outcome.out.rpartition("threepigs ")[2])).out


def test_the_record_of_a_failure_is_printed_if_it_cannot_be_written(monkeypatch):
    write(".", NO_SHOPPER)
    monkeypatch.setattr("threepigs.cli.bot_failure.unused_path", lambda path: "missing" / path)
    err = run("play", "dice", "--seats", f"bot:easy,bot:{MINE}", "--seed", 1).err
    record, _, sentence = err.rstrip().rpartition("\n")
    assert records.read(record).replay().to_move == 1
    assert sentence.endswith("above, to copy into a .pigs file.")


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("dice --bots gone.py:Clever --save new.pigs", "no such file"),
        ("dice --bots easy,", 'no bot called ""'),
        ("chase --bots easy,easy,easy", "for 2 to 3 players, not 4"),
        ("--resume game.pigs --bots easy,easy", "has 1 bot, not 2"),
    ],
)
def test_a_wrong_bot_is_refused_before_anything_is_saved(flags, reason):
    FILE.write_text("game: race\nbot 2: easy")
    status, out, err = run("play", *flags.split())
    assert (status, out) == (2, "")
    assert reason in err
    assert sorted(path.name for path in Path().iterdir()) == [FILE.name, "mybot.py"]


def test_a_person_named_like_a_bots_file_is_told_how_to_seat_the_bot():
    assert 'put "bot:" before a bot' in run("play", "race", "--seats", "Ana,mybot.py:Clever").err
