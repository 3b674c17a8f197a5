"""A connection to a Dask scheduler. This is all that knows of Dask."""

import asyncio
import logging
import pickle
import warnings
from collections.abc import Collection, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import ExitStack, contextmanager, suppress
from typing import Any
from uuid import uuid4

import distributed
from distributed.versions import VersionMismatchWarning

from threepigs.engine.words import quoted
from threepigs.lab.errors import ClusterError, Dropped

_SECONDS_TO_CONNECT = 5
_SECONDS_TO_ANSWER = 60
_SECONDS_TO_CLOSE = 2


class Scheduler:
    def __init__(self, client: Any) -> None:
        self.address: str = client.scheduler.address
        self._client = client
        self._stream = client.scheduler_comm

    def workers(self) -> dict[str, int]:
        """Each worker's address and number of threads."""
        asked = asyncio.run_coroutine_threadsafe(self._workers(), self._client.loop.asyncio_loop)
        # An attempt to connect again would go on for a while, so look up from it now and then.
        for _ in range(10 * _SECONDS_TO_ANSWER):
            if self._is_lost():
                break
            try:
                return asked.result(0.1)
            except TimeoutError:
                continue
            except (OSError, CancelledError):
                break
        asked.cancel()
        raise ClusterError(f"The connection to the scheduler at {self.address} was lost.")

    def ask(self, request: bytes, workers: Collection[str]) -> Future[bytes]:
        """Have one of those workers load a pickle. The answer is fetched as soon as it is there."""
        answer = self._answer(request, list(workers))
        return asyncio.run_coroutine_threadsafe(answer, self._client.loop.asyncio_loop)

    def _is_lost(self) -> bool:
        return self._client.status != "running" or self._client.scheduler_comm is not self._stream

    async def _workers(self) -> dict[str, int]:
        if self._is_lost():
            raise ConnectionError
        return dict(await self._client.scheduler.ncores())

    async def _answer(self, request: bytes, workers: list[str]) -> bytes:
        task = None
        try:
            key = f"threepigs-{uuid4().hex}"
            task = self._client.submit(pickle.loads, request, key=key, workers=workers)
            answer: bytes = await task
        except (distributed.KilledWorker, CancelledError, asyncio.CancelledError):
            raise Dropped from None
        except Exception:
            if task is None or task.status != "error":
                raise Dropped from None
            raise
        finally:
            if task is not None:
                task.release()
        return answer


@contextmanager
def connected(address: str) -> Iterator[Scheduler]:
    """Leaving makes the scheduler drop whatever it was still asked for."""
    with _hushed():
        client = _client(address.strip())
        try:
            yield Scheduler(client)
        finally:
            with suppress(OSError):
                client.close(_SECONDS_TO_CLOSE)


def _client(address: str) -> Any:
    example = "tcp://HOST:8786"
    try:
        # A client that fails to start would hang, or print a traceback as Python exits.
        if asyncio.run(_kind_at(address)) != "Scheduler":
            raise ConnectionError
        return distributed.Client(  # type: ignore[no-untyped-call]
            address, timeout=_SECONDS_TO_CONNECT, set_as_default=False, name="threepigs"
        )
    except (ValueError, OverflowError):
        raise ClusterError(f"{quoted(address)} is not an address such as {example}.") from None
    except OSError:
        raise ClusterError(
            f'No Dask scheduler answers at {quoted(address)}; "dask scheduler" starts one,'
            " and shows its address."
        ) from None
    except Exception as error:
        reason = " ".join(str(error).split())[:200].rstrip(".") or type(error).__name__
        raise ClusterError(f"Cannot use the scheduler at {quoted(address)}: {reason}.") from None


async def _kind_at(address: str) -> str:
    """Whether it is a scheduler or a worker. Anything else, such as a dashboard, is an error."""
    if not address.rpartition(":")[2].isdigit():
        raise ValueError
    security = distributed.Security().get_connection_args("client")  # type: ignore[no-untyped-call]
    peer = distributed.rpc(address, connection_args=security)  # type: ignore[no-untyped-call]
    async with asyncio.timeout(_SECONDS_TO_CONNECT), peer:
        return str((await peer.identity())["type"])


@contextmanager
def _hushed() -> Iterator[None]:
    """Dask logs tracebacks for the troubles that are told here in a sentence."""
    with ExitStack() as stack:
        for logger in map(logging.getLogger, ("distributed", "distributed.client", "asyncio")):
            stack.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL + 1)
        stack.enter_context(warnings.catch_warnings())
        warnings.simplefilter("ignore", VersionMismatchWarning)
        yield
