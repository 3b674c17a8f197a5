"""A table's log as a record, and a record as a new table's log."""

import re
from collections.abc import Sequence
from dataclasses import replace

from threepigs import records
from threepigs.engine import CHANCE, IllegalMove, Move
from threepigs.records import PERSON, Record
from threepigs.tables.errors import Damaged
from threepigs.tables.model.log import Entry
from threepigs.tables.model.seats import Seat
from threepigs.tables.model.table import Table

_LEVEL = re.compile(r"[a-z0-9]{1,8}")
"""Any other stand-in is just "bot", so that a record's size is bounded by its moves."""


def record_of(start: Table, log: Sequence[Entry]) -> Record:
    """A seat's own player is whoever has it in the end."""
    game, seats = start.state.game, list(start.seats)
    played: list[tuple[Move, int, Seat | None]] = []
    try:
        for entry in log:
            seat = CHANCE if entry.seat is None else entry.seat
            if entry.new_seat:
                seats[seat] = entry.new_seat
            elif entry.kind == "move":
                mover = None if seat == CHANCE else seats[seat]
                played.append((game.parse(str(entry.move)), seat, mover))
            elif entry.kind == "take_back":
                played.pop()
    except (IllegalMove, IndexError) as error:
        raise Damaged("damaged") from error
    pigs = tuple(it.pig for it in seats)
    players = (_stand_in(then, seats[seat]) if then else None for _, seat, then in played)
    return Record(
        game,
        tuple(records.Seat(it.name, it.own_bot) for it in seats),
        tuple(move for move, _, _ in played),
        pigs=() if pigs == tuple(range(len(pigs))) else pigs,
        stand_ins={index: player for index, player in enumerate(players) if player},
        stopped=any(entry.kind == "finish" for entry in log),
        start=start.state,
    )


def _stand_in(then: Seat, now: Seat) -> str | None:
    if then.bot == now.own_bot:
        return None
    return PERSON if then.bot is None else then.bot if _LEVEL.fullmatch(then.bot) else "bot"


def log_of(record: Record, start: Table) -> tuple[list[Entry], Table]:
    """The entries that play a record's moves, and where they lead. The seats end as they began."""
    log, table = [], start

    def add(entry: Entry) -> None:
        nonlocal table
        log.append(entry)
        table, _ = table.step(entry)

    def seat(number: int, wanted: Seat) -> None:
        if table.seats[number] != wanted:
            add(Entry("seat", number, new_seat=wanted))

    for index, move in enumerate(record.moves):
        mover, player = table.to_move, record.stand_ins.get(index)
        if mover is not None and mover != CHANCE:
            own = start.seats[mover]
            bot = None if player == PERSON else player or own.own_bot
            seat(mover, replace(own, bot=bot, lent=bool(bot and not own.own_bot)))
        add(Entry("move", mover, str(move)))
    for number, own in enumerate(start.seats):
        seat(number, own)
    if record.stopped:
        add(Entry("finish"))
    return log, table
