import asyncio
from threading import Event

from support.tables import ANA, BOT, in_memory, sit, until
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.thinking.bot_turns import BotRunner

NORMAL = SeatRequest(bot="normal")


class Watched(BotRunner):
    """Notes each table that it is asked about, and does `first` for a `normal` bot."""

    def __init__(self, first=None):
        self.asked, self.was_asked, self._first = [], Event(), first

    async def choose(self, table, seed):
        self.asked.append(table.id)
        self.was_asked.set()
        await (self._first() if table.due_bot == "normal" else asyncio.sleep(0))
        return await super().choose(table, seed)


def test_tables_of_bots_alone_take_turns():
    service = in_memory(bot_runner=(runner := Watched()))
    ids = [sit(service, BOT, BOT)[0].id for _ in range(3)]
    with service.running():
        until(service, ids[0], lambda table: table.moves > 20)
    assert sorted(runner.asked[:3]) == sorted(ids)
    assert runner.asked[:12] == runner.asked[:3] * 4


def test_a_thinking_bot_holds_up_nothing_and_is_not_asked_twice():
    service = in_memory(bot_runner=(runner := Watched(lambda: asyncio.sleep(600))))
    with service.running():
        slow, host = sit(service, NORMAL, ANA)
        assert runner.was_asked.wait(60)
        service.sweep()
        until(service, sit(service, BOT, ANA)[0].id, lambda table: table.to_move == 1)
        assert runner.asked.count(slow.id) == 1
        service.seating.reseat(slow.id, host, 0, BOT)
        until(service, slow.id, lambda table: table.to_move == 1)


def test_a_table_whose_bot_fails_is_reported_and_rested(caplog):
    service = in_memory(bot_runner=(runner := Watched(lambda: {}["no idea"])))
    with service.running():
        broken, _ = sit(service, NORMAL, ANA)
        assert runner.was_asked.wait(60)
        service.sweep()
        until(service, sit(service, BOT, ANA)[0].id, lambda table: table.to_move == 1)
    assert runner.asked.count(broken.id) == 1
    assert "no idea" in caplog.text
