"""Servers in processes of their own, started as a user would start them."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from multiprocessing import get_context
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from support.postgres import Postgres, throwaway
from threepigs.cli import main

# All the load comes from one address.
_UNLIMITED = ("requests_per_minute", "tables_per_hour", "sockets_per_client")
SERVE = ("threepigs", "--no-browser", *(f"--limit={name}={10**9}" for name in _UNLIMITED))


class Server:
    def __init__(self, folder: Path, url: str, module: Sequence[str] = SERVE) -> None:
        self._command = [sys.executable, "-m", *module, "--db", url, "--port", "0"]
        self._folder = folder
        self.log = folder / "errors.log"
        self.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        environment = {**os.environ, "THREEPIGS_DATA": str(self._folder)}
        # Otherwise every restart would compile all that the server imports.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        with self.log.open("a") as log:
            self._process = subprocess.Popen(
                self._command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True
            )
        assert self._process.stdout
        self._note_port(self._process.stdout.readline())

    def _note_port(self, first_line: str) -> None:
        found = re.search(r"http://127\.0\.0\.1:(\d+)", first_line)
        if not found:
            raise RuntimeError(f"The server did not start: {self.log.read_text()}")
        self.port = int(found[1])

    def kill(self) -> None:
        with self._process:
            self._process.kill()

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class ForkedServer(Server):
    """Forked from a process that has done the importing, for a run of many restarts."""

    def start(self) -> None:
        context = get_context("forkserver")
        context.set_forkserver_preload([__name__, "threepigs.cli", "threepigs.server.listening"])
        heard, said = context.Pipe(duplex=False)
        words = self._command[3:]
        self._child = context.Process(target=_serve, args=(words, self._folder, self.log, said))
        self._child.start()
        said.close()
        self._output = os.fdopen(os.dup(heard.fileno()))
        self._note_port(self._output.readline())

    def kill(self) -> None:
        self._child.kill()
        self._child.join()
        self._output.close()


def _serve(words: Sequence[str], folder: Path, log: Path, output: Connection) -> None:
    os.environ["THREEPIGS_DATA"] = str(folder)
    sys.stdout = os.fdopen(output.fileno(), "w")
    os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT), 2)
    main(words)


@contextmanager
def storage(postgresql: bool) -> Iterator[tuple[Path, str, Postgres | None]]:
    """A data folder, the URL of an empty database, and the PostgreSQL behind it if any."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        postgres = stack.enter_context(throwaway()) if postgresql else None
        yield folder, postgres.url if postgres else f"sqlite:///{folder}/tables.sqlite", postgres
