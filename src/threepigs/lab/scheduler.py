"""A connection to a Dask scheduler. This is all that knows of Dask."""

import asyncio
import logging
import pickle
import warnings
from collections.abc import Collection, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import distributed
from distributed.versions import VersionMismatchWarning

from threepigs.engine.words import quoted
from threepigs.lab.errors import RunFailed

_SECONDS_TO_CONNECT = 5
_SECONDS_TO_CLOSE = 2


class Scheduler:
    def __init__(self, client: Any, address: str) -> None:
        self.address = address
        self._client = client

    def workers(self) -> dict[str, int]:
        """Each worker's address and number of threads."""
        with self._explained():
            return dict(self._client.nthreads())

    def ask(self, request: bytes, workers: Collection[str]) -> Future[bytes]:
        """Have one of those workers load a pickle. The answer is fetched as soon as it is there."""
        with self._explained():
            executor: Executor = self._client.get_executor(workers=list(workers), pure=False)
            return executor.submit(pickle.loads, request)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        # Which error it is depends on how far Dask has got with connecting again.
        except Exception:
            lost = f"The connection to the scheduler at {self.address} was lost."
            raise RunFailed(lost) from None


def was_dropped(answer: Future[bytes]) -> bool:
    """Whether a request was lost on the way or with its workers, and may be sent again."""
    lost = distributed.KilledWorker, CancelledError
    return answer.done() and (answer.cancelled() or isinstance(answer.exception(), lost))


@contextmanager
def connected(address: str) -> Iterator[Scheduler]:
    """Leaving makes the scheduler drop whatever it was still asked for."""
    with _hushed():
        client = _client(address.strip())
        try:
            yield Scheduler(client, address.strip())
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
        raise RunFailed(f"{quoted(address)} is not an address such as {example}.") from None
    except OSError:
        raise RunFailed(
            f'No Dask scheduler answers at {quoted(address)}; "dask scheduler" starts one,'
            " and shows its address."
        ) from None
    except Exception as error:
        reason = " ".join(str(error).split())[:200].rstrip(".") or type(error).__name__
        raise RunFailed(f"Cannot use the scheduler at {quoted(address)}: {reason}.") from None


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
