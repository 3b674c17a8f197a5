"""A throwaway PostgreSQL on loopback."""

import os
import shutil
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from threepigs.server.addresses import listen

_PATIENCE = 60


def binaries() -> Path | None:
    """The folder of `initdb` and `postgres`. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return Path(found).resolve().parent if found and os.name == "posix" else None


def free_port() -> int:
    with listen("127.0.0.1", 0) as probe:
        return int(probe.getsockname()[1])


class Postgres:
    def __init__(self, folder: Path, fsync: bool) -> None:
        programs = binaries()
        if programs is None:
            raise SystemExit("This needs PostgreSQL's initdb and postgres.")
        port, data = free_port(), folder / "data"
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        subprocess.run(
            [
                programs / "initdb",
                "--no-sync",
                "-A",
                "trust",
                "-U",
                "pigs",
                "--no-locale",
                "-E",
                "UTF8",
                data,
            ],
            user=self._user,
            cwd=folder,
            check=True,
            stdout=subprocess.DEVNULL,
        )
        self._folder = folder
        self._command = [str(programs / "postgres"), f"-D{data}", "-h127.0.0.1", f"-p{port}"]
        self._command += ["--unix_socket_directories=", f"--fsync={fsync}"]
        self.url = f"postgresql://pigs@127.0.0.1:{port}/postgres"
        self.start()

    def start(self) -> None:
        self._process = subprocess.Popen(
            self._command, user=self._user, cwd=self._folder, stderr=subprocess.DEVNULL
        )
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                return psycopg.connect(self.url).close()
            except psycopg.OperationalError:
                if self._process.poll() is not None or time.monotonic() > deadline:
                    raise
                time.sleep(0.05)

    def crash(self) -> None:
        """Stop with no checkpoint, so that the next start must recover from the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(_PATIENCE)

    def emptied(self) -> str:
        """The URL, with all that was there gone."""
        with psycopg.connect(self.url) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url


@contextmanager
def throwaway(fsync: bool = True) -> Iterator[Postgres]:
    with TemporaryDirectory() as folder:
        postgres = Postgres(Path(folder), fsync)
        try:
            yield postgres
        finally:
            postgres.crash()
