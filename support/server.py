"""A real server on a thread, for tests that need real sockets or a browser."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from threading import Event, Thread
from typing import Any

from starlette.applications import Starlette

from support.blocking import on_loop
from threepigs.server import addresses, create_app, listening

LAN = "127.0.0.2"


@dataclass(frozen=True)
class Running:
    app: Starlette
    url: str
    port: int

    def owner_url(self) -> str:
        """A fresh address that makes one browser the owner."""
        return on_loop(listening.owner_url, self.app, self.url)


@contextmanager
def running(
    data_dir: Path, seed: int | None = None, port: int = 0, lan: bool = False, **options: Any
) -> Iterator[Running]:
    """A seed fixes chance and the bots. To restart, give the same folder and `Running.port`.

    The "local network" is the loopback address `LAN`, whether `lan` opens it or the owner does.
    `options` go to `create_app`, as in `hosts=["family.test"]`. In `public_url`, `{port}` stands
    for the port.
    """
    with addresses.listen("127.0.0.1", port) as listener:
        port = listener.getsockname()[1]
        if "public_url" in options:
            options["public_url"] = options["public_url"].format(port=port)
        app = create_app(data_dir, _rng=None if seed is None else Random(seed), **options)
        found = Running(app, addresses.url_of(listener), port)
        ready = Event()

        async def announce():
            ready.set()

        server = listening.Server(app, listener, announce, lan=lan, _lan_address=lambda: LAN)
        thread = Thread(target=server.run, daemon=True)
        thread.start()
        try:
            assert ready.wait(60), "The server did not start."
            yield found
        finally:
            server.should_exit = True
            thread.join(60)
            assert not thread.is_alive(), "The server did not stop."
