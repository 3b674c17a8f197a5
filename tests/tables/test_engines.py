import pytest

from support.tables import ANA, until
from tests.tables.compilers import stand_in
from threepigs.games import GAMES
from threepigs.tables import engines
from threepigs.tables.chairs import Wish


@pytest.fixture
def db_url():
    return None


def test_preparing_starts_each_compiler_once_unless_its_work_is_done(monkeypatch):
    done, *others = [stand_in(monkeypatch, game) for game in GAMES]
    done.compiled = True
    found = engines.Engines()
    found.prepare()
    found.prepare()
    assert (done.starts, {engine.starts for engine in others}) == (0, {1})


def test_nobody_waits_for_ever_for_a_compiler_that_failed(monkeypatch):
    stand_in(monkeypatch, "race")
    found = engines.Engines()
    assert found.readiness("race") == "getting_ready"
    monkeypatch.setattr(engines, "_PATIENCE_SECONDS", 0)
    assert found.readiness("race") == "ready"


def test_an_expert_waits_for_the_compiler_and_holds_up_no_other_bot(hall, monkeypatch):
    engine = stand_in(monkeypatch, "chase")
    expert, easy = Wish(bot="expert"), Wish(bot="easy")
    with hall.keeper.working():
        # Tables of bots alone share one thread.
        waiting, _ = hall.create("chase", {}, [expert, expert], {})
        other, _ = hall.create("race", {}, [easy, easy], {})
        until(hall, other.id, lambda table: table.moves > 4)
        assert (hall.table(waiting.id).seq, engine.starts) == (waiting.seq, 1)
        engine.compiled = True
        assert until(hall, waiting.id, lambda table: table.seq > waiting.seq)


def test_a_person_takes_the_place_of_an_expert_that_cannot_play_here(hall, monkeypatch):
    table, _ = hall.create("chase", {}, [ANA, Wish(bot="expert")], {})
    stand_in(monkeypatch, "chase", available=False)
    branch, _ = hall.branch(table.id, 0)
    assert branch.chairs[1].is_person
