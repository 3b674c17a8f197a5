"""Requests for a seat, from a device that has lost it: who asks, who answers, and how each ends.

A knock is `waiting` until it is `granted`, `refused` or `overtaken`, and is kept for an hour.
It is not in the table's log, so that a stranger cannot make a player's move stale.
"""

import time
from contextlib import suppress
from dataclasses import dataclass, replace

from threepigs.engine import Json
from threepigs.tables.auth import Caller
from threepigs.tables.errors import Conflict, Damaged, Forbidden, Missing
from threepigs.tables.live.presence import Knocked, Visits
from threepigs.tables.model import seats
from threepigs.tables.model.log import Entry
from threepigs.tables.model.table import Table
from threepigs.tables.storage.commits import Commits
from threepigs.tables.storage.store import Knock

SECONDS = 60 * 60
_MOST_WAITING = 20


@dataclass(frozen=True)
class Knocks:
    commits: Commits
    visits: Visits

    async def ask(self, table_id: str, seat: int, holder: str) -> None:
        """Asking again while it waits changes nothing."""
        table = await self.commits.cache.latest(table_id)
        seats.persons_seat(table.seats, seat)
        waiting = [it for it in await self._at(table) if it.state == "waiting"]
        if (seat, holder) in [(it.seat, it.holder) for it in waiting]:
            return
        if len(waiting) >= _MOST_WAITING:
            raise Conflict("too_many_knocks", limit=_MOST_WAITING)
        expires = time.time() + SECONDS
        await self._put(Knock(table_id, seat, holder, _sitter(table, seat), "waiting", expires))

    async def grant(self, table_id: str, caller: Caller, seat: int, holder: str) -> Table:
        async def decide(table: Table) -> Entry | None:
            if (await self._to_answer(table, caller, seat, holder, "granted")).state == "granted":
                return None
            taken = seats.handed_over(table.seats, seat, holder)
            co_host = holder if _is_the_hosts(table, seat) else taken.co_host
            return Entry("seat", seat, new_seat=replace(taken, co_host=co_host))

        return await self.commits.change(table_id, decide)

    async def refuse(self, table_id: str, caller: Caller, seat: int, holder: str) -> None:
        table = await self.commits.cache.latest(table_id)
        knock = await self._to_answer(table, caller, seat, holder, "refused")
        await self._put(knock._replace(state="refused"))

    async def is_from(self, table: Table, caller: Caller) -> bool:
        return any(it.holder == caller.digest for it in await self._at(table))

    async def heard_by(self, table_id: str, caller: Caller) -> list[Json]:
        """For a connected device: its own knocks, and those that it may answer.

        Any for a seat that is this very device's is overtaken.
        """
        if caller.digest is None or not await self.commits.store.knocks(table_id):
            return []
        table, heard = await self.commits.cache.latest(table_id), []
        for knock in await self._at(table):
            is_waiting = knock.state == "waiting"
            if is_waiting and caller.digest == (table.seats[knock.seat].holder or table.host):
                await self._put(knock._replace(state="overtaken"))
            elif knock.holder == caller.digest:
                heard.append({**_view(table, knock), "is_yours": True})
            elif is_waiting and _may_answer(table, caller, knock):
                heard.append({**_view(table, knock), "is_yours": False})
        return heard

    async def all_waiting(self, caller: Caller) -> list[Json]:
        caller.must_own()
        found = []
        for table_id in dict.fromkeys(it.table_id for it in await self.commits.store.knocks(None)):
            with suppress(Missing, Damaged):
                table = await self.commits.cache.latest(table_id)
                found += [_view(table, it) for it in await self._at(table) if it.state == "waiting"]
        return found

    async def _to_answer(
        self, table: Table, caller: Caller, seat: int, holder: str, answer: str
    ) -> Knock:
        """The same answer may be given twice."""
        caller.admitted(table)
        knock = {(it.seat, it.holder): it for it in await self._at(table)}.get((seat, holder))
        if knock and not _may_answer(table, caller, knock):
            raise Forbidden("not_host")
        if not knock or knock.state not in ("waiting", answer):
            raise Conflict("not_waiting")
        return knock

    async def _at(self, table: Table) -> list[Knock]:
        stored = await self.commits.store.knocks(table.id)
        return [it._replace(state=_state(table, it)) for it in stored]

    async def _put(self, knock: Knock) -> None:
        await self.commits.store.put_knock(knock)
        self.visits.react(knock.table_id, Knocked())


def _state(table: Table, knock: Knock) -> str:
    """What the log decides is read from the log, so that the two cannot disagree."""
    if table.seats[knock.seat].holder == knock.holder:
        return "granted"
    is_past = knock.state == "waiting" and knock.sitter != _sitter(table, knock.seat)
    return "overtaken" if is_past else knock.state


def _sitter(table: Table, number: int) -> str:
    """It changes when the seat changes hands or play moves on, and not for a stand-in."""
    seat = table.seats[number]
    return f"{seat.holder} {seat.receipt} {seat.open} {table.rematch}"


def _is_the_hosts(table: Table, number: int) -> bool:
    seat = table.seats[number]
    return seat.holder in (None, seat.co_host)


def _may_answer(table: Table, caller: Caller, knock: Knock) -> bool:
    """A host who has lost their own seat cannot, so then any other player may."""
    is_another_player = caller.digest != knock.holder and bool(caller.sits_at(table))
    return caller.rights(table).host or (is_another_player and _is_the_hosts(table, knock.seat))


def _view(table: Table, knock: Knock) -> Json:
    return {
        "table": knock.table_id,
        "seat": knock.seat,
        "holder": knock.holder,
        "state": knock.state,
        # Both screens show it, which tells two who ask for one seat apart.
        "number": 10 + int(knock.holder, 16) % 90,
        "is_hosts_seat": _is_the_hosts(table, knock.seat),
    }
