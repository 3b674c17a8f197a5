"""Taking, changing and moving seats, and who may."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from threepigs.tables.auth import Caller, digest, new_secret
from threepigs.tables.errors import Conflict, Forbidden, Unauthorized
from threepigs.tables.joining import codes
from threepigs.tables.joining.knocks import Knocks
from threepigs.tables.model import seats
from threepigs.tables.model.log import Entry
from threepigs.tables.model.seats import Seat, SeatRequest
from threepigs.tables.model.table import Table
from threepigs.tables.pigs import ownership
from threepigs.tables.storage.commits import Commits, Decide


@dataclass(frozen=True)
class Seating:
    """A `key` is a secret that a device makes up, so that it can ask again if no answer comes."""

    commits: Commits
    knocks: Knocks
    installed_bots: Sequence[str]
    caller: Callable[[str | None], Caller]

    async def join(
        self,
        table_id: str,
        wanted: SeatRequest,
        held: str | None = None,
        key: str | None = None,
    ) -> tuple[int, str]:
        """Take an open seat. Gives the seat and its token.

        To bring a pig of one's own, `held` is its device's key.
        """
        await ownership.check_seats(self.commits.store, self.caller(held), [wanted])
        token, receipt = await self._token_for(table_id, held, key), digest(key or new_secret())

        async def decide(table: Table) -> Entry | None:
            if _taken_with(table, receipt, token) is not None:
                return None
            number, invited = seats.open_seat(table.seats, wanted.pig), table.invited_pigs()
            if invited and wanted.pig not in (None, *invited):
                raise Conflict("not_invited", pigs=invited)
            seat = self._reseated(table, number, wanted)
            return Entry(
                "seat", number, new_seat=replace(seat, holder=digest(token), receipt=receipt)
            )

        return await self._sit(table_id, decide, receipt, token)

    async def reseat(self, table_id: str, caller: Caller, seat: int, wanted: SeatRequest) -> Table:
        async def decide(table: Table) -> Entry | None:
            caller.must_host(table)
            before, after = seats.numbered(table.seats, seat), self._reseated(table, seat, wanted)
            if after.own != before.own:
                await ownership.check_seats(self.commits.store, caller, [wanted])
            return None if after == before else Entry("seat", seat, new_seat=after)

        table = await self.commits.change(table_id, decide)
        # A code made for whoever sat here before must not unseat whoever comes next.
        await self.commits.store.cancel_codes(table_id, seat)
        return table

    async def offer(self, table_id: str, caller: Caller, seat: int) -> str:
        """A code that moves a person's seat to whichever device claims it."""
        table = await self.commits.cache.latest(table_id)
        rights = caller.admitted(table)
        seats.persons_seat(table.seats, seat)
        if not rights.host and seat not in caller.sits_at(table):
            raise Forbidden("not_your_seat")
        return await codes.for_seat(self.commits.store, table_id, seat)

    async def claim(
        self, table_id: str, code: str, held: str | None = None, key: str | None = None
    ) -> tuple[int, str]:
        """Gives the seat and its token. The old token, or a bot standing in, plays it no more."""
        token, receipt = await self._token_for(table_id, held, key), digest(code)

        # The receipt is what spends the code, so that it is not spent if the commit fails.
        async def decide(table: Table) -> Entry | None:
            if _taken_with(table, receipt, token) is not None:
                return None
            seat = codes.unexpired(await self.commits.store.code(receipt, table_id)).seat
            if seat is None or table.seats[seat].receipt == receipt:
                raise Unauthorized("bad_code")
            return Entry(
                "seat", seat, new_seat=replace(_claimed(table, seat, token), receipt=receipt)
            )

        return await self._sit(table_id, decide, receipt, token)

    async def knock(
        self, table_id: str, seat: int, held: str | None = None, key: str | None = None
    ) -> str:
        """Ask for a person's seat. Gives the token that will play it, if it is granted."""
        token = await self._token_for(table_id, held, key)
        await self.knocks.ask(table_id, seat, digest(token))
        return token

    async def _sit(
        self, table_id: str, decide: Decide, receipt: str, token: str
    ) -> tuple[int, str]:
        seat = _taken_with(await self.commits.change(table_id, decide), receipt, token)
        assert seat is not None
        return seat, token

    async def _token_for(self, table_id: str, held: str | None, key: str | None) -> str:
        """A device keeps a token that this table knows. It never gets to choose one."""
        table = await self.commits.cache.latest(table_id)
        caller = self.caller(held)
        if held and (caller.is_known(table) or await self.knocks.is_from(table, caller)):
            return held
        return digest(f"{table_id} {key}")[:32] if key else new_secret()

    def _reseated(self, table: Table, seat: int, wanted: SeatRequest) -> Seat:
        if table.over:
            raise Conflict("already_over")
        return seats.reseated(table.state.game.name, table.seats, seat, wanted, self.installed_bots)


def _claimed(table: Table, number: int, token: str) -> Seat:
    """A seat of the host's that the host takes back is as it was at the start."""
    seat = table.seats[number]
    if digest(token) == table.host and seat.holder in (None, seat.co_host):
        return replace(seats.handed_over(table.seats, number, None), co_host=None)
    return seats.handed_over(table.seats, number, digest(token))


def _taken_with(table: Table, receipt: str, token: str) -> int | None:
    held = [(seat.receipt, seat.holder or table.host) for seat in table.seats]
    return held.index((receipt, digest(token))) if (receipt, digest(token)) in held else None
