"""A table's socket: what one client is told and in what order, and what it may say."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from threepigs.api.routes import Context
from threepigs.engine import Json
from threepigs.tables.errors import Forbidden, TooMany
from threepigs.tables.live.presence import Cue, Gesture, Knocked, Presence, Reaction, Visit, name_of
from threepigs.tables.model.steps import Step
from threepigs.tables.model.table import Table

_MOST_WAITING = 50
_SENT_AT_ONCE = 4


class Feed:
    """Little queues up for a slow client: it misses reactions, and reads the log later."""

    def __init__(
        self, on: Context, table_id: str, token: str | None = None, since: int | None = None
    ) -> None:
        self._service, self._limiter = on.service, on.limiter
        self._id = table_id
        self._caller = on.service.caller(token)
        self._since = since
        self._visit = Visit(table_id, (), self._note_presence)
        self._news = asyncio.Event()
        self._ended = False
        self._told: Table
        self._you: Json = {"seats": ()}
        self._latest = 0
        self._deleted = False
        self._steps: list[Step] = []
        self._presence: Presence | None = None
        self._asides: list[Json] = []
        self._knocks: list[Json] = []
        self._are_knocks_stale = True

    async def check_token(self) -> bool:
        """Whether it is a player's. With none, or one that has asked for a seat, one may watch."""
        if not self._caller.digest:
            return False
        table = await self._service.table(self._id)
        is_player = self._caller.is_known(table)
        if not (is_player or await self._service.knocks.is_from(table, self._caller)):
            raise self._caller.unknown()
        return is_player

    async def run(self, send: Callable[[Json], Awaitable[None]]) -> None:
        """Send until `end` is called. Raises `Missing` once the table is gone."""
        with self._service.subscriptions.subscribed(self._id, self._note_log):
            # One at a time, so that a crowd at this table leaves room for moves at the others.
            async with self._service.subscriptions.openings.setdefault(self._id, asyncio.Lock()):
                messages = [await self._opening()]
            with self._service.visits.visiting(self._visit):
                while not self._ended:
                    sent = 0
                    while messages and not self._ended:
                        await send(messages.pop(0))
                        # Sending seldom waits, and only a wait lets the loop notice a lost client.
                        if (sent := sent + 1) % _SENT_AT_ONCE == 0:
                            await asyncio.sleep(0)
                    messages = [] if self._ended else await self._next_messages()

    def hear(self, message: Json) -> None:
        """Take a ping, a reaction or a cue from the client."""
        try:
            if message["type"] == "ping":
                self._aside({"type": "pong"})
            elif (seat := message["seat"]) not in self._you["seats"]:
                raise Forbidden("not_your_seat")
            elif message["type"] == "cue":
                self._service.visits.react(self._id, Cue(message["seq"], message["step"]))
            else:
                self._limiter.spend("reactions_per_minute", by=(self._id, seat))
                self._service.visits.react(self._id, Reaction(seat, message["reaction"]))
        except (Forbidden, TooMany) as refusal:
            self.refuse(refusal.code, str(refusal))

    def refuse(self, code: str, detail: str) -> None:
        self._aside({"type": "refused", "code": code, "detail": detail})

    def end(self) -> None:
        self._ended = True
        self._news.set()

    def _aside(self, message: Json) -> None:
        """Say something that is not in the log."""
        if len(self._asides) < _MOST_WAITING:
            self._asides.append(message)
            self._news.set()

    async def _opening(self) -> Json:
        latest = await self._service.table(self._id)
        since = latest.seq if self._since is None else self._since
        self._told, missed = await self._service.history.since(latest, since, _MOST_WAITING)
        self._steps = missed + [it for it in self._steps if it.table.seq > latest.seq]
        self._visit.seats, self._visit.held = self._seats_at(latest)
        self._take_stock(latest)
        return {"type": "position", "table": self._told, "latest": latest.seq, "you": self._you}

    async def _next_messages(self) -> list[Json]:
        if self._told.seq >= self._latest:
            await self._news.wait()
        self._news.clear()
        messages = []
        for step in await self._next_steps():
            self._told = step.table
            messages.append({"type": "entry", **step.view, "you": self._you})
            self._are_knocks_stale |= step.entry.kind != "move" and bool(self._knocks)
        if self._are_knocks_stale:
            messages += await self._knock_news()
        if self._presence is not None:
            seats, watchers, held = self._presence
            minded = {"minded": [it for it in seats if it not in held]} if seats != held else {}
            messages.append({"type": "presence", "seats": seats, "watchers": watchers, **minded})
        messages += self._asides
        self._presence, self._asides = None, []
        return messages

    async def _knock_news(self) -> list[Json]:
        self._are_knocks_stale, before = False, self._knocks
        self._knocks = await self._service.knocks.heard_by(self._id, self._caller)
        return [] if self._knocks == before else [{"type": "knocks", "knocks": self._knocks}]

    async def _next_steps(self) -> list[Step]:
        told = self._told
        steps, self._steps = [step for step in self._steps if step.table.seq > told.seq], []
        if len(steps) == max(0, self._latest - told.seq) and not self._deleted:
            steps.sort(key=lambda step: step.table.seq)
            if steps and steps[-1].table.seats is not told.seats:
                self._take_stock(steps[-1].table)
            return steps
        self._deleted, self._latest = False, told.seq
        latest = await self._service.table(self._id)
        self._take_stock(latest)
        until = min(latest.seq, told.seq + _MOST_WAITING)
        return await self._service.history.steps(told, until) if until > told.seq else []

    def _take_stock(self, latest: Table) -> None:
        rights, here = self._caller.rights(latest), self._caller.sits_at(latest)
        self._you = {**rights._asdict(), "here": here}
        self._latest = max(self._latest, latest.seq)
        self._service.visits.reseat(self._visit, *self._seats_at(latest))

    def _seats_at(self, table: Table) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return self._caller.sits_at(table), self._caller._replace(is_owner=False).sits_at(table)

    def _note_log(self, seq: int | None, steps: Sequence[Step]) -> None:
        if seq is None:
            self._deleted = True
            self._news.set()
        elif seq > self._latest:
            self._latest = seq
            if len(self._steps) < _MOST_WAITING:
                self._steps += steps
            self._news.set()

    def _note_presence(self, news: Presence | Gesture) -> None:
        if isinstance(news, Presence):
            self._presence = news
            self._news.set()
        elif isinstance(news, Knocked):
            self._are_knocks_stale = True
            self._news.set()
        else:
            self._aside({"type": name_of(news), **news._asdict()})
