"""A visit to every route and the socket, with no chance in it, and what the server answered.

To pin a release, run `python -m tests.released.conversation > tests/released/fixtures/NAME.json`.
"""

import json
import tempfile
import time
from pathlib import Path

from support.clients import Seated, bearer, client_of, close_code, hear, owner_key
from support.server import running

DICE = """game: dice
flowerpots: door=0 window=0 roof=0
name 1: Zoë
roll
dice door door window window roof
"""
CHASE = (Path(__file__).parents[1] / "games/chase/fixtures/two-players.pigs").read_bytes()
HEADERS = ("content-type", "cache-control", "www-authenticate", "allow")
UNSTEADY = {"id", "token", "key", "rematch", "updated", "link", "qr", "address", "html", "detail"}
"""These differ from run to run or are prose, so only their types are kept."""


def steady(data, unsteady=UNSTEADY):
    if isinstance(data, dict):
        return {
            name: type(it).__name__ if name in unsteady else steady(it, unsteady)
            for name, it in data.items()
        }
    return [steady(it, unsteady) for it in data] if isinstance(data, list) else data


class Visit:
    def __init__(self, server, api):
        self.api, self.owner, self.notes, self.id = api, owner_key(server, api), {}, ""

    def note(self, what, data):
        self.notes[f"{len(self.notes) + 1} {what}"] = data

    def __call__(self, request, body=None, token=None, unsteady=(), **more):
        """`TABLE` in the request stands for the latest table's address."""
        method, path = request.replace("TABLE", f"/tables/{self.id}").split()
        headers = {**more.pop("headers", {}), **(bearer(token) if token else {})}
        while True:
            response = self.api.request(method, path, json=body, headers=headers, **more)
            if response.status_code != 202:
                break
            time.sleep(0.05)
        is_json = response.content and "json" in response.headers.get("content-type", "")
        answer = response.json() if is_json else response.text
        told = {name: response.headers.get(name) for name in HEADERS}
        kept = steady({"body": answer}, {*UNSTEADY, *unsteady})
        self.note(request, {"status": response.status_code, **told, **kept})
        return answer

    def open(self, record):
        table = self("POST /records", content=record)
        self.id = table["id"]
        return table["token"]


def creating(ask):
    seats = [{"name": "Ana"}, {"bot": "easy", "pig": 0}]
    for wrong in (
        {},
        [],
        {"game": "race"},
        {"game": "chess", "seats": seats},
        {"game": "race", "seats": seats, "colour": "pink"},
        {"game": "race", "seats": seats, "options": {"players": 3}},
        {"game": "race", "seats": seats, "settings": {"hints": [2]}},
        {"game": "race", "seats": seats, "settings": {"classroom": -1}},
        {"game": "race", "seats": [{"pig": 5}, {}]},
        {"game": "race", "seats": [{"pig": 1}, {"pig": 1}]},
        {"game": "race", "seats": [{"name": " "}, {}]},
        {"game": "race", "seats": [{"bot": "clever"}, {}]},
        {"game": "race", "seats": [{"bot": "easy", "open": True}, {}]},
    ):
        ask("POST /tables", wrong)
    ask("POST /tables", content="{", headers={"Content-Type": "application/json"})
    ask("POST /records", content="game: dice\nstop")
    settings = {"hints": [0], "classroom": 3}
    table = ask("POST /tables", {"game": "race", "seats": seats, "settings": settings})
    ask.id = table["id"]
    ask("GET TABLE")
    ask("GET TABLE/review")
    worked_out = ("chance", "reason", "odds", "line", "odds_by_move", "chance_by_move")
    ask("POST TABLE/hints", {"seq": 0}, table["token"], unsteady=worked_out)
    ask("POST TABLE/finish", {"seq": 0}, table["token"])
    ask("GET TABLE/review", unsteady=("chances", "seats"))
    ask("POST TABLE/hints", {"seq": 1}, table["token"])


def moving(ask):
    host = ask.open(DICE.encode("utf-16"))
    with Seated(ask.api, ask.id, host).live(token=host, since=1) as socket:
        ask.note("heard", steady([hear(socket), hear(socket)]))
        for body, token in (
            ({"seq": 2, "move": "stop"}, None),
            ({"seq": 2, "move": "stop"}, "guess"),
            ({"seq": 2.0, "move": "stop"}, host),
            ({"seq": 2, "move": "stop", "dice": "roof"}, host),
            ({"seq": 2, "move": "oink"}, host),
            ({"seq": 1, "move": "stop"}, host),
            ({"seq": 2, "move": "stop"}, host),
            ({"seq": 2, "move": " STOP"}, host),
            ({"seq": 3, "move": "buy brick door new"}, host),
        ):
            ask("POST TABLE/moves", body, token)
        ask("POST TABLE/moves", content='{"seq": 3, "move": "done"}', token=host)
        ask("POST TABLE/take-backs", {"seq": 3}, host)
        ask("POST TABLE/take-backs", {"seq": 4}, host)
        ask.note("heard", steady([hear(socket), hear(socket)]))
        for said in (
            {"type": "ping"},
            {"type": "react", "reaction": "wow", "seat": 0},
            {"type": "react", "reaction": "boo", "seat": 0},
            {"type": "react", "reaction": "wow", "seat": 4},
            {"type": "cue", "seat": 1, "seq": 2, "step": 1},
            {"type": "cue", "seat": 1, "seq": 2, "step": 1001},
        ):
            socket.send(json.dumps(said))
            ask.note("heard", steady(hear(socket, "pong", "reaction", "cue", "refused")))
        ask("POST TABLE/rematch", token=host)
        ask.note("heard", steady(hear(socket, "rematch")))
        for path in ("record", "summary", "moves/0", "moves/2", "moves/3", "moves/x"):
            ask(f"GET TABLE/{path}")
        ask("DELETE TABLE")
        ask("DELETE TABLE", token=host)
        ask.note("closed", close_code(socket))
    ask("GET TABLE")


def joining(ask):
    host = ask.open(DICE)
    ask("POST TABLE/seats", {})
    ask("GET TABLE/invitation")
    ask("PUT TABLE/seats/2", {"open": True}, host)
    ask("PUT TABLE/seats/1", {"open": True}, host)
    ask("GET TABLE/qr.svg")
    ask("PUT /server/lan", {"open": True}, host)
    ask("PUT /server/lan", {"open": True}, ask.owner)
    ask("GET /server")
    ask("GET TABLE/qr.svg", unsteady=["body"])
    ask("POST /invitations", {"code": ask("GET TABLE/invitation", unsteady=["code"])["code"]})
    ask("POST /invitations", {"code": "wrong"})
    ask("POST TABLE/seats", {"pig": 0})
    guest = ask("POST TABLE/seats", {"name": "Gran", "pig": 4})["token"]
    ask("POST TABLE/finish", {"seq": 4}, guest)
    ask("POST TABLE/seats/0/hand-overs", token=guest)
    code = ask("POST TABLE/seats/1/hand-overs", token=guest, unsteady=["code"])["code"]
    ask("POST TABLE/claims", {"code": code})
    ask("POST TABLE/claims", {"code": code})
    ask("PUT TABLE/seats/1", {"bot": "easy"}, host)
    for hello in ({"token": guest}, {"since": -1}):
        with Seated(ask.api, ask.id, host).live(**hello) as socket:
            ask.note("closed", close_code(socket))


def looking_back(ask):
    ask.open(CHASE)
    ask("GET TABLE")
    ask("GET TABLE/moves/60")
    ask("POST TABLE/branches", {"moves": 9999})
    ask.id = ask("POST TABLE/branches", {"moves": 60})["id"]
    ask("GET TABLE")
    ask("POST /records?guided=true", content=DICE)
    for query in ("limit=2", "over=true&offset=1", "classroom=true", "limit=0", "over=maybe"):
        ask(f"GET /tables?{query}", token=ask.owner)


def the_rest(ask):
    for path in ("", "/race/coach", "/chess/coach", "/race/rules", "/chess/rules"):
        ask(f"GET /games{path}")
    for request in ("GET /health", "GET /tables", "GET /metrics", "GET /nothing", "PUT /games"):
        ask(request)
    ask("GET /metrics", token=ask.owner, unsteady=["body"])
    ask("POST /owner", {"code": "wrong"})


def conversation():
    with (
        tempfile.TemporaryDirectory() as folder,
        running(Path(folder)) as server,
        client_of(server) as api,
    ):
        visit = Visit(server, api)
        for part in (creating, moving, joining, looking_back, the_rest):
            part(visit)
        return visit.notes


if __name__ == "__main__":
    lines = (f"{json.dumps(what)}: {json.dumps(it)}" for what, it in conversation().items())
    print("{", ",\n".join(lines), "}", sep="\n")
