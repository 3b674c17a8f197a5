"""Install threepigs as a user would, away from the checkout, and see that it starts and plays."""

import argparse
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

PYPROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"
FILES = (
    "/",
    "/static/main.js",
    "/static/messages/en/shared.ftl",
    "/static/vendor/fluent.js",
    "/static/fonts/fredoka-latin.woff2",
    "/api/v1/games/race/lesson",
    "/api/v1/games/dice/rules",
    "/rules/pictures/dice-table.png",
)
IMPORT_EXTRAS = """
import numba, psycopg
from threepigs.adapters import gymnasium, openspiel, pettingzoo
from threepigs.lab import charts, scheduler
"""
SAY_A_REASON = """
import threepigs
assert threepigs.analyse(threepigs.load("race").start())[0].reason
"""
HINT_TRIES = 20


def install(env: Path, requirement: str, python: str, lowest: bool) -> None:
    subprocess.run(["uv", "-q", "venv", "--python", python, env], check=True)
    command: list[str | Path] = ["uv", "-q", "pip", "install", "--python", env, requirement]
    if lowest:
        # To uv, a wheel's dependencies are not direct ones, so it must read them for itself.
        command += ["--resolution=lowest-direct", "--requirements", PYPROJECT, "--all-extras"]
    subprocess.run(command, cwd=env, check=True)
    if lowest:
        subprocess.run([env / "bin/python", "-c", IMPORT_EXTRAS], cwd=env, check=True)
    else:
        assert not any(env.glob("lib/*/site-packages/numba")), "A plain install has Numba."


def check_missing_option(env: Path) -> None:
    done = subprocess.run(
        [env / "bin/threepigs", "simulate", "dice"], cwd=env, capture_output=True, text=True
    )
    assert done.returncode == 2, done.stderr
    assert done.stderr.startswith("Missing option '--bots'"), done.stderr


@contextmanager
def serving(env: Path) -> Iterator[str]:
    """Gives the server's address."""
    with subprocess.Popen(
        [env / "bin/threepigs", "--no-browser"],
        cwd=env,
        env=os.environ | {"THREEPIGS_DATA": str(env / "data")},
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            addresses = (re.search(r"http://[\w.]+:\d+", line) for line in server.stdout or ())
            address = next(filter(None, addresses), None)
            assert address, "The server did not start."
            yield address[0]
        finally:
            server.terminate()


def fetch(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"} | (
        {"Authorization": f"Bearer {token}"} if token else {}
    )
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
        content = response.read()
        return json.loads(content) if "json" in response.headers["Content-Type"] else content


def play(url: str) -> None:
    for path in FILES:
        assert fetch(url + path), f"{path} is empty."
    made = fetch(
        f"{url}/api/v1/tables", {"game": "dice", "seats": [{"name": "Ana"}, {"name": "Ben"}]}
    )
    table, token = f"{url}/api/v1/tables/{made['id']}", made["token"]
    with connect(f"ws{table.removeprefix('http')}/live", proxy=None) as socket:
        socket.send(json.dumps({"token": token}))
        seq = json.loads(socket.recv(30))["latest"]
        fetch(f"{table}/moves", {"seq": seq, "move": "roll"}, token)
        while (message := json.loads(socket.recv(30)))["type"] != "entry":
            pass
        assert message["move"]["move"] == "roll", message
    assert b"\nroll\ndice " in fetch(f"{table}/record")
    check_hint(table, token)


def check_hint(table: str, token: str) -> None:
    position = fetch(table)
    for _ in range(HINT_TRIES):
        hint = fetch(f"{table}/hints", {"seq": position["seq"]}, token)
        if hint != {"status": "thinking"}:
            break
        time.sleep(1)
    assert hint.get("move") in [action["move"] for action in position["actions"]], hint


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("requirement", help="a wheel's whole path, or a git+ address")
    parser.add_argument("--python", default=sys.executable, help="the Python to install it for")
    parser.add_argument(
        "--lowest", action="store_true", help="every extra, and the lowest versions allowed"
    )
    asked = parser.parse_args()
    with TemporaryDirectory() as folder:
        env = Path(folder)
        install(env, asked.requirement, asked.python, asked.lowest)
        check_missing_option(env)
        subprocess.run([env / "bin/python", "-c", SAY_A_REASON], cwd=env, check=True)
        with serving(env) as url:
            play(url)
    print(f"{asked.requirement} installs, starts and plays on {asked.python}.")


if __name__ == "__main__":
    main()
