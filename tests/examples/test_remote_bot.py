import sys
from pathlib import Path
from random import Random
from runpy import run_path
from urllib.error import URLError

import httpx
import pytest

from support.server import running
from threepigs import records

EXAMPLE = Path(__file__).parents[2] / "examples" / "remote_bot.py"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("data"), seed=1) as server:
        yield server


@pytest.fixture
def api(server):
    with httpx.Client(base_url=f"{server.url}/api/v1", trust_env=False) as api:
        yield api


@pytest.fixture
def example(monkeypatch):
    """The script's own globals, for a test to change."""
    monkeypatch.setenv("no_proxy", "*")
    found = run_path(str(EXAMPLE))["main"].__globals__
    found["random"] = Random(1)
    return found


@pytest.fixture
def join(example, server, monkeypatch):
    def join(table):
        link = f"{server.url}/table/{table}"
        monkeypatch.setattr(sys, "argv", [EXAMPLE.name, link, "--pause", "0.005"])
        example["main"]()

    return join


def lay(api, game="dice", **options):
    seats = [{"open": True}, {"bot": "easy"}]
    return api.post("/tables", json={"game": game, "options": options, "seats": seats}).json()


def record(api, table):
    return records.read(api.get(f"/tables/{table['id']}/record").text)


@pytest.mark.parametrize(
    ("game", "options"), [("dice", {"empty_stacks": 1}), ("race", {}), ("chase", {"walls": 2})]
)
def test_it_takes_the_open_seat_and_plays_to_the_end(game, options, api, join, capsys):
    table = lay(api, game, **options)
    join(table["id"])
    assert capsys.readouterr().out == "Playing seat 1.\nThe game is over.\n"
    assert record(api, table).seats[0].name == "Robo"
    assert record(api, table).replay().is_over


def test_it_plays_on_after_a_lost_answer_and_a_table_that_changed(api, example, join):
    table, send, troubles = lay(api, empty_stacks=1), example["urlopen"], ["lost", "changed"]

    def unlucky(request, timeout):
        trouble = troubles.pop() if troubles and request.full_url.endswith("/moves") else None
        if trouble == "changed":
            host = {"Authorization": f"Bearer {table['token']}"}
            seat = f"/tables/{table['id']}/seats/1"
            api.put(seat, json={"bot": "random"}, headers=host).raise_for_status()
        answer = send(request, timeout=timeout)
        if trouble == "lost":
            answer.close()
            raise URLError("The line dropped.")
        return answer

    example["urlopen"] = unlucky
    join(table["id"])
    assert not troubles
    assert record(api, table).replay().is_over


def test_a_full_table_is_refused_in_the_servers_words(api, join, capsys):
    table = lay(api)["id"]
    _, refusal = (api.post(f"/tables/{table}/seats", json={"name": "Ana"}) for _ in range(2))
    with pytest.raises(SystemExit) as left:
        join(table)
    assert (left.value.code, capsys.readouterr().err) == (2, f"{refusal.json()['detail']}\n")
