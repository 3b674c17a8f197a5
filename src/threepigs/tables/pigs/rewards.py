"""What play does to the pigs at a table. It is stored with the entries that cause it."""

from collections import Counter
from collections.abc import Sequence

from threepigs.bots import is_matched
from threepigs.bots.ladder import LADDER
from threepigs.engine import CHANCE, Json
from threepigs.tables.model.log import Entry
from threepigs.tables.model.steps import Step
from threepigs.tables.model.table import Table
from threepigs.tables.pigs import matching, village
from threepigs.tables.storage.store import Store, StoredPig

_Player = tuple[str | None, str | None]


async def earned(store: Store, steps: Sequence[Step]) -> list[StoredPig]:
    """The next revision of each pig that these new steps change."""
    before, after = steps[0].before, steps[-1].table
    is_ending = after.over and not before.over and is_matched(after.state.game.name)
    revised = []
    # In one order, so that two tables cannot wait for each other's pigs.
    for pig_id in sorted({seat.own for seat in before.seats if seat.own}):
        theirs = village.seat_of(pig_id)
        may_change = is_ending or any(village.is_touched_by(step, theirs) for step in steps)
        if may_change and (stored := await store.pig(pig_id)):
            pig = {**stored.pig, "houses": village.after(stored.pig["houses"], steps, theirs)}
            if is_ending:
                pig = await _matched(store, pig, steps)
            if pig != stored.pig:
                revised.append(stored.revised(pig))
    return revised


async def _matched(store: Store, pig: Json, steps: Sequence[Step]) -> Json:
    before, after = steps[0].before, steps[-1].table
    seat = [it.own for it in before.seats].index(pig["id"])
    log = [*await store.entries(before.id, 0, before.seq), *(step.entry for step in steps)]
    players = _who_played_most(await store.start(before.id), log)
    # A result says little of a child who came late to the game, or left it to a stand-in.
    if players[seat] != (pig["id"], None):
        return pig
    game, bots = after.state.game.name, [bot for _, bot in players]
    bots = [bot if it.own_bot else None for bot, it in zip(bots, after.seats, strict=True)]
    robots, beyond = dict(pig["robots"]), dict(pig["beyond"])
    robots[game], beyond[game] = matching.next_robot(
        robots.get(game, LADDER[0]), beyond.get(game, 0), bots, after.winners, seat
    )
    return {**pig, "robots": robots, "beyond": beyond}


def _who_played_most(start: Table, log: Sequence[Entry]) -> list[_Player]:
    """For each seat, the own pig and the bot that sat there for the most of its moves."""
    sitters = list(start.seats)
    moves = [Counter[_Player]({(None, None): 0}) for _ in sitters]
    for kind, seat, _, new_seat, _ in log:
        if seat is not None and new_seat:
            sitters[seat] = new_seat
        elif seat is not None and seat != CHANCE and kind == "move":
            moves[seat][sitters[seat].own, sitters[seat].bot] += 1
    return [it.most_common(1)[0][0] for it in moves]
