"""Tables set up from moves that you can read."""

from random import Random
from threading import Event

from support.blocking import Blocking
from support.memory_store import MemoryStore
from threepigs import records
from threepigs.tables.auth import Caller
from threepigs.tables.live.relay import Relay
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.service import TableService
from threepigs.tables.thinking.bot_turns import BotRunner
from threepigs.tables.thinking.coaching import Coach

ANA, BEN = SeatRequest("Ana"), SeatRequest("Ben")
BOT, OPEN = SeatRequest(bot="random"), SeatRequest(open=True)
ANYONE = Caller()

HEADERS = """game: dice
flowerpots: door=0 window=0 roof=0
name 1: Ana
name 2: Ben
"""
"""With no flowerpots there is nothing to reveal, so only dice and the spinner are chance."""

TWO_TILES = ("roll", "dice door door window window roof", "stop")
"""Leaves the player able to buy a straw door and a straw window."""


def in_memory(store=None, bot_runner=None, coach=None):
    parts = store or MemoryStore(), bot_runner or BotRunner(), coach or Coach(), Relay()
    return Blocking(TableService(*parts, owner_key="the owner's key", rng=Random(1)))


def record_of(*moves, headers=HEADERS):
    return headers + "\n".join(moves)


def sit(service, *seats):
    """A new table, and its host."""
    options = {"flowerpots": {"door": 0, "window": 0}}
    table, token = service.create("dice", options, seats or (ANA, BEN), {}, ANYONE)
    return table, service.caller(token)


def resume(service, *moves, headers=HEADERS):
    """A table after these moves, and its host."""
    return opened(service, records.read(record_of(*moves, headers=headers)))


def opened(service, record):
    table_id, token = service.open_record(record)
    return service.table(table_id), service.caller(token)


def play(service, table, caller, *moves):
    for move in moves:
        table = service.move(table.id, caller, table.seq, move)
    return table


def play_out(service, table, caller):
    while not table.over:
        table = play(service, table, caller, str(table.state.actions()[-1]))
    return table


def until(service, table_id, condition):
    """The table once bots have brought the condition about."""
    news = Event()
    with service.subscriptions.subscribed(table_id, lambda *_: news.set()):
        for _ in range(5000):
            if condition(table := service.table(table_id)):
                return table
            assert news.wait(60)
            news.clear()
    raise AssertionError("The table never got there.")
