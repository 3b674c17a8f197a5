"""Everything that can be asked of the tables, and who may ask it."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from threepigs import bots
from threepigs.engine import Game, IllegalMove, Json, Move, Refusal
from threepigs.games import rules_of
from threepigs.records import Record
from threepigs.tables import codes, seats
from threepigs.tables.auth import Caller, Rights, digest, new_secret
from threepigs.tables.bot_turns import BotRunner, BotTurns
from threepigs.tables.cache import Cache
from threepigs.tables.coaching import Answers, Coach
from threepigs.tables.commits import Commits
from threepigs.tables.errors import Conflict, Forbidden, Invalid, Missing, StoreFailed
from threepigs.tables.history import History, Offload, inline
from threepigs.tables.log import Entry
from threepigs.tables.presence import Visits
from threepigs.tables.relay import Audience, Relay
from threepigs.tables.seats import Seat, SeatRequest
from threepigs.tables.store import Store
from threepigs.tables.subscriptions import Subscriptions
from threepigs.tables.table import SETTINGS, Table

_SWEEP_SECONDS = 1
_OVERDUE_SECONDS = 2
"""How long a bot's move is left to the process that made it due."""

_log = logging.getLogger(__name__)


class TableService:
    """For one event loop. A refusal changes nothing."""

    def __init__(
        self,
        store: Store,
        bot_runner: BotRunner,
        coach: Coach,
        relay: Relay,
        *,
        owner_key: str,
        offload: Offload = inline,
        rng: Random | None = None,
    ) -> None:
        self.store = store
        self.offload = offload
        self.installed_bots = bot_runner.installed
        self.history = History(store, offload)
        self.cache = Cache(store, self.history)
        self.subscriptions = Subscriptions()
        self.visits = Visits(relay.publish)
        self.commits = Commits(
            store, self.cache, self.subscriptions, relay, rng or SystemRandom(), self._changed
        )
        self.bot_turns = BotTurns(self.commits, bot_runner)
        self._relay = relay
        self._hints = Answers(coach.hint, most_waiting=64, most=256)
        self._reviews = Answers(coach.review, most_waiting=8, most=32)
        self._owner_key, self._owner_digest = owner_key, digest(owner_key)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Move bots, sweep and hear from other processes, until the block ends."""
        audience = Audience(self.subscriptions, self.visits)
        async with self._relay.connected(audience), self.bot_turns.running():
            sweeper = asyncio.create_task(self._keep_sweeping())
            try:
                yield
            finally:
                sweeper.cancel()

    async def sweep(self, overdue_seconds: float = 0) -> None:
        """Pick up what an earlier run, or another process, did or left undone."""
        self.cache.forget_idle()
        followed = self.subscriptions.tables()
        seqs = await self.store.seqs(followed)
        # News that outran its steps would send each subscriber to the store for them.
        for table_id in set(followed).difference(self.commits.storing):
            self.subscriptions.tell(table_id, seqs.get(table_id))
        await self.bot_turns.pick_up(await self.store.with_bots_due(time.time() - overdue_seconds))

    def caller(self, token: str | None) -> Caller:
        if token is None:
            return Caller()
        shown = digest(token)
        return Caller(shown, is_owner=secrets.compare_digest(shown, self._owner_digest))

    async def owner_code(self) -> str:
        return await codes.for_owner(self.store, self._owner_key)

    async def owner_key(self, code: str) -> str:
        await codes.spend(self.store, self._owner_key + code, None)
        return self._owner_key

    async def table(self, table_id: str) -> Table:
        return await self.cache.latest(table_id)

    async def summaries(
        self, caller: Caller, over: bool | None, classroom: bool | None, limit: int, offset: int
    ) -> list[Json]:
        caller.must_own()
        return await self.store.summaries(over, classroom, limit, offset)

    async def invitation(self, table_id: str) -> str | None:
        """The table's short code, while a seat can be taken."""
        table = await self.table(table_id)
        return await codes.short_code(self.store, table_id) if table.is_joinable else None

    async def invited_to(self, code: str) -> str:
        table_id = await codes.table_for(self.store, code)
        if table_id is None or not (await self.table(table_id)).is_joinable:
            raise Missing("no_invitation")
        return table_id

    async def create(
        self,
        game: str,
        options: Mapping[str, object],
        wanted: Sequence[SeatRequest],
        settings: Mapping[str, Any],
    ) -> tuple[Table, str]:
        """A new table, and its host's token."""
        rules = rules_of(game)({"players": len(wanted), **options})
        if rules.players != len(wanted):
            raise Invalid("seat_count", players=rules.players, seats=len(wanted))
        for seat in settings.get("hints") or ():
            if not 0 <= seat < len(wanted):
                raise Invalid("hints_seat", seat=seat, last=len(wanted) - 1)
        return await self._new(rules, seats.seated(game, wanted, self.installed_bots), settings, ())

    async def open_record(self, record: Record, settings: Mapping[str, Any]) -> tuple[Table, str]:
        return await self._new(record.game, seats.of_record(record), settings, record.moves)

    async def branch(self, table_id: str, moves: int) -> tuple[Table, str]:
        """A new table that plays on from after that many moves, with every person its host's."""
        table = await self.table(table_id)
        seated = [replace(seat, holder=None) for seat in table.seats]
        played = [str(entry.move) for entry in await self.history.first_moves(table, moves)]
        return await self._new(table.state.game, seated, {**table.settings, "classroom": 0}, played)

    async def rematch(self, table_id: str, caller: Caller) -> str:
        """The one table at which the same tokens play the same seats again."""
        made: list[str] = []
        # A table that is gone must be found out before another is made for it.
        await self.table(table_id)

        async def decide(table: Table) -> Entry | None:
            caller.must_host(table)
            if table.rematch and await self.store.seqs([table.rematch]):
                return None
            game = table.state.game
            seated = self._playable(game, table.seats)
            start = Table(_new_id(), table.host, table.settings, seated, game.start())
            made.append((await self.commits.create(start, (), start)).id)
            return Entry("rematch", rematch=start.id)

        rematch = str((await self.commits.change(table_id, decide)).rematch)
        for outraced in set(made) - {rematch}:
            await self.commits.delete(outraced)
        return rematch

    async def delete(self, table_id: str, caller: Caller) -> None:
        # The host is let through without reading the log, so that a damaged table can go too.
        if caller.digest != await self.store.host(table_id) and not caller.is_owner:
            caller.must_host(await self.table(table_id))
        await self.commits.delete(table_id)

    async def move(self, table_id: str, caller: Caller, seq: int, text: str) -> Table:
        async def decide(table: Table) -> Entry | None:
            rights, game = caller.admitted(table), table.state.game
            if seq != table.seq:
                await self._must_repeat(table, seq, rights, "move", _notation(game, text))
                return None
            if table.over:
                raise game.illegal(text, Refusal("game_over"))
            return Entry("move", _mover(table, rights), str(game.parse(text)))

        return await self.commits.change(table_id, decide)

    async def take_back(self, table_id: str, caller: Caller, seq: int) -> Table:
        async def decide(table: Table) -> Entry | None:
            rights = caller.admitted(table)
            if seq != table.seq:
                await self._must_repeat(table, seq, rights, "take_back")
                return None
            if table.take_back is None:
                raise Conflict("no_take_back")
            if table.take_back not in rights.seats:
                raise Forbidden("not_your_seat")
            return Entry("take_back", table.take_back)

        return await self.commits.change(table_id, decide)

    async def finish(self, table_id: str, caller: Caller, seq: int) -> Table:
        async def decide(table: Table) -> Entry | None:
            caller.must_host(table)
            if seq != table.seq:
                await self._must_repeat(table, seq, caller.rights(table), "finish")
                return None
            if table.over:
                raise Conflict("already_over")
            return Entry("finish")

        return await self.commits.change(table_id, decide)

    async def hint(
        self, table_id: str, caller: Caller, seq: int, charge: Callable[[], None]
    ) -> Json:
        """`charge` is called if the answer has to be worked out. Raises `StillThinking`."""
        table = await self.table(table_id)
        rights = caller.admitted(table)
        if seq != table.seq:
            raise Conflict("stale", seq=table.seq)
        if table.over:
            raise Conflict("already_over")
        if not table.has_hints(_mover(table, rights)):
            raise Forbidden("no_hints")
        _need_a_coach(table)
        return await self._hints.to((table.state,), charge)

    async def review(self, table_id: str, charge: Callable[[], None]) -> Json:
        table = await self.table(table_id)
        # A review names better moves, and a move can be taken back.
        if not table.over and not all(map(table.has_hints, range(len(table.seats)))):
            raise Forbidden("review_later")
        _need_a_coach(table)
        moves = tuple(entry.move for entry in await self.history.first_moves(table, table.moves))
        people = tuple(seat for seat, it in enumerate(table.seats) if it.lent or not it.bot)
        return await self._reviews.to((table.state.game, moves, people), charge)

    async def join(
        self, table_id: str, name: str | None, pig: int | None, held: str | None = None
    ) -> tuple[int, str]:
        """Take an open seat. Gives the seat and its token."""
        token, seat = await self._token_for(table_id, held), 0

        async def decide(table: Table) -> Entry:
            nonlocal seat
            seat = seats.open_seat(table.seats, pig)
            return self._seating(table, seat, SeatRequest(name, pig=pig), holder=digest(token))

        await self.commits.change(table_id, decide)
        return seat, token

    async def reseat(self, table_id: str, caller: Caller, seat: int, wanted: SeatRequest) -> Table:
        async def decide(table: Table) -> Entry | None:
            caller.must_host(table)
            before = _seat(table, seat)
            entry = self._seating(table, seat, wanted)
            return None if entry.new_seat == before else entry

        table = await self.commits.change(table_id, decide)
        # A code made for whoever sat here before must not unseat whoever comes next.
        await self.store.cancel_codes(table_id, seat)
        return table

    async def offer_seat(self, table_id: str, caller: Caller, seat: int) -> str:
        """A code that moves a person's seat to whichever device claims it."""
        table = await self.table(table_id)
        rights = caller.admitted(table)
        _persons_seat(table, seat)
        if not rights.host and seat not in caller.sits_at(table):
            raise Forbidden("not_your_seat")
        return await codes.for_seat(self.store, table_id, seat)

    async def claim_seat(
        self, table_id: str, code: str, held: str | None = None
    ) -> tuple[int, str]:
        """Gives the seat and its token. The old token, or a bot standing in, plays it no more."""
        token = await self._token_for(table_id, held)
        seat = (await codes.spend(self.store, code, table_id)).seat
        assert seat is not None

        async def decide(table: Table) -> Entry:
            taken = replace(_persons_seat(table, seat), holder=digest(token), bot=None, lent=False)
            return Entry("seat", seat, new_seat=taken)

        await self.commits.change(table_id, decide)
        return seat, token

    def _changed(self, table: Table) -> None:
        self.bot_turns.consider(table)

    async def _keep_sweeping(self) -> None:
        overdue_seconds = 0
        while True:
            try:
                await self.sweep(overdue_seconds)
            except StoreFailed as error:
                _log.error("The database failed: %s.", error)
            except Exception:
                _log.exception("A sweep failed; trying again.")
            overdue_seconds = _OVERDUE_SECONDS
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _token_for(self, table_id: str, held: str | None) -> str:
        """A device keeps a token that this table knows. It never gets to invent one."""
        table = await self.table(table_id)
        return held if held and self.caller(held).is_known(table) else new_secret()

    async def _new(
        self,
        game: Game,
        seated: Sequence[Seat],
        settings: Mapping[str, Any],
        moves: Sequence[Move | str],
    ) -> tuple[Table, str]:
        token = new_secret()
        start = Table(
            _new_id(), digest(token), {**SETTINGS, **settings}, tuple(seated), game.start()
        )
        log, table = await self.offload(_played, start, moves) if moves else ([], start)
        if not table.over:
            playable = self._playable(game, seated)
            start, table = replace(start, seats=playable), replace(table, seats=playable)
        return await self.commits.create(start, log, table), token

    def _playable(self, game: Game, seated: Iterable[Seat]) -> tuple[Seat, ...]:
        return tuple(seats.playable(game.name, seat, self.installed_bots) for seat in seated)

    def _seating(
        self, table: Table, seat: int, wanted: SeatRequest, holder: str | None = None
    ) -> Entry:
        if table.over:
            raise Conflict("already_over")
        new = seats.reseated(table.state.game.name, table.seats, seat, wanted, self.installed_bots)
        return Entry("seat", seat, new_seat=replace(new, holder=holder or new.holder))

    async def _must_repeat(
        self, table: Table, seq: int, rights: Rights, kind: str, move: str | None = None
    ) -> None:
        """An old `seq` is forgiven only if this caller did this very thing at it."""
        done = await self.history.entry_after(table, seq)
        same = done and (done.kind, done.move) == (kind, move)
        if not (done and same and done.seat in (None, *rights.seats)):
            raise Conflict("stale", seq=table.seq)


def _new_id() -> str:
    return secrets.token_hex(12)


def _played(table: Table, moves: Iterable[Move | str]) -> tuple[list[Entry], Table]:
    log = []
    for move in moves:
        log.append(Entry("move", table.to_move, str(move)))
        table, _ = table.step(log[-1])
    return log, table


def _need_a_coach(table: Table) -> None:
    if bots.lacks_engine(table.state.game.name):
        raise Conflict("no_coach")


def _mover(table: Table, rights: Rights) -> int:
    """The seat to move, which must be the caller's."""
    if table.waiting:
        raise Conflict("waiting")
    seat = table.to_move
    if seat is None or seat not in rights.seats:
        raise Forbidden("not_your_turn")
    return seat


def _notation(game: Game, text: str) -> str:
    """The move as a log would spell it. Text that is no move is in no log either way."""
    try:
        return str(game.parse(text))
    except IllegalMove:
        return text


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise Missing("no_seat", players=len(table.seats))
    return table.seats[number]


def _persons_seat(table: Table, number: int) -> Seat:
    seat = _seat(table, number)
    if not seat.is_person and not seat.lent:
        raise Conflict("not_a_person")
    return seat
