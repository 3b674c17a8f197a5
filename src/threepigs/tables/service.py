"""Everything that can be asked of the tables, and who may ask it."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from random import Random, SystemRandom
from typing import Any

from threepigs import bots
from threepigs.engine import Game, IllegalMove, Json, Refusal, State
from threepigs.games import rules_of
from threepigs.records import Record, write
from threepigs.tables.auth import Caller, Rights, digest, new_secret
from threepigs.tables.errors import Conflict, Forbidden, Invalid, Missing, Raced, StoreFailed
from threepigs.tables.joining import codes
from threepigs.tables.joining.knocks import Knocks
from threepigs.tables.joining.seating import Seating
from threepigs.tables.live.presence import Visits
from threepigs.tables.live.relay import Audience, Relay
from threepigs.tables.live.subscriptions import Subscriptions
from threepigs.tables.model import seats
from threepigs.tables.model.log import Entry
from threepigs.tables.model.recording import log_of
from threepigs.tables.model.seats import Seat, SeatRequest
from threepigs.tables.model.table import MOST_MOVES, SETTINGS, Table
from threepigs.tables.pigs import matching, ownership, upgrade
from threepigs.tables.storage.cache import Cache
from threepigs.tables.storage.commits import Commits
from threepigs.tables.storage.history import History, Offload, inline
from threepigs.tables.storage.store import Store
from threepigs.tables.thinking.advice import Played
from threepigs.tables.thinking.bot_turns import BotRunner, BotTurns
from threepigs.tables.thinking.coaching import Answers, Coach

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
        self.knocks = Knocks(self.commits, self.visits)
        self.seating = Seating(self.commits, self.knocks, self.installed_bots, self.caller)
        self._relay = relay
        self._hints = Answers(coach.hint, most_waiting=64, most=256)
        self._analyses = Answers(coach.analysis, most_waiting=8, most=64)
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
        codes.unexpired(await self.store.take_code(digest(self._owner_key + code), None))
        return self._owner_key

    async def table(self, table_id: str) -> Table:
        return await self.cache.latest(table_id)

    async def summaries(
        self, caller: Caller, over: bool | None, classroom: bool | None, limit: int, offset: int
    ) -> list[Json]:
        caller.must_own()
        return await self.store.summaries(over, classroom, limit, offset)

    async def create(
        self,
        game: str,
        options: Mapping[str, object],
        wanted: Sequence[SeatRequest],
        settings: Mapping[str, Any],
        caller: Caller,
    ) -> tuple[Table, str]:
        """A new table, and its host's token."""
        rules = rules_of(game)({"players": len(wanted), **options})
        if rules.players != len(wanted):
            raise Invalid("seat_count", players=rules.players, seats=len(wanted))
        for seat in settings.get("hints") or ():
            if not 0 <= seat < len(wanted):
                raise Invalid("hints_seat", seat=seat, last=len(wanted) - 1)
        seated = seats.seated(game, wanted, self.installed_bots)
        await ownership.check_seats(self.store, caller, wanted)
        token = new_secret()
        return await self.lay(Record(rules, ()), seated, settings, _new_id(), token), token

    async def open_record(self, record: Record, device: str | None = None) -> tuple[str, str]:
        """A table's id and its host's token: the same each time for one record and `device` key."""
        _must_fit(record)
        seed = f"{device} {await self.offload(write, record)}" if device else new_secret()
        # Only half of the id follows from them, so that a deleted table's is not used again.
        begins, token = digest(f"table {seed}")[:12], digest(f"host {seed}")[:32]
        for table_id in await self.store.ids(begins, 8):
            if table_id.startswith(begins) and await self.store.host(table_id) == digest(token):
                return table_id, token
        table_id = begins + _new_id()[12:]
        await self.lay(record, seats.of_record(record), {}, table_id, token)
        return table_id, token

    async def branch(self, table_id: str, moves: int, caller: Caller) -> tuple[Table, str]:
        """A new table that plays on from after that many moves, with every person its host's.

        The caller's own pigs sit down after those moves. Anyone else's is only their likeness.
        """
        table = await self.table(table_id)
        if not 0 <= moves <= table.moves:
            raise Missing("no_move", moves=table.moves)
        seated = [
            replace(it, holder=None, receipt=None, own=None, co_host=None) for it in table.seats
        ]
        own = {
            number: seat.own
            for number, seat in enumerate(table.seats)
            if seat.own and ownership.is_own(caller, await self.store.pig(seat.own))
        }
        record = await self.history.record(table)
        record = replace(record, moves=record.moves[:moves], stopped=False)
        _must_fit(record)
        settings, token = {**table.settings, "classroom": 0}, new_secret()
        return await self.lay(record, seated, settings, _new_id(), token, joining=own), token

    async def lay(
        self,
        record: Record,
        seated: Sequence[Seat],
        settings: Mapping[str, Any],
        table_id: str,
        token: str,
        *,
        updated: float | None = None,
        joining: Mapping[int, str] = {},
    ) -> Table:
        """A new table after a record's moves, which earn nothing. Raises `Raced` if it exists.

        `joining` has, by seat, the own pigs that sit down after those moves.
        """
        settings = {**SETTINGS, **{name: it for name, it in settings.items() if it is not None}}
        start = Table(table_id, digest(token), settings, tuple(seated), record.opening)
        log, table = await self.offload(log_of, record, start)
        for number, seat in enumerate(seated):
            wanted = seat if table.over else self._playable(record.game, seat)
            if (wanted := replace(wanted, own=joining.get(number, seat.own))) != seat:
                log.append(Entry("seat", number, new_seat=wanted))
                table, _ = table.step(log[-1])
        return await self.commits.create(start, log, table, updated=updated)

    async def rematch(
        self, table_id: str, caller: Caller, next_bots: bool = False, next_options: bool = False
    ) -> str:
        """The next table at this place, where the same tokens play the same seats again."""
        while True:
            table = await self.table(table_id)
            caller.must_host(table)
            games = (await self.store.place(table_id)).tables
            later = games[games.index(table_id) + 1 :]
            if later and (left := await self.store.seqs(later)):
                return min(left, key=later.index)
            seated = self._seats_again(table, next_bots)
            if not (game := matching.next_game(table) if next_options else table.state.game):
                raise Conflict("no_next_options")
            start = Table(_new_id(), table.host, table.settings, seated, game.start())
            with suppress(Raced):
                return (await self.commits.create(start, (), start, after=table)).id

    async def delete(self, table_id: str, caller: Caller) -> None:
        # The host is let through without reading the log, so that a damaged table can go too.
        if caller.digest != await self.store.host(table_id) and not caller.is_owner:
            caller.admitted(await self.table(table_id))
            raise Forbidden("not_host")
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
            if table.waiting and not table.started:
                raise Conflict("waiting")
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
        _need_a_coach(table.state)
        return await self._hints.to(table.state, charge)

    async def analysis(self, state: State, charge: Callable[[], None]) -> Json:
        _need_a_coach(state)
        return await self._analyses.to(state, charge)

    async def review(self, table_id: str, charge: Callable[[], None]) -> Json:
        table = await self.table(table_id)
        # A review names better moves, and a move can be taken back.
        if not table.over and not all(map(table.has_hints, range(len(table.seats)))):
            raise Forbidden("review_later")
        _need_a_coach(table.state)
        record = await self.history.record(table)
        people = tuple(seat for seat, it in enumerate(record.seats) if not it.bot)
        moves, stand_ins = tuple(map(str, record.moves)), frozenset(record.stand_ins)
        return await self._reviews.to(Played(record.opening, moves, people, stand_ins), charge)

    def _changed(self, table: Table) -> None:
        self.bot_turns.consider(table)

    async def _keep_sweeping(self) -> None:
        overdue_seconds, is_new = 0, True
        while True:
            try:
                await self.sweep(overdue_seconds)
                if is_new:
                    is_new = False
                    await upgrade.all_pigs(self.store, self.history)
            except StoreFailed as error:
                _log.error("The database failed: %s.", error)
            except Exception:
                _log.exception("A sweep failed; trying again.")
            overdue_seconds = _OVERDUE_SECONDS
            await asyncio.sleep(_SWEEP_SECONDS)

    def _seats_again(self, table: Table, next_bots: bool) -> tuple[Seat, ...]:
        """A stand-in stays only for a player who is still away."""
        game, present = table.state.game, self.visits.at(table.id).seats
        seated = [it.given_back() if n in present else it for n, it in enumerate(table.seats)]
        if next_bots:
            if not (chosen := matching.next_bots(table)):
                raise Conflict("no_next_bots")
            seated = [
                replace(it, bot=bot or it.bot) for it, bot in zip(seated, chosen, strict=True)
            ]
        return tuple(self._playable(game, seat) for seat in seated)

    def _playable(self, game: Game, seat: Seat) -> Seat:
        return seats.playable(game.name, seat, self.installed_bots)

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


def _must_fit(record: Record) -> None:
    if len(record.moves) > MOST_MOVES:
        raise Invalid("too_long", limit=MOST_MOVES)


def _need_a_coach(state: State) -> None:
    if bots.lacks_engine(state.game.name):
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
