"""Installed bots at tables: only those on offer, never in the server, and never losing a game."""

import os
import sys
from random import Random

import pytest

from support.tables import ANA, BEN, HEADERS, play, resume, sit, until
from tests.bots.authors import install, write
from tests.tables.compilers import stand_in
from threepigs import records
from threepigs.engine import BadOption
from threepigs.tables import visitors
from threepigs.tables.chairs import Wish
from threepigs.tables.hall import Hall

SOURCE = """
import os, time

class First:
    def choose(self, state):
        print("Thinking aloud.")
        return state.actions()[0]

def failing(fail):
    class Bot:
        def choose(self, state):
            return "roll" if state.view()["phase"] == "roll" else fail()
    return Bot

raises = failing(lambda: {}["roof"])
cheats = failing(lambda: "buy brick door house 9")
dies = failing(lambda: os._exit(1))
sleeps = failing(lambda: time.sleep(600))
asks = failing(input)
"""
NAMES = ("First", "raises", "cheats", "dies", "sleeps", "asks", "missing")


def install_bots(folder, monkeypatch):
    write(folder, SOURCE, "visiting_bots.py")
    install(folder, monkeypatch, {name: f"visiting_bots:{name}" for name in NAMES})
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)


@pytest.fixture
def offering(tmp_path, monkeypatch):
    install_bots(tmp_path / "site", monkeypatch)
    halls = []

    def opened(*names):
        halls.append(Hall(tmp_path, bots=names, _rng=Random(1)))
        return halls[-1]

    yield opened
    for hall in halls:
        hall.close()


def after_the_first_turn(hall, table):
    return until(hall, table.id, lambda table: table.to_move == 1)


def test_a_bot_on_offer_plays_outside_the_server_and_no_other_can_be_named(offering, tmp_path):
    hall = offering(" FIRST")
    for name in ("raises", "visiting_bots:First", write(tmp_path)):
        with pytest.raises(BadOption, match="There is no bot called"):
            sit(hall, Wish(bot=name), ANA)
    opened, _ = resume(hall, headers=f"{HEADERS}bot 1: raises\nbot 2: first\n")
    assert [chair.bot for chair in opened.chairs] == [None, "first"]
    with hall.keeper.working():
        table, _ = sit(hall, Wish(bot="first"), ANA)
        assert after_the_first_turn(hall, table).chairs[0].bot == "first"
    assert "visiting_bots" not in sys.modules


@pytest.mark.parametrize(
    ("name", "reason"),
    [("firts", 'did you mean "first"'), ("a.py:B", "no installed bot"), ("missing", "attribute")],
)
def test_the_owner_hears_at_once_of_a_bot_that_cannot_be_offered(offering, name, reason):
    with pytest.raises(BadOption, match=reason):
        offering(name)


@pytest.mark.parametrize(
    ("name", "how"),
    [
        ("raises", "raised KeyError: 'roof' (visiting_bots.py, line 15)"),
        ("cheats", "played an illegal move"),
        ("asks", "raised EOFError"),
        ("dies", "ended its process"),
    ],
)
def test_a_bot_that_fails_is_reported_and_replaced(offering, tmp_path, caplog, name, how):
    hall = offering(name)
    with hall.keeper.working():
        table, _ = sit(hall, Wish(bot=name), ANA)
        table = after_the_first_turn(hall, table)
    assert table.chairs[0].bot == "normal"
    (report,) = (tmp_path / "bot-failures").iterdir()
    assert how in report.read_text("utf-8").splitlines()[0]
    assert how in caplog.text
    assert str(report) in caplog.text
    record = records.read(report.read_bytes())
    assert record.seats[0].bot == name
    assert record.moves == hall.history.record(table).moves[:2]
    assert record.replay().to_move == 0


def test_a_bot_that_hangs_gives_up_a_seat_that_still_goes_back_to_its_player(
    offering, monkeypatch, tmp_path
):
    hall = offering("sleeps")
    monkeypatch.setattr(visitors, "_SECONDS", 0.2)
    monkeypatch.setattr(visitors, "_MOST_REPORTS", 1)
    write(tmp_path / "bot-failures", name="old.pigs")
    table, host = sit(hall, ANA, BEN)
    play(hall, table, host, "roll")
    with hall.keeper.working():
        hall.reseat(table.id, host, 0, Wish(bot="sleeps"))
        chair = after_the_first_turn(hall, table).chairs[0]
    assert (chair.name, chair.bot, chair.lent) == ("Ana", "normal", True)
    (report,) = (tmp_path / "bot-failures").iterdir()
    assert "gave no move in 0.2 seconds" in report.read_text("utf-8")


@pytest.mark.parametrize("name", ["first", "expert"])
def test_a_game_goes_on_at_a_server_that_no_longer_has_its_bot(offering, monkeypatch, name):
    engine = stand_in(monkeypatch, "dice")
    table, _ = sit(offering("first"), Wish(bot=name), ANA)
    engine.available = False
    hall = offering()
    with hall.keeper.working():
        assert after_the_first_turn(hall, table).chairs[0].bot == "normal"
