"""Limits: met by a flood, and never by a class."""

import json
import time
from contextlib import ExitStack, contextmanager
from dataclasses import asdict
from pathlib import Path

import pytest

from support.clients import client_of, close_code, hear, new_table, refusal, table_after
from support.server import running
from threepigs.server import limits, pages
from threepigs.server.limits import Allowance, Limits, Meters
from threepigs.tables.errors import TooMany

ANA, OPEN = {"name": "Ana"}, {"open": True}


@contextmanager
def limited(folder, proxies=(), **chosen):
    with (
        running(folder, limits=Limits(**chosen), proxies=proxies) as server,
        client_of(server) as api,
    ):
        yield api


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


def test_an_allowance_comes_back_evenly_and_refusals_cost_nothing(clock):
    allowance = Allowance("puffs", 2, 60)
    allowance.spend("wolf"), allowance.spend("wolf"), allowance.spend("pig")
    for clock[0], wait in ((0, 30), (20.5, 10)):
        with pytest.raises(TooMany, match=f"in {wait} s"):
            allowance.spend("wolf")
    clock[0] = 1000
    allowance.spend("wolf"), allowance.spend("wolf")
    with pytest.raises(TooMany):
        allowance.spend("wolf")


def test_a_class_of_thirty_arriving_in_one_instant_meets_no_limit(clock):
    meters = Meters(Limits())
    paths = (*pages.WEB.rglob("*.*"), *pages.ASSETS.rglob("*.*"))
    files = sum(path.suffix != ".mp3" for path in paths)
    with ExitStack() as sockets:
        for _ in range(30):
            # Every file twice over, a recording each second, and a lesson's worth of all else.
            for meter, times in (
                (meters.allowances["requests_per_minute"], 2 * files + 60 + 30),
                (meters.allowances["tables_per_hour"], 20),
                (meters.allowances["wrong_codes_per_hour"], 5),
            ):
                for _ in range(times):
                    meter.spend("school")
            for _ in range(3):
                sockets.enter_context(meters.client_sockets.holding("school"))
                sockets.enter_context(meters.table_sockets.holding("the teacher's table"))


def test_the_manual_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    for name, number in asdict(Limits()).items():
        assert f"| `{name}` | {number:,} |" in page


def test_an_ipv6_household_is_one_client():
    def client(address):
        return limits.client_of({"client": (address, 1)})

    assert client("2001:db8::1") == client("2001:db8::2") != client("2001:db8:0:1::1")
    assert client("::ffff:192.0.2.1") == client("192.0.2.1") != client("::ffff:192.0.2.2")


@pytest.mark.parametrize(
    ("proxies", "status"), [([], 429), (["127.0.0.9"], 429), (["127.0.0.1"], 200)]
)
def test_forwarded_addresses_count_only_from_a_named_proxy(tmp_path, proxies, status):
    with limited(tmp_path, proxies, requests_per_minute=1) as api:

        def ask(forwarded):
            return api.get("/server", headers={"X-Forwarded-For": forwarded})

        assert ask("192.0.2.1").status_code == 200
        refused = ask("192.0.2.7, 192.0.2.1")
        assert refusal(refused) == (429, "too_many")
        assert int(refused.headers["retry-after"]) == refused.json()["params"]["seconds"]
        assert ask("192.0.2.2").status_code == status


def test_every_way_of_laying_a_table_is_counted(tmp_path):
    with limited(tmp_path, tables_per_hour=4) as api:
        table, _ = new_table(api), table_after(api)
        table.ask("POST", "/branches", {"moves": 0}).raise_for_status()
        table.ask("POST", "/rematch").raise_for_status()
        refused = api.post("/tables", json={"game": "dice", "seats": [ANA, ANA]})
        assert refused.json()["params"]["limit"] == "tables_per_hour"


def test_every_way_of_giving_a_name_is_measured(tmp_path):
    long = {"name": "Anna"}
    with limited(tmp_path, name_length=3) as api:
        table = new_table(api, ANA, OPEN)
        for refused in (
            api.post("/tables", json={"game": "dice", "seats": [ANA, long]}),
            api.post("/records", content="game: dice\nname 1: Anna"),
            table.ask("POST", "/seats", long),
            table.ask("PUT", "/seats/0", long),
        ):
            assert refusal(refused) == (422, "long_name")


def test_sockets_are_limited_and_watchers_cannot_keep_a_player_out(tmp_path):
    with limited(tmp_path, sockets_per_table=1, sockets_per_client=3) as api:
        table, other = new_table(api), new_table(api)
        with table.live() as watcher:
            hear(watcher)
            with table.live() as second:
                assert close_code(second) == 4429
            with table.live(token=table.token) as player, other.live() as elsewhere:
                hear(player), hear(elsewhere)
                with other.socket() as fourth:
                    assert close_code(fourth) == 4429


def test_a_socket_that_floods_is_closed(tmp_path):
    with limited(tmp_path, requests_per_minute=4) as api, new_table(api).live() as socket:
        hear(socket)
        socket.send(json.dumps({"type": "ping"}))
        hear(socket, "pong")
        for _ in range(2):
            socket.send(json.dumps({"type": "ping"}))
        assert close_code(socket) == 4429
