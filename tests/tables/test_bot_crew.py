from random import Random
from threading import Event

import pytest

import threepigs
from support.tables import ANA, BOT, TWO_TILES, sit, until
from tests.tables.compilers import stand_in
from threepigs.tables.chairs import Wish
from threepigs.tables.thinker import Dismissed, Thinker

NORMAL = Wish(bot="normal")
STATE = threepigs.load("dice", flowerpots={"door": 0, "window": 0}).start()
for _move in TWO_TILES[:2]:
    STATE = STATE.play(_move)


@pytest.fixture
def db_url():
    return None


@pytest.mark.parametrize(
    ("stuck", "other"),
    [
        ((NORMAL, NORMAL), (NORMAL, ANA)),
        ((NORMAL, ANA), (BOT, ANA)),
        ((Wish(bot="expert"), ANA), (NORMAL, ANA)),
    ],
)
def test_many_thinking_bots_hold_up_no_table_of_a_more_urgent_kind(hall, monkeypatch, stuck, other):
    thinking, done = Event(), Event()

    def choose(_, level, seed, state):
        if state.game.players == 2:
            thinking.set()
            done.wait()
        return str(Random(seed).choice(state.actions()))

    monkeypatch.setattr(Thinker, "choose", choose)
    stand_in(monkeypatch, "dice").compiled = True
    monkeypatch.setattr(threepigs.bots, "check_level", lambda game, level: None)
    monkeypatch.setattr(threepigs.bots, "levels", lambda game: threepigs.bots.LEVELS)
    with hall.keeper.working():
        try:
            for _ in range(12):
                sit(hall, *stuck)
            assert thinking.wait(60)
            table, _ = sit(hall, *other, ANA)
            assert until(hall, table.id, lambda table: table.to_move == 1).moves
        finally:
            done.set()


def test_a_bot_that_thinks_does_so_outside_the_server(hall, monkeypatch):
    monkeypatch.setattr(threepigs.bots, "bot", None)
    with hall.keeper.working():
        table, _ = sit(hall, NORMAL, ANA)
        assert until(hall, table.id, lambda table: table.to_move == 1).moves


def test_a_thinker_chooses_as_the_bot_would_and_outlives_a_crash(capfd):
    thinker = Thinker()
    with pytest.raises(RuntimeError, match="ended"):
        thinker.choose("clever", 1, STATE)
    assert "BadOption" in capfd.readouterr().err
    for seed in range(5):
        assert thinker.choose("random", seed, STATE) == str(
            threepigs.bot("random", seed).choose(STATE)
        )
    thinker.dismiss()
    with pytest.raises(Dismissed):
        thinker.choose("random", 1, STATE)
