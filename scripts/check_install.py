"""Install threepigs as a user would, away from the checkout, and see that it starts and plays.

python3 scripts/check_install.py REQUIREMENT    a wheel, or a git+ address
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

FILES = (
    "/",
    "/static/main.js",
    "/static/fonts/fredoka-latin.woff2",
    "/api/v1/games/race/lesson",
    "/api/v1/games/dice/rules",
    "/rules/pictures/dice-table.png",
)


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
        f"{url}/api/v1/tables", {"game": "dice", "seats": [{"name": "Ana"}, {"bot": "easy"}]}
    )
    table = f"{url}/api/v1/tables/{made['id']}"
    after = fetch(f"{table}/moves", {"seq": fetch(table)["seq"], "move": "roll"}, made["token"])
    assert b"\nroll\ndice " in fetch(f"{table}/record"), after


def main(requirement: str) -> None:
    with TemporaryDirectory() as folder:
        home = Path(folder)
        subprocess.run(
            ["uv", "-q", "venv", "--python", sys.executable, "env"], cwd=home, check=True
        )
        subprocess.run(
            ["uv", "-q", "pip", "install", "--python", "env", requirement], cwd=home, check=True
        )
        with subprocess.Popen(
            [home / "env/bin/threepigs", "--no-browser"],
            cwd=home,
            # Its compiler outlives it, and must write no bytecode here as the folder is removed.
            env=os.environ | {"THREEPIGS_DATA": str(home / "data"), "PYTHONDONTWRITEBYTECODE": "1"},
            stdout=subprocess.PIPE,
            text=True,
        ) as server:
            try:
                addresses = (re.search(r"http://[\w.]+:\d+", line) for line in server.stdout or ())
                play(next(filter(None, addresses))[0])
            finally:
                server.terminate()
    print(f"{requirement} installs, starts and plays.")


if __name__ == "__main__":
    main(*sys.argv[1:])
