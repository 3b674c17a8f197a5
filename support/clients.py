"""Talking to a running server as another program would."""

import json
from contextlib import contextmanager
from dataclasses import dataclass

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from support.tables import record_of

PATIENCE = 60


def client_of(server):
    return httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False, timeout=PATIENCE)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def refusal(response):
    """The status and code of an error, which must have the one shape that all errors have."""
    body = response.json()
    assert set(body) == {"detail", "code", "params"}
    assert body["detail"].endswith((".", "?"))
    return response.status_code, body["code"]


def hear(socket, *types):
    """The next message of one of these types; by default, the next that is about the log."""
    while True:
        message = json.loads(socket.recv(PATIENCE))
        if message["type"] in (types or ("position", "entry")):
            return message


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        hear(socket)
    return closed.value.rcvd.code


def owner_key(server, api):
    code = server.owner_url().partition("#owner=")[2]
    return api.post("/owner", json={"code": code}).json()["key"]


@dataclass
class Seated:
    """A table, and a token for it."""

    api: httpx.Client
    id: str
    token: str

    def ask(self, method, path="", body=None):
        address = f"/tables/{self.id}{path}"
        return self.api.request(method, address, json=body, headers=bearer(self.token))

    def get(self, path=""):
        return self.ask("GET", path).raise_for_status().json()

    def move(self, seq, move):
        return self.ask("POST", "/moves", {"seq": seq, "move": move})

    def socket(self, **options):
        address = f"ws://{self.api.base_url.netloc.decode()}/api/v1/tables/{self.id}/live"
        return connect(address, proxy=None, max_queue=None, **options)

    @contextmanager
    def live(self, **hello):
        with self.socket() as socket:
            socket.send(json.dumps(hello))
            yield socket


def created(api, response):
    assert response.status_code == 201, response.text
    return Seated(api, response.json()["id"], response.json()["token"])


def new_table(api, *seats, game="dice", **more):
    seats = seats or ({"name": "Ana"}, {"name": "Ben"})
    return created(api, api.post("/tables", json={"game": game, "seats": seats, **more}))


def table_after(api, *moves):
    return created(api, api.post("/records", content=record_of(*moves)))
