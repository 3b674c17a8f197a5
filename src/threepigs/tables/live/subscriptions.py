"""Who wants to hear that a table's log has grown."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeAlias
from weakref import WeakValueDictionary

from threepigs.tables.model.steps import Step

Subscriber: TypeAlias = Callable[[int | None, Sequence[Step]], None]
"""Hears a table's `seq`, or `None` once it is deleted, perhaps many times.

With it come the last steps to that `seq` if they are at hand, to save reading them back.
"""


class Subscriptions:
    def __init__(self) -> None:
        self._subscribers: dict[str, list[Subscriber]] = {}
        self.openings: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        """By table, held while a new subscriber catches up."""

    @contextmanager
    def subscribed(self, table_id: str, subscriber: Subscriber) -> Iterator[None]:
        self._subscribers.setdefault(table_id, []).append(subscriber)
        try:
            yield
        finally:
            self._subscribers[table_id].remove(subscriber)
            if not self._subscribers[table_id]:
                del self._subscribers[table_id]

    def tables(self) -> list[str]:
        return list(self._subscribers)

    def tell(self, table_id: str, seq: int | None, steps: Sequence[Step] = ()) -> None:
        for subscriber in self._subscribers.get(table_id, ()):
            subscriber(seq, steps)
