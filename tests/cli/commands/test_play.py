import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from support.terminal import run
from threepigs import records
from threepigs.games import GAMES
from threepigs.records import Seat

PEOPLE = ("play", "dice", "--seats", "Ana,Ben", "--seed", "1")
FILE = Path("game.pigs")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(path=FILE):
    return records.read(Path(path).read_text("utf-8"))


def kinds(path=FILE):
    return [move.kind for move in saved(path).moves if move.kind != "top"]


def files():
    return sorted(path.name for path in Path().iterdir())


def any_legal_moves(rng):
    while True:
        yield str(rng.choice(saved().replay().actions()))


@pytest.mark.parametrize("game", GAMES)
def test_a_person_plays_a_bot_to_the_end_with_every_move_saved_on_the_way(game):
    words = ("play", game, "--seats", "Ana,bot:easy", "--seed", 1, "--save", FILE)
    outcome = run(*words, typing=any_legal_moves(Random(1)))
    assert (outcome.status, outcome.err) == (0, "")
    assert saved().replay().is_over
    assert run("replay", FILE).out in outcome.out
    assert files() == [FILE.name]


def test_a_seed_repeats_a_game_and_a_game_of_bots_needs_no_input_and_leaves_no_file():
    first, again, other = (
        run("play", "dice", "--seats", "bot:easy,bot:normal", "--seed", seed) for seed in (1, 1, 2)
    )
    assert first == again != other
    assert "The game is over." in first.out
    assert files() == []


def test_without_seats_one_person_plays_easy_bots():
    run("play", "dice", "--option", "players=3", "--save", FILE)
    assert saved().seats == (Seat(), Seat(bot="easy"), Seat(bot="easy"))


def test_options_override_the_rules_file_entry_by_entry():
    Path("rules.toml").write_text("gentle = true\nawards = true\nspinner.wood = 7")
    options = ("--option", "awards=no", "--option", "spinner.straw=1")
    run(*PEOPLE, "--rules", "rules.toml", *options, "--save", FILE)
    game = saved().game
    assert (game.gentle, game.awards) == (True, False)
    assert game.spinner == {"straw": 1, "wood": 7, "brick": 1}


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("rlol", '"rlol" is not a move'),
        ("\x1b[2J[bold]", r'"\x1b[2J[bold]" is not a move'),
        ("stop", 'must be one like "roll"'),
        ("dice door door door door door", "cannot be played now"),
        ("buy wood", 'moves look like "buy wood door new"'),
        ("HELP", "keep those dice"),
        ("rules", "# The dice game"),
        ("board", "straw for 2 dice"),
        ("save missing/game.pigs", "Cannot save to missing/game.pigs"),
        ("save a\0b", "null character"),
    ],
)
def test_anything_but_a_legal_move_is_answered_and_the_same_player_asked_again(typed, answer):
    outcome = run(*PEOPLE, "--save", FILE, typing=[typed, "Roll"])
    assert answer in outcome.out.split("Ana> ")[1].partition("\n")[2]
    assert kinds() == ["roll", "dice"]


def ctrl_c():
    yield "roll"
    raise KeyboardInterrupt


@pytest.mark.parametrize("typing", [lambda: ["roll"], lambda: ["roll", "quit", "stop"], ctrl_c])
def test_leaving_saves_under_a_free_name_and_says_how_to_carry_on(typing):
    Path("dice.pigs").write_text("another game")
    outcome = run(*PEOPLE, typing=typing())
    assert (outcome.status, outcome.err) == (0, "")
    assert "threepigs play --resume dice-2.pigs" in outcome.out.replace('"', "")
    assert kinds("dice-2.pigs") == ["roll", "dice"]
    assert Path("dice.pigs").read_text() == "another game"


def test_leaving_before_the_first_move_leaves_no_file():
    assert run(*PEOPLE).status == 0
    assert files() == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP"])
def test_a_real_signal_saves_the_game(name):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-m", "threepigs", *PEOPLE],
        # A test run in the background would otherwise pass on its own deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as game:
        game.stdin.write(b"roll\n")
        game.stdin.flush()
        next(line for line in game.stdout if b"Ana rolls" in line)
        game.send_signal(getattr(signal, name))
        assert (game.wait(), game.stderr.read()) == (0, b"")
    assert kinds("dice.pigs") == ["roll", "dice"]


def test_a_second_ctrl_c_cannot_spoil_the_save(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: signal.raise_signal(signal.SIGINT))
    assert run(*PEOPLE, typing=["roll"]).status == 0
    assert kinds("dice.pigs") == ["roll", "dice"]


def test_save_names_a_file_that_is_kept_up_from_then_on():
    run(*PEOPLE, typing=['save "Our Game.pigs"', "roll", "save Our Game.pigs", "stop"])
    assert files() == ["Our Game.pigs"]
    assert kinds("Our Game.pigs")[:3] == ["roll", "dice", "stop"]


def test_a_resumed_game_carries_on_in_its_own_file_with_its_seats_and_options():
    run(*PEOPLE, "--option", "awards=true", "--save", FILE, typing=["roll"])
    before = saved()
    assert "Ana keeps these dice." in run("play", "--resume", FILE, typing=["stop"]).out
    assert (saved().game, saved().seats) == (before.game, before.seats)
    assert saved().moves[: len(before.moves) + 1] == (*before.moves, before.game.parse("stop"))
    assert files() == [FILE.name]


def test_a_resumed_game_can_be_reseated_and_saved_elsewhere():
    FILE.write_text("game: dice\nbot 2: expert")
    run("play", "dice", "--resume", FILE, "--seats", "bot:easy,bot:easy", "--save", "end.pigs")
    assert saved("end.pigs").replay().is_over
    assert FILE.read_text() == "game: dice\nbot 2: expert"


@pytest.mark.parametrize("more", [(), ("--save", FILE)])
def test_resuming_never_wipes_comments(more):
    FILE.write_text("game: dice  # at Granny's")
    assert "game-2.pigs" in run("play", "--resume", FILE, *more, typing=["roll"]).out
    assert FILE.read_text() == "game: dice  # at Granny's"
    assert kinds("game-2.pigs") == ["roll", "dice"]


def test_another_game_is_never_overwritten():
    FILE.write_text("game: race")
    assert run(*PEOPLE, "--save", FILE).status == 2
    assert "already exists" in run(*PEOPLE, typing=[f"save {FILE}"]).out
    assert FILE.read_text() == "game: race"


def test_a_file_that_changes_in_mid_game_is_left_alone_and_the_game_saved_beside_it():
    def meddling():
        FILE.write_text("game: race")
        yield "roll"

    assert "changed by something else" in run(*PEOPLE, "--save", FILE, typing=meddling()).out
    assert FILE.read_text() == "game: race"
    assert kinds("dice.pigs") == ["roll", "dice"]


def test_a_failed_save_keeps_the_last_one_and_the_game_is_printed_instead(monkeypatch):
    def no_space(_):
        raise OSError(28, "No space left on device")

    def disk_fills():
        yield "roll"
        monkeypatch.setattr("os.fsync", no_space)
        yield "stop"

    outcome = run(*PEOPLE, "--save", FILE, typing=disk_fills())
    assert (files(), kinds()) == ([FILE.name], ["roll", "dice"])
    printed = records.read(outcome.out[outcome.out.index("format: ") :])
    assert "stop" in map(str, printed.moves)


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes differ on Windows")
def test_saving_goes_through_a_link_and_keeps_the_files_permissions():
    FILE.touch(mode=0o600)
    Path("link.pigs").symlink_to(FILE)
    run(*PEOPLE, "--save", "link.pigs", typing=["roll"])
    assert (kinds(), FILE.stat().st_mode & 0o777) == (["roll", "dice"], 0o600)


@pytest.mark.parametrize("game", GAMES)
def test_names_are_shown_as_typed_not_as_markup(game):
    name = "[/b]:pig: {0}"
    outcome = run("play", game, "--seats", f"{name},{name}", "--save", FILE)
    assert outcome.status == 0
    assert f"{name} 1" in outcome.out or f"{name} 2" in outcome.out
    scored = "2." if GAMES[game].COOPERATIVE else "0 for"
    assert f"{scored} {name} 2" in run("replay", FILE).out
