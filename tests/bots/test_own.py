import pickle
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import threepigs
from tests.bots.authors import FIRST, install, write
from threepigs import BadOption, records
from threepigs.bots import own

GAME = threepigs.load("dice", flowerpots={"door": 0, "window": 0})
MOVES = tuple(map(GAME.parse, ("roll", "dice door door wolf window roof")))
RECORD = records.Record(GAME, (records.Seat(bot="mybot.py:clever"), records.Seat("Ana")), MOVES)
STATE = RECORD.replay()


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])


def refusal(text):
    with pytest.raises(BadOption) as refused:
        own.find(text, "dice")
    sentence = str(pickle.loads(pickle.dumps(refused.value)))
    assert sentence.isprintable()
    assert sentence.endswith((".", "?"))
    return sentence


def asked(body):
    source = f"import sys\nclass Clever:\n    def choose(self, state):\n        {body}"
    return own.ask(own.find(write(".", source), "dice")(1), STATE, lambda: RECORD)


def test_a_level_is_found_in_any_case_and_plays_as_the_built_in_bot():
    maker = pickle.loads(pickle.dumps(own.find(" Random ", "dice")))
    assert (maker.name, maker.seat) == ("random", records.Seat(bot="random"))
    for seed in range(5):
        assert maker(seed).choose(STATE) == threepigs.bot("random", seed).choose(STATE)


@pytest.mark.parametrize(
    "source",
    [
        "class Clever(Base):\n    def __init__(self, depth=2, seed=None): self.seed = seed",
        "def Clever(*, seed):\n    bot = Base()\n    bot.seed = seed\n    return bot",
        "from dataclasses import dataclass\n@dataclass\nclass Clever(Base):\n    seed: 'int'",
    ],
)
def test_a_bot_that_takes_a_seed_is_given_it(source):
    maker = own.find(write(".", FIRST.replace("Clever", "Base") + source), "dice")
    assert (maker(7).seed, maker(8).seed, maker(2**64 - 1).seed) == (7, 8, 2**32 - 1)


def test_a_bot_may_be_named_as_it_is_in_a_seat():
    assert own.find("Bot: easy", "dice").name == "easy"


def test_a_file_in_utf_16_is_told_how_to_be_saved():
    Path("mybot.py").write_text(FIRST, encoding="utf-16")
    assert refusal("mybot.py:Clever").endswith("save it as UTF-8.")


@pytest.mark.parametrize("file", ["edited.py", "edited_package/__init__.py", "edited_folder/it.py"])
def test_a_worker_reads_a_bots_neighbours_afresh_for_each_run(file):
    module = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    write(".", "level = 1", file)
    maker = own.find(write(".", f"{FIRST}    from {module} import level"), "dice")
    write(".", "level = 22", file)
    assert (maker(0).level, replace(maker, run="another")(0).level) == (1, 22)


def test_a_maker_works_in_a_process_that_cannot_see_its_file():
    pickled = pickle.dumps((own.find(write("."), "dice"), STATE))
    Path("mybot.py").unlink()
    code = "import pickle, sys; m, s = pickle.load(sys.stdin.buffer); print(m(1).choose(s))"
    said = subprocess.check_output([sys.executable, "-c", code], input=pickled)
    assert said.decode().strip() == str(STATE.actions()[0])


def test_a_file_may_import_its_neighbours_hides_no_module_and_is_not_run_as_a_script():
    write("bots", name="neighbour_of_a_bot.py")
    source = """
        import random
        from neighbour_of_a_bot import Clever
        assert random.Random and __name__ != "__main__"
    """
    assert own.find(write("bots", source, "random.py"), "dice")(1).choose(STATE)


def test_two_files_of_one_name_are_two_bots():
    old, new = (own.find(write(it, FIRST.replace("0", it)), "dice") for it in ("0", "-1"))
    assert old.name != new.name
    assert (old(1).choose(STATE), new(1).choose(STATE)) == (STATE.actions()[0], STATE.actions()[-1])


@pytest.mark.skipif(sys.platform == "win32", reason="there, every test's own path has a colon")
def test_a_path_may_have_a_colon_or_a_tilde(tmp_path, monkeypatch):
    assert own.find(write(".", name=r"C:\Bots\my.py"), "dice").name == r"C:\Bots\my.py:Clever"
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    write("home")
    assert own.find("~/mybot.py:Clever", "dice")(1).choose(STATE)


@pytest.mark.parametrize("name", ["mybot.py", "İ #1.py", f"{'long' * 20}.py"])
def test_a_record_can_hold_any_files_bot_and_shows_no_folder(name):
    seat = own.find(write("private", name=name), "dice").seat
    text = records.write(records.Record(GAME, (seat, seat)))
    assert records.read(text).seats[0] == ("Clever", seat.bot.lower())
    assert "private" not in text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", 'no bot called ""'),
        ("nromal", 'did you mean "normal"?'),
        ("Clever", "or FILE.py:NAME."),
        ("mybot.py", "as in mybot.py:Clever"),
        ("mybot.py:", "as in mybot.py:Clever"),
        ("mybot:Clever", "as in mybot.py:Clever"),
        ("mybot.py:Clever()", "as in mybot.py:Clever"),
        (r"C:\Bots\mybot.py", "as in mybot.py:Clever"),
        (r"C:\Bots\mybot.py:Clever", r'"C:\Bots\mybot.py:Clever": no such file'),
        ("mybot.py:clever", 'has no "clever"; did you mean "Clever"?'),
        ("folder.py:Clever", "not an ordinary file"),
        ("a\0.py:Clever", "null"),
    ],
)
def test_a_wrong_name_is_explained(text, reason):
    write(".")
    Path("folder.py").mkdir()
    assert reason in refusal(text)


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("", "write a class with a choose method."),
        ("\nclass Clever\n", "SyntaxError: expected ':' (mybot.py, line 2)."),
        ("\0", "null bytes"),
        ("import not_there", "No module named 'not_there' (mybot.py, line 1)."),
        ("import json\njson.loads('')", "(char 0) (mybot.py, line 2)."),
        ("raise SystemExit(0)", "raised SystemExit: 0"),
        ("raise ValueError('\\x1b[2J\\n' * 999)", r"ValueError: \x1b[2J \x1b"),
        ("Clever = 3", "name a class"),
        (f"{FIRST}\nClever = Clever()", "a new bot for each game"),
        ("def Clever(state): pass", "needs no argument but seed"),
        ("class Clever: pass", "no choose(state) method"),
        (f"{FIRST}    def __init__(self): 1 / 0", "division by zero (mybot.py, line 5)."),
        pytest.param("#" * 10_000_001, "larger than 10 MB", id="huge"),
    ],
)
def test_a_file_that_makes_no_bot_is_explained(source, reason):
    sentence = refusal(write(".", source))
    assert sentence.startswith('Cannot load the bot "mybot.py:Clever": ')
    assert reason in sentence
    assert len(sentence) < 500


def test_installed_bots_are_listed_without_being_imported(tmp_path, monkeypatch):
    write(".", name="listed_bots.py")
    names = ("Sly", "Easy", "two words", "a.py", "x" * 41)
    install(tmp_path, monkeypatch, dict.fromkeys(names, "listed_bots:Clever"))
    assert list(own.installed()) == ["sly"]
    assert repr(own.find("easy", "dice")(1)) == "threepigs.bot('easy')"
    assert 'did you mean "sly"?' in refusal("slyy")
    assert "listed_bots" not in sys.modules
    assert pickle.loads(pickle.dumps(own.find("SLY", "dice")))(1).choose(STATE)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("gone", "No module named 'gone_bots'."),
        ("renamed", "has no attribute 'Clever'."),
        ("garbled", "is not MODULE:NAME."),
        ("twice", '"a:Bot" and "b:Bot" both claim that name.'),
    ],
)
def test_an_installed_bot_that_cannot_be_loaded_is_explained(name, reason, tmp_path, monkeypatch):
    points = {"gone": "gone_bots:Clever", "renamed": "json:Clever", "garbled": "a/b.py"}
    install(tmp_path, monkeypatch, {**points, "twice": "a:Bot"})
    install(tmp_path, monkeypatch, {"twice": "b:Bot"}, package="others")
    assert refusal(name).endswith(reason)


@pytest.mark.parametrize("body", ["return state.game.parse('stop')", "return ' STOP'"])
def test_a_bot_may_give_a_move_or_its_notation(body):
    assert asked(body) == GAME.parse("stop")


@pytest.mark.parametrize(
    ("body", "how"),
    [
        ("return {}['roof']", "raised KeyError: 'roof' (mybot.py, line 4)."),
        ("sys.exit()", "raised SystemExit (mybot.py, line 4)."),
        ("raise EOFError('a\\nroll')", "raised EOFError: a roll (mybot.py, line 4)."),
        ("state.play('roll')", 'raised IllegalMove: "roll" cannot be played now'),
        ("return self.choose(state)", "raised RecursionError"),
        ("pass", "returned None, not one of state.actions()."),
        ("return 0", "returned something of type int, not"),
        ("return 'reroll 3'", 'played an illegal move: "reroll 3" '),
        ("return 'fly\\nroll'", r'played an illegal move: "fly\nroll" is not a move'),
        ("return state.game.start().actions()[0]", 'played an illegal move: "roll" cannot'),
    ],
)
def test_a_bot_that_fails_is_reported_with_the_game_so_far(body, how):
    with pytest.raises(own.BotFailed) as failed:
        asked(body)
    failure = pickle.loads(pickle.dumps(own.BotFailed(*failed.value.args)))
    assert str(failure).startswith(f'The bot "mybot.py:clever" in seat 1 {how}')
    assert records.read(failure.record) == RECORD
    assert failure.record.startswith(f"# {failure}\n")
    assert (f"#     {body}\n" in failure.record) == how.startswith("raised")


def test_ctrl_c_is_not_the_bots_fault():
    with pytest.raises(KeyboardInterrupt):
        asked("raise KeyboardInterrupt")
