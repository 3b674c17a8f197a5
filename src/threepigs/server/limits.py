"""How much one client may ask for, and the counting of it."""

import math
import time
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network

from starlette.types import Scope

from threepigs.api.routes import Limiter
from threepigs.engine import BadOption
from threepigs.engine.words import quoted, suggestion
from threepigs.records.seats import LONGEST_NAME, tidy_name
from threepigs.tables.errors import Invalid, TooMany

_MOST_CLIENTS = 100_000
_HIGHEST = {"record_bytes": 1_000_000, "name_length": LONGEST_NAME}
"""A table needs no more. The other limits have no ceiling but `_ENOUGH`."""
_ENOUGH = 10**9
_SECONDS_IN = {"minute": 60, "hour": 3600}


@dataclass(frozen=True)
class Limits:
    body_bytes: int = 64_000
    record_bytes: int = _HIGHEST["record_bytes"]
    message_bytes: int = 4096
    name_length: int = LONGEST_NAME
    requests_per_minute: int = 24_000
    tables_per_hour: int = 1000
    wrong_codes_per_hour: int = 300
    reactions_per_minute: int = 20
    hints_per_minute: int = 300
    reviews_per_hour: int = 120
    sockets_per_client: int = 500
    sockets_per_table: int = 100

    @classmethod
    def read(cls, settings: Iterable[str]) -> "Limits":
        """The limits that these `name=number` texts ask for. Raises `BadOption`."""
        names, chosen = [field.name for field in fields(cls)], {}
        for setting in settings:
            name, _, number = setting.partition("=")
            if name not in names:
                raise BadOption(f"There is no limit {quoted(name)}; {suggestion(name, names)}")
            highest = _HIGHEST.get(name, _ENOUGH)
            if not (number.isdecimal() and len(number) < 20 and 1 <= int(number) <= highest):
                raise BadOption(f"The limit {name} must be a whole number from 1 to {highest}.")
            chosen[name] = int(number)
        return cls(**chosen)


class Allowance:
    """So many in a period for each key. They may all go at once, and come back evenly."""

    def __init__(self, limit: str, most: int, seconds: int) -> None:
        self._limit = limit
        self._most = most
        self._rate = most / seconds
        self._used: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable) -> None:
        """Raises `TooMany`."""
        now = time.monotonic()
        used, then = self._used.pop(key, (0, now))
        used = max(0, used - (now - then) * self._rate)
        excess = used + 1 - self._most
        self._used[key] = (used if excess > 0 else used + 1, now)
        if len(self._used) > _MOST_CLIENTS:
            self._used.popitem(last=False)
        if excess > 0:
            raise TooMany("too_many", limit=self._limit, seconds=math.ceil(excess / self._rate))

    def refund(self, key: Hashable) -> None:
        if key in self._used:
            used, then = self._used[key]
            self._used[key] = (used - 1, then)


class Capacity:
    """So many at a time for each key."""

    def __init__(self, limit: str, most: int) -> None:
        self._limit = limit
        self._most = most
        self._held: Counter[Hashable] = Counter()

    def total(self) -> int:
        return self._held.total()

    @contextmanager
    def holding(self, key: Hashable) -> Iterator[None]:
        """Raises `TooMany`."""
        if self._held[key] >= self._most:
            raise TooMany("too_many", limit=self._limit, seconds=10)
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


class Meters:
    """One process's counts. Only the event loop may touch them."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.allowances = {
            name: Allowance(name, most, _SECONDS_IN[period])
            for name, most in asdict(limits).items()
            if (period := name.rpartition("_per_")[2]) in _SECONDS_IN
        }
        self.client_sockets = Capacity("sockets_per_client", limits.sockets_per_client)
        self.table_sockets = Capacity("sockets_per_table", limits.sockets_per_table)


class ClientLimiter(Limiter):
    def __init__(self, meters: Meters, scope: Scope) -> None:
        self._meters = meters
        self._client = client_of(scope)

    def spend(self, limit: str, by: Hashable = None) -> None:
        self._meters.allowances[limit].spend(by or self._client)

    def refund(self, limit: str) -> None:
        self._meters.allowances[limit].refund(self._client)

    def check_names(self, names: Iterable[str | None]) -> None:
        longest = self._meters.limits.name_length
        if any(name and len(tidy_name(name)) > longest for name in names):
            raise Invalid("long_name", limit=longest)


def client_of(scope: Scope) -> str:
    """What a client is counted by."""
    address: str = scope["client"][0] if scope.get("client") else ""
    return _household(address) if ":" in address else address


@lru_cache(maxsize=1024)
def _household(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
