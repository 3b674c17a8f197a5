"""What play does to the pigs at a table. It is stored with the entries that cause it."""

from collections.abc import Sequence

from threepigs.engine import Json
from threepigs.tables.log import Entry
from threepigs.tables.pigs import matching, village
from threepigs.tables.steps import Step
from threepigs.tables.store import Store, StoredPig
from threepigs.tables.table import Table


async def earned(store: Store, steps: Sequence[Step]) -> list[StoredPig]:
    """The next revision of each pig that these new steps change."""
    before, after = steps[0].before, steps[-1].table
    is_ending = after.over and not before.over and after.state.game.name in matching.GAMES
    revised = []
    # In one order, so that two tables cannot wait for each other's pigs.
    for pig_id in sorted({seat.own for seat in before.seats if seat.own}):
        may_change = is_ending or any(village.is_touched_by(step, pig_id) for step in steps)
        if may_change and (stored := await store.pig(pig_id)):
            pig = {**stored.pig, "houses": village.after(stored.pig["houses"], steps, pig_id)}
            if is_ending:
                pig = await _matched(store, pig, steps)
            if pig != stored.pig:
                revised.append(stored.revised(pig))
    return revised


async def _matched(store: Store, pig: Json, steps: Sequence[Step]) -> Json:
    before, after = steps[0].before, steps[-1].table
    seat = [it.own for it in before.seats].index(pig["id"])
    log = [*await store.entries(before.id, 0, before.seq), *(step.entry for step in steps)]
    if not _played_most(await store.start(before.id), log, seat, pig["id"]):
        return pig
    game, bots = after.state.game.name, [it.own_bot for it in after.seats]
    robots, beyond = dict(pig["robots"]), dict(pig["beyond"])
    robots[game], beyond[game] = matching.next_robot(
        robots[game], beyond[game], bots, after.winners, seat
    )
    return {**pig, "robots": robots, "beyond": beyond}


def _played_most(start: Table, log: Sequence[Entry], seat: int, pig_id: str) -> bool:
    """A result says little of a child who came late to the game, or left it to a stand-in."""
    sitter, lead = start.seats[seat], 0
    for entry in (it for it in log if it.seat == seat):
        sitter = entry.new_seat or sitter
        if entry.kind == "move":
            lead += 1 if sitter.own == pig_id and sitter.is_person else -1
    return lead > 0
