"""Messages between the processes that share a store."""

from contextlib import AbstractAsyncContextManager, nullcontext
from typing import NamedTuple

from threepigs.engine import Json
from threepigs.tables.live.presence import Visits
from threepigs.tables.live.subscriptions import Subscriptions


class Audience(NamedTuple):
    """Those in this process who hear from the others."""

    subscriptions: Subscriptions
    visits: Visits

    def heard(self, process: str, message: Json) -> None:
        if "seq" in message:
            self.subscriptions.tell(message["table"], message["seq"])
        else:
            self.visits.heard(process, message)


class Relay:
    """This one passes on nothing, and leaves any others to their sweeps. See `sql/pubsub.py`."""

    def publish(self, message: Json) -> None:
        """Returns at once. The message may be lost."""

    def connected(self, audience: Audience) -> AbstractAsyncContextManager[None]:
        return nullcontext()
