"""Children's own pigs, and games for them to play."""

import threepigs
from support.blocking import Blocking
from threepigs.tables.auth import Caller
from threepigs.tables.model.log import Entry
from threepigs.tables.pigs.service import Pigs

TABLET, PHONE, OWNER = Caller("tablet"), Caller("phone"), Caller("key", is_owner=True)


def pigs_of(service, caller=TABLET):
    return Blocking(Pigs(service.real, caller))


def play_one(service, table, seed=0):
    """The next move. People and their stand-ins play as `easy` does, and robots at random."""
    level = "random" if table.seats[table.to_move].own_bot else "easy"
    move = str(threepigs.bot(level, seed + table.seq).choose(table.state))
    if table.due_bot:
        return service.commits.add(table, Entry("move", table.to_move, move))
    return service.move(table.id, OWNER, table.seq, move)


def houses_by_move(record, seat):
    """How many moves had been made when the seat finished each house, by the rules alone."""
    state, found = record.opening, []
    for number, move in enumerate(record.moves, 1):
        state, events = state.step(move)
        finished = (it for it in events if it["type"] in ("completed", "finished"))
        found += [number for it in finished if it["seat"] == seat]
    return found
