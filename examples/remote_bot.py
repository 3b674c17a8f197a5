"""Takes an open seat at a table on any threepigs server, and plays it to the end over HTTP.

python examples/remote_bot.py http://127.0.0.1:7447/table/ID

It needs nothing but Python. To make it your own, rewrite `choose`.
"""

import argparse
import json
import random
import re
import time
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]
TRIES = 30


def choose(position: Json) -> str:
    """Buy, build or gather if possible, and otherwise move at random."""
    actions = position["actions"]
    useful = [action for action in actions if action["kind"] in ("buy", "build", "gather")]
    return str(random.choice(useful or actions)["move"])


def call(url: str, body: Json | None = None, token: str = "", tries: int = TRIES) -> Json:
    """A move names the `seq` that it answers, so sending it twice does no harm."""
    request = Request(url, None if body is None else json.dumps(body).encode())
    request.add_header("Content-Type", "application/json")
    if token:
        request.add_header("Authorization", f"Bearer {token}")
    try:
        with urlopen(request, timeout=30) as answer:
            return dict(json.load(answer))
    except (OSError, HTTPException) as error:
        refused = isinstance(error, HTTPError) and error.code not in (429, 502, 503)
        if refused or tries == 1:
            raise
    time.sleep(1)
    return call(url, body, token, tries - 1)


def play(table: str, name: str, pause: float) -> None:
    # Only once: asking twice could take two seats.
    mine = call(f"{table}/seats", {"name": name}, tries=1)
    print(f"Playing seat {mine['seat'] + 1}.", flush=True)
    position = call(table)
    while not position["over"]:
        # There are no actions until every seat is taken.
        if position["to_move"] == mine["seat"] and position["actions"]:
            move = {"seq": position["seq"], "move": choose(position)}
            try:
                position = call(f"{table}/moves", move, mine["token"])
                continue
            except HTTPError as error:
                # 409: the table changed while we thought, so look again.
                if error.code != 409:
                    raise
        time.sleep(pause)
        position = call(table)
    print("The game is over.")


def why(error: Exception) -> str:
    try:
        return str(json.load(error)["detail"])  # type: ignore[arg-type]
    except (AttributeError, LookupError, ValueError):
        return f"No threepigs server answers there: {getattr(error, 'reason', error)}."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("link", help="the table's address, as the browser shows it")
    parser.add_argument("--name", default="Robo")
    parser.add_argument("--pause", type=float, default=0.5, help="seconds between looks")
    given = parser.parse_args()
    if not (link := re.match(r"(https?://.+)/table/([\w-]+)", given.link)):
        parser.error("the link must look like http://127.0.0.1:7447/table/ID")
    try:
        play(f"{link[1]}/api/v1/tables/{link[2]}", given.name, given.pause)
    except (OSError, HTTPException, ValueError) as error:
        parser.exit(2, f"{why(error)}\n")
    except KeyboardInterrupt:
        parser.exit(130)


if __name__ == "__main__":
    main()
