"""What Prometheus is told."""

import time
from collections.abc import Iterator
from functools import lru_cache

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from threepigs.server.hosting import Hosting
from threepigs.server.limits import Meters

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


def registry_of(hosting: Hosting, meters: Meters) -> CollectorRegistry:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Readings(hosting, meters))
    return registry


class _Readings(Collector):
    def __init__(self, hosting: Hosting, meters: Meters) -> None:
        self._hosting = hosting
        self._meters = meters

    def collect(self) -> Iterator[Metric]:
        service, writer = self._hosting.service, self._hosting.store.group_commit
        waiting = len(service.bot_turns) - self._hosting.bot_pool.thinking
        sockets = self._meters.client_sockets.total()
        yield GaugeMetricFamily("threepigs_sockets", "Open sockets.", sockets)
        yield GaugeMetricFamily("threepigs_tables_in_memory", "Tables in use.", len(service.cache))
        yield GaugeMetricFamily("threepigs_bots_waiting", "Bots yet to start thinking.", waiting)
        yield CounterMetricFamily("threepigs_entries", "Entries appended.", writer.entries_stored)
        yield CounterMetricFamily("threepigs_commits", "Transactions they took.", writer.commits)


class Timing:
    """Counts requests by route and status. No label holds anything that a client wrote."""

    def __init__(self, app: ASGIApp, registry: CollectorRegistry) -> None:
        self._app = app
        seconds = Histogram(
            "threepigs_request_seconds",
            "Time until the answer began.",
            ("route", "status"),
            buckets=_BUCKETS,
            registry=registry,
        )
        self._seconds = lru_cache(maxsize=256)(seconds.labels)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started = time.perf_counter()

        async def send_timed(message: Message) -> None:
            if message["type"] == "http.response.start":
                route = getattr(scope.get("endpoint"), "__name__", "none")
                self._seconds(route, message["status"]).observe(time.perf_counter() - started)
            await send(message)

        return await self._app(scope, receive, send_timed)
