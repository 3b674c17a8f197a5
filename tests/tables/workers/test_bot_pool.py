import asyncio
from random import Random
from threading import Event

import pytest

import threepigs
from support.blocking import Blocking
from support.tables import ANA, BOT, sit, until
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.workers.process import Worker

NORMAL = SeatRequest(bot="normal")


@pytest.fixture
def service(open_hosting):
    return Blocking(open_hosting().service)


@pytest.mark.parametrize(
    ("stuck", "other"),
    [
        ((NORMAL, NORMAL), (NORMAL, ANA)),
        ((NORMAL, ANA), (BOT, ANA)),
        ((SeatRequest(bot="expert"), ANA), (NORMAL, ANA)),
    ],
)
def test_thinking_bots_hold_up_no_table_of_a_more_urgent_kind(service, monkeypatch, stuck, other):
    thinking = Event()

    async def run(_worker, _work, _level, seed, state):
        if state.game.players == 2:
            thinking.set()
            await asyncio.sleep(600)
        return str(Random(seed).choice(state.actions()))

    monkeypatch.setattr(Worker, "run", run)
    with service.running():
        for _ in range(12):
            sit(service, *stuck)
        assert thinking.wait(60)
        table, _ = sit(service, *other, ANA)
        assert until(service, table.id, lambda table: table.to_move == 1).moves


def test_a_bot_that_thinks_does_so_outside_the_server(service, monkeypatch):
    monkeypatch.setattr(threepigs.bots, "bot", None)
    with service.running():
        table, _ = sit(service, NORMAL, ANA)
        assert until(service, table.id, lambda table: table.to_move == 1).moves
