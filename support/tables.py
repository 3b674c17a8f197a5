"""Tables set up from moves that you can read."""

from threading import Event

from threepigs import records
from threepigs.tables.chairs import Wish

ANA, BEN, BOT, OPEN = Wish("Ana"), Wish("Ben"), Wish(bot="random"), Wish(open=True)

HEADERS = """game: dice
flowerpots: door=0 window=0 roof=0
name 1: Ana
name 2: Ben
"""
"""With no flowerpots there is nothing to reveal, so only dice and the spinner are chance."""

TWO_TILES = ("roll", "dice door door window window roof", "stop")
"""Leaves the player able to buy a straw door and a straw window."""


def record_of(*moves, headers=HEADERS):
    return headers + "\n".join(moves)


def sit(hall, *seats):
    """A new table, and its host."""
    options = {"flowerpots": {"door": 0, "window": 0}}
    table, token = hall.create("dice", options, seats or (ANA, BEN), {})
    return table, hall.caller(token)


def resume(hall, *moves, headers=HEADERS):
    """A table after these moves, and its host."""
    table, token = hall.open_record(records.read(record_of(*moves, headers=headers)), {})
    return table, hall.caller(token)


def play(hall, table, caller, *moves):
    for move in moves:
        table = hall.move(table.id, caller, table.seq, move)
    return table


def play_out(hall, table, caller):
    while not table.over:
        table = play(hall, table, caller, str(table.state.actions()[-1]))
    return table


def until(hall, table_id, condition):
    """The table once bots have brought the condition about."""
    news = Event()
    with hall.keeper.watchers.watching(table_id, lambda *_: news.set()):
        for _ in range(5000):
            if condition(table := hall.table(table_id)):
                return table
            assert news.wait(60)
            news.clear()
    raise AssertionError("The table never got there.")
