"""A saved game is the whole game, and no game goes on for ever."""

from dataclasses import replace
from pathlib import Path

import pytest

from support.tables import ANYONE, BOT, TWO_TILES, in_memory, opened, play, resume, until
from threepigs import records
from threepigs.tables.errors import Invalid
from threepigs.tables.model import views
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.model.table import MOST_MOVES, Table
from threepigs.tables.storage import commits

WHOLE = records.read(
    (Path(__file__).parents[2] / "records/fixtures/format-2.pigs").read_text("utf-8")
)
IDLE_TURN = ("roll", "dice wolf wolf door window roof")


def test_a_record_comes_back_from_a_table_with_its_pigs_finish_and_stand_ins(service):
    table, _ = opened(service, WHOLE)
    summary = views.summary(service.table(table.id))
    assert (summary["stopped"], summary["winners"]) == (True, [1])
    assert [(it["pig"], it["bot"]) for it in summary["seats"]] == [(1, "easy"), (0, None)]
    assert service.history.record(table) == WHOLE
    branch, _ = service.branch(table.id, 5, ANYONE)
    assert service.history.record(branch).stand_ins == {0: "person", 4: "normal"}


def test_a_stand_ins_moves_are_not_put_down_to_the_child():
    service = in_memory()
    table, host = resume(service, *TWO_TILES)
    service.seating.reseat(table.id, host, 0, BOT)
    with service.running():
        table = until(service, table.id, lambda it: it.to_move == 1)
    record = service.history.record(table)
    assert record.seats[0] == records.Seat("Ana")
    assert record.stand_ins == dict.fromkeys(range(3, table.moves), "random")
    review = service.review(table.id, lambda: None)
    ana = review["seats"][0]
    assert ana["choices"] == 1
    assert all(it["index"] < 3 for it in review["mistakes"])
    parts = ("start", "luck", "own_play", "others_play")
    assert sum(map(ana.get, parts)) == pytest.approx(ana["end"])


def test_robots_who_would_play_for_ever_are_stopped_and_counted(service, monkeypatch):
    monkeypatch.setattr(commits, "MOST_MOVES", 61)
    seats = [SeatRequest(bot="easy")] * 4
    with service.running():
        table, _ = service.create("race", {"track": "MstbG" + "w" * 55}, seats, {}, ANYONE)
        table = until(service, table.id, lambda it: it.over)
    assert (table.moves, table.stopped, bool(views.position(table)["winners"])) == (61, True, True)
    assert service.store.with_bots_due(10**10) == []


def test_a_longer_table_that_is_stored_opens_and_its_next_move_ends_it(open_service, monkeypatch):
    table, host = resume(open_service(), *IDLE_TURN * 5)
    monkeypatch.setattr(commits, "MOST_MOVES", 4)
    service = open_service()
    assert service.table(table.id) == table
    assert play(service, table, host, "roll").stopped


def test_the_longest_game_fits_an_upload_and_a_longer_one_is_refused():
    longest = len("dice window window window window window\n")
    assert MOST_MOVES * longest < 900_000
    too_long = replace(WHOLE, moves=WHOLE.moves[:2] * (MOST_MOVES // 2 + 1))
    with pytest.raises(Invalid, match="at most 10000 moves"):
        in_memory().open_record(too_long)


def test_looking_back_replays_only_a_little_more_than_was_missed(service, monkeypatch):
    table, _ = resume(service, *IDLE_TURN * 500)
    steps, step = [], Table.step
    monkeypatch.setattr(Table, "step", lambda *given: steps.append(1) or step(*given))
    for seq in (0, 1, 15, 16, 17, 999, 1000, 1001):
        steps.clear()
        assert service.history.since(table, seq, 1)[0].moves == min(seq, 1000)
        assert len(steps) <= 16
