"""Installed bots at tables: only those on offer, never in the server, and never losing a game."""

import sys

import pytest

from support.blocking import Blocking
from support.installed_bots import install_bots
from support.tables import ANA, BEN, HEADERS, play, resume, sit, until
from tests.bots.authors import write
from threepigs import bots, records
from threepigs.engine import BadOption
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.workers import installed_bots


@pytest.fixture
def offering(tmp_path, monkeypatch, open_hosting):
    install_bots(tmp_path / "site", monkeypatch)
    return lambda *names: Blocking(open_hosting(bots=names).service)


def after_the_first_turn(service, table):
    return until(service, table.id, lambda table: table.to_move == 1)


def test_a_bot_on_offer_plays_outside_the_server_and_no_other_can_be_named(offering, tmp_path):
    service = offering(" FIRST")
    for name in ("raises", "visiting_bots:First", write(tmp_path)):
        with pytest.raises(BadOption, match="There is no bot called"):
            sit(service, SeatRequest(bot=name), ANA)
    opened, _ = resume(service, headers=f"{HEADERS}bot 1: raises\nbot 2: first\n")
    assert [seat.bot for seat in opened.seats] == [None, "first"]
    with service.running():
        table, _ = sit(service, SeatRequest(bot="first"), ANA)
        assert after_the_first_turn(service, table).seats[0].bot == "first"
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
    service = offering(name)
    with service.running():
        table, _ = sit(service, SeatRequest(bot=name), ANA)
        table = after_the_first_turn(service, table)
    assert table.seats[0].bot == "normal"
    (report,) = (tmp_path / "bot-failures").iterdir()
    assert how in report.read_text("utf-8").splitlines()[0]
    assert how in caplog.text
    assert str(report) in caplog.text
    record = records.read(report.read_text("utf-8"))
    assert record.seats[0].bot == name
    assert record.moves == service.history.record(table).moves[:2]
    assert record.replay().to_move == 0


def test_a_bot_that_hangs_gives_up_a_seat_that_still_goes_back_to_its_player(
    offering, monkeypatch, tmp_path
):
    service = offering("sleeps")
    monkeypatch.setattr(installed_bots, "_SECONDS", 0.2)
    monkeypatch.setattr(installed_bots, "_MOST_REPORTS", 1)
    write(tmp_path / "bot-failures", name="old.pigs")
    table, host = sit(service, ANA, BEN)
    play(service, table, host, "roll")
    with service.running():
        service.seating.reseat(table.id, host, 0, SeatRequest(bot="sleeps"))
        seat = after_the_first_turn(service, table).seats[0]
    assert (seat.name, seat.bot, seat.lent) == ("Ana", "normal", True)
    (report,) = (tmp_path / "bot-failures").iterdir()
    assert "gave no move in 0.2 seconds" in report.read_text("utf-8")


@pytest.mark.parametrize("name", ["first", "expert"])
def test_a_game_goes_on_at_a_server_that_no_longer_has_its_bot(offering, monkeypatch, name):
    table, _ = sit(offering("first"), SeatRequest(bot=name), ANA)
    monkeypatch.setattr(bots, "lacks_engine", lambda game: True)
    service = offering()
    with service.running():
        assert after_the_first_turn(service, table).seats[0].bot == "normal"
