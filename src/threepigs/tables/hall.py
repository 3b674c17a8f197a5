"""Everything that can be asked of the tables, and who may ask it."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from threepigs.engine import Game, IllegalMove, Json, Move, Refusal
from threepigs.games import rules_of
from threepigs.records import Record
from threepigs.tables import advice, chairs
from threepigs.tables.access import Caller, Rights, digest, new_secret
from threepigs.tables.chairs import Chair, Wish
from threepigs.tables.coaching import Coach, Question
from threepigs.tables.codes import Codes
from threepigs.tables.database import Database
from threepigs.tables.errors import CannotOpen, Conflict, Forbidden, Invalid, Missing, Refused
from threepigs.tables.history import History
from threepigs.tables.invitations import Invitations
from threepigs.tables.keeper import Keeper
from threepigs.tables.log import Entry
from threepigs.tables.owner import owner_key
from threepigs.tables.steps import Step
from threepigs.tables.store import Store
from threepigs.tables.table import Table
from threepigs.tables.visitors import Visitors, offered


class Hall:
    """Methods block, and may be called from any thread. A refusal changes nothing."""

    def __init__(
        self,
        data_dir: Path,
        db_url: str | None = None,
        *,
        bots: Sequence[str] = (),
        _rng: Random | None = None,
    ) -> None:
        """`bots` names the installed bots to offer. Raises `BadOption` or `CannotOpen`."""
        makers = offered(bots)
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise CannotOpen(f"The folder {data_dir} cannot be made: {error.strerror}.") from None
        self.database = Database(data_dir, db_url)
        try:
            self._owner_key = owner_key(data_dir)
        except CannotOpen:
            self.database.close()
            raise
        self._owner_digest = digest(self._owner_key)
        self._store = Store(self.database)
        self.scribe = self._store.scribe
        self._codes = Codes(self.database)
        self._invitations = Invitations(self.database)
        self.history = History(self._store)
        visitors = Visitors(makers, self.history, data_dir / "bot-failures")
        self.visitors = visitors.names
        self.keeper = Keeper(self._store, _rng or SystemRandom(), visitors)
        self.coach = Coach()

    def close(self) -> None:
        self.coach.close()
        self.scribe.close()
        self.database.close()

    def check_health(self) -> None:
        """Raises one of the database's `FAILURES` unless it can be read."""
        self._store.seqs(["none"])

    def caller(self, token: str | None) -> Caller:
        if token is None:
            return Caller()
        shown = digest(token)
        return Caller(shown, is_owner=secrets.compare_digest(shown, self._owner_digest))

    def owner_code(self) -> str:
        return self._codes.for_owner(self._owner_key)

    def owner_key(self, code: str) -> str:
        self._codes.spend_for_owner(code, self._owner_key)
        return self._owner_key

    def table(self, table_id: str) -> Table:
        return self.keeper.recent.latest(table_id)

    def summary(self, table_id: str) -> Json:
        return self._store.summary(table_id)

    def summaries(
        self,
        caller: Caller,
        over: bool | None,
        limit: int,
        offset: int,
        classroom: bool | None = None,
    ) -> list[Json]:
        caller.must_own()
        return self._store.summaries(over, limit, offset, classroom)

    def invitation(self, table_id: str) -> str | None:
        """The table's short code, while a seat can be taken."""
        return self._invitations.code_for(table_id) if self.table(table_id).is_joinable else None

    def invited_to(self, code: str) -> str:
        table_id = self._invitations.table_for(code)
        if table_id is None or not self.table(table_id).is_joinable:
            raise Missing("no_invitation")
        return table_id

    def create(
        self,
        game: str,
        options: Mapping[str, object],
        seats: Sequence[Wish],
        settings: Mapping[str, Any],
    ) -> tuple[Table, str]:
        """A new table, and its host's token."""
        rules = rules_of(game)({"players": len(seats), **options})
        if rules.players != len(seats):
            raise Invalid("seat_count", players=rules.players, seats=len(seats))
        for seat in settings.get("hints") or ():
            if not 0 <= seat < len(seats):
                raise Invalid("hints_seat", seat=seat, last=len(seats) - 1)
        return self._lay(rules, chairs.seated(game, seats, self.visitors), settings, ())

    def open_record(self, record: Record, settings: Mapping[str, Any]) -> tuple[Table, str]:
        return self._lay(record.game, chairs.from_record(record.seats), settings, record.moves)

    def branch(self, table_id: str, moves: int) -> tuple[Table, str]:
        """A new table that plays on from after that many moves, with every person its host's."""
        table = self.table(table_id)
        seats = [replace(chair, holder=None) for chair in table.chairs]
        played = [str(entry.move) for entry in self.history.first_moves(table, moves)]
        return self._lay(table.state.game, seats, {**table.settings, "classroom": 0}, played)

    def rematch(self, table_id: str, caller: Caller) -> str:
        """The one table at which the same tokens play the same seats again."""
        laid: list[str] = []

        def decide(table: Table) -> Entry | None:
            caller.must_host(table)
            if table.rematch and self._store.seqs([table.rematch]):
                return None
            game = table.state.game
            seats = tuple(
                chairs.playable(game.name, chair, self.visitors) for chair in table.chairs
            )
            start = Table(_new_id(), table.host, table.settings, seats, game.start())
            laid.append(self.keeper.create(start, ()).id)
            return Entry("rematch", rematch=start.id)

        rematch = str(self.keeper.change(table_id, decide).rematch)
        for outraced in set(laid) - {rematch}:
            self.keeper.delete(outraced)
        return rematch

    def delete(self, table_id: str, caller: Caller) -> None:
        # The host is let through without reading the log, so that a damaged table can go too.
        if caller.digest != self._store.host(table_id) and not caller.is_owner:
            caller.must_host(self.table(table_id))
        self.keeper.delete(table_id)

    def move(self, table_id: str, caller: Caller, seq: int, text: str) -> Table:
        def decide(table: Table) -> Entry | None:
            if seq == table.seq:
                return _moving(table, caller, text)
            rights, move = caller.admitted(table), _notation(table.state.game, text)
            self._must_repeat(table, seq, rights, "move", move)
            return None

        return self.keeper.change(table_id, decide)

    def try_move(self, table_id: str, caller: Caller, seq: int, text: str) -> Future[Step] | None:
        """The usual case of `move`, decided from memory, which does not block.

        If this gives `None`, or the future raises `Raced`, only `move` can say what is so.
        """
        table = self.keeper.recent.kept(table_id)
        if table is None or table.seq != seq:
            return None
        try:
            return self.keeper.add(table, _moving(table, caller, text))
        except (Refused, IllegalMove):
            return None

    def take_back(self, table_id: str, caller: Caller, seq: int) -> Table:
        def decide(table: Table) -> Entry | None:
            rights = caller.admitted(table)
            if seq != table.seq:
                self._must_repeat(table, seq, rights, "take_back")
                return None
            if table.take_back is None:
                raise Conflict("no_take_back")
            if table.take_back not in rights.seats:
                raise Forbidden("not_your_seat")
            return Entry("take_back", table.take_back)

        return self.keeper.change(table_id, decide)

    def finish(self, table_id: str, caller: Caller, seq: int) -> Table:
        def decide(table: Table) -> Entry | None:
            caller.must_host(table)
            if seq != table.seq:
                self._must_repeat(table, seq, caller.rights(table), "finish")
                return None
            if table.over:
                raise Conflict("already_over")
            return Entry("finish")

        return self.keeper.change(table_id, decide)

    def hint_question(self, table_id: str, caller: Caller, seq: int) -> Question:
        table = self.table(table_id)
        rights = caller.admitted(table)
        if seq != table.seq:
            raise Conflict("stale", seq=table.seq)
        if table.over:
            raise Conflict("already_over")
        if not table.has_hints(_mover(table, rights)):
            raise Forbidden("no_hints")
        return Question(table.state.game.name, advice.hint, (table.state,))

    def review_question(self, table_id: str) -> Question:
        table = self.table(table_id)
        # A review names better moves, and a move can be taken back.
        if not table.over and not all(map(table.has_hints, range(len(table.chairs)))):
            raise Forbidden("review_later")
        moves = tuple(entry.move for entry in self.history.first_moves(table, table.moves))
        people = tuple(seat for seat, it in enumerate(table.chairs) if it.lent or not it.bot)
        return Question(table.state.game.name, advice.review, (table.state.game, moves, people))

    def join(
        self, table_id: str, name: str | None, pig: int | None, held: str | None = None
    ) -> tuple[int, str]:
        """Take an open seat. Gives the seat and its token."""
        token, seat = self._token_for(self.table(table_id), held), 0

        def decide(table: Table) -> Entry:
            nonlocal seat
            seat = chairs.open_seat(table.chairs, pig)
            return self._seating(table, seat, Wish(name, pig=pig), holder=digest(token))

        self.keeper.change(table_id, decide)
        return seat, token

    def reseat(self, table_id: str, caller: Caller, seat: int, wish: Wish) -> Table:
        def decide(table: Table) -> Entry | None:
            caller.must_host(table)
            chair = _chair(table, seat)
            entry = self._seating(table, seat, wish)
            return None if entry.chair == chair else entry

        table = self.keeper.change(table_id, decide)
        # A code made for whoever sat here before must not unseat whoever comes next.
        self._codes.cancel(table_id, seat)
        return table

    def offer_seat(self, table_id: str, caller: Caller, seat: int) -> str:
        """A code that moves a person's seat to whichever device claims it."""
        table = self.table(table_id)
        rights = caller.admitted(table)
        _persons_chair(table, seat)
        if not rights.host and seat not in caller.sits_at(table):
            raise Forbidden("not_your_seat")
        return self._codes.for_seat(table_id, seat)

    def claim_seat(self, table_id: str, code: str, held: str | None = None) -> tuple[int, str]:
        """Gives the seat and its token. The old token, or a bot standing in, plays it no more."""
        token = self._token_for(self.table(table_id), held)
        seat = self._codes.spend_for_seat(code, table_id)

        def decide(table: Table) -> Entry:
            chair = replace(_persons_chair(table, seat), holder=digest(token), bot=None, lent=False)
            return Entry("seat", seat, chair=chair)

        self.keeper.change(table_id, decide)
        return seat, token

    def _token_for(self, table: Table, held: str | None) -> str:
        """A device keeps a token that this table knows. It never gets to invent one."""
        return held if held and self.caller(held).is_known(table) else new_secret()

    def _lay(
        self,
        game: Game,
        seats: Sequence[Chair],
        settings: Mapping[str, Any],
        moves: Iterable[Move | str],
    ) -> tuple[Table, str]:
        state, log = game.start(), []
        for move in moves:
            log.append(Entry("move", state.to_move, str(move)))
            state = state.play(move)
        if not state.is_over:
            seats = [chairs.playable(game.name, chair, self.visitors) for chair in seats]
        token = new_secret()
        start = Table(_new_id(), digest(token), settings, tuple(seats), game.start())
        return self.keeper.create(start, log), token

    def _seating(self, table: Table, seat: int, wish: Wish, holder: str | None = None) -> Entry:
        if table.over:
            raise Conflict("already_over")
        chair = chairs.reseated(table.state.game.name, table.chairs, seat, wish, self.visitors)
        return Entry("seat", seat, chair=replace(chair, holder=holder or chair.holder))

    def _must_repeat(
        self, table: Table, seq: int, rights: Rights, kind: str, move: str | None = None
    ) -> None:
        """An old `seq` is forgiven only if this caller did this very thing at it."""
        done = self.history.entry_after(table, seq)
        same = done and (done.kind, done.move) == (kind, move)
        if not (done and same and done.seat in (None, *rights.seats)):
            raise Conflict("stale", seq=table.seq)


def _new_id() -> str:
    return secrets.token_hex(12)


def _moving(table: Table, caller: Caller, text: str) -> Entry:
    rights, game = caller.admitted(table), table.state.game
    if table.over:
        raise game.illegal(text, Refusal("game_over"))
    return Entry("move", _mover(table, rights), str(game.parse(text)))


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


def _chair(table: Table, seat: int) -> Chair:
    if not 0 <= seat < len(table.chairs):
        raise Missing("no_seat", players=len(table.chairs))
    return table.chairs[seat]


def _persons_chair(table: Table, seat: int) -> Chair:
    chair = _chair(table, seat)
    if not chair.is_person and not chair.lent:
        raise Conflict("not_a_person")
    return chair
