import json
from dataclasses import replace

import pytest

from support.clients import client_of, close_code, hear, new_table, owner_key, table_after
from support.server import running
from support.tables import TWO_TILES
from threepigs.games import GAMES
from threepigs.server import sockets
from threepigs.server.limits import Limits


def test_a_player_hears_the_position_and_then_each_entry(api):
    table = table_after(api)
    with table.live(token=table.token) as socket:
        you = {"seats": [0, 1], "host": True, "here": [0, 1]}
        assert hear(socket) == {"type": "position", "table": table.get(), "latest": 0, "you": you}
        after = table.move(0, "roll").json()
        roll, dice = hear(socket), hear(socket)
    assert (roll["type"], roll["kind"], roll["seat"], roll["you"]) == ("entry", "move", 0, you)
    assert (roll["move"], roll["table"]["to_move"]) == ({"move": "roll", "kind": "roll"}, -1)
    assert (dice["seat"], dice["events"][0]["type"], dice["table"]) == (-1, "rolled", after)


def test_a_watcher_hears_every_kind_of_entry_and_no_secret(api):
    table = table_after(api, *TWO_TILES)
    table.ask("POST", "/take-backs", {"seq": 3})
    table.ask("PUT", "/seats/1", {"open": True})
    table.ask("POST", "/seats", {"name": "Gran"})
    table.ask("POST", "/finish", {"seq": 6})
    with table.live(since=3) as socket:
        heard = [hear(socket) for _ in range(5)]
    assert (heard[0]["table"]["seq"], heard[0]["latest"]) == (3, 7)
    assert [(entry["kind"], entry["seat"], entry["move"]) for entry in heard[1:]] == [
        ("take_back", 0, None),
        ("seat", 1, None),
        ("seat", 1, None),
        ("finish", None, None),
    ]
    assert heard[-1]["you"] == {"seats": [], "host": False, "here": []}
    assert "holder" not in json.dumps(heard)


def test_a_client_that_is_ahead_of_the_log_gets_the_present(api):
    with table_after(api, *TWO_TILES).live(since=10**30) as socket:
        assert hear(socket)["table"]["seq"] == 3


def test_a_player_hears_that_a_seat_has_left_them(api):
    table = table_after(api)
    with table.live(token=table.token) as socket:
        hear(socket)
        table.ask("PUT", "/seats/1", {"bot": "easy"})
        assert hear(socket)["you"] == {"seats": [0], "host": True, "here": [0, 1]}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_against_a_bot_is_heard_whole_and_in_order(api, game):
    table = new_table(api, {"bot": "easy"}, {"name": "Ana"}, game=game)
    with table.live(token=table.token, since=0) as socket:
        seqs, played = [], 0
        while played < 3:
            position = hear(socket)["table"]
            seqs.append(position["seq"])
            if position["to_move"] == 1:
                table.move(position["seq"], position["actions"][0]["move"]).raise_for_status()
                played += 1
        table.ask("PUT", "/seats/1", {"bot": "easy"}).raise_for_status()
        while not position["over"]:
            position = hear(socket)["table"]
            seqs.append(position["seq"])
    assert seqs == list(range(position["seq"] + 1))
    assert position == table.get()
    assert position["winners"]


def test_a_long_log_is_caught_up_on_whole(api):
    table = table_after(api, *("roll", "dice wolf wolf door window roof") * 60)
    with table.live(since=0) as socket:
        assert [hear(socket)["table"]["seq"] for _ in range(121)] == list(range(121))


@pytest.mark.parametrize("hello", ["", "oink", "[]", '{"since": -1}', '{"token": 5}', b"\xff"])
def test_a_bad_hello_closes_the_socket(api, hello):
    with table_after(api).socket() as socket:
        socket.send(hello)
        assert close_code(socket) == 4400


def test_a_client_that_says_nothing_is_let_go(api, monkeypatch):
    monkeypatch.setattr(sockets, "_HELLO_SECONDS", 0.01)
    with table_after(api).socket() as socket:
        assert close_code(socket) == 4400


def test_a_message_that_is_too_large_closes_the_socket(api):
    with table_after(api).live(token="x" * Limits.message_bytes) as socket:
        assert close_code(socket) == 1009


def test_a_bad_token_or_table_closes_the_socket(api):
    table = table_after(api)
    with table.live(token="guess") as socket:
        assert close_code(socket) == 4401
    with replace(table, id="nowhere").live() as socket:
        assert close_code(socket) == 4404


def test_deleting_a_table_closes_its_sockets(api):
    table = table_after(api)
    with table.live() as socket:
        hear(socket)
        table.ask("DELETE")
        assert close_code(socket) == 4404


def test_a_client_carries_on_after_a_restart(tmp_path):
    with running(tmp_path) as first, client_of(first) as api:
        table = table_after(api)
        before = table.move(0, "roll").json()
    with running(tmp_path, port=first.port) as second, client_of(second) as api:
        table = replace(table, api=api)
        with table.live(token=table.token, since=1) as socket:
            assert hear(socket)["you"]["host"]
            assert hear(socket)["table"] == before


def company(socket):
    message = hear(socket, "presence")
    return message["seats"], message["watchers"]


def test_everyone_hears_who_is_connected(server, api):
    table = new_table(api, {"name": "Ana"}, {"open": True})
    with table.live(token=table.token) as host:
        assert company(host) == ([0], 0)
        token = api.post(f"/tables/{table.id}/seats", json={}).json()["token"]
        with table.live() as screen:
            assert company(host) == company(screen) == ([0], 1)
            with table.live(token=owner_key(server, api)) as owner:
                assert company(owner) == ([0], 1)
            with table.live(token=token):
                assert company(host) == ([0, 1], 1)
                table.ask("PUT", "/seats/1", {"open": True})
                assert company(host) == ([0], 2)
            assert company(host) == ([0], 1)
        assert company(host) == ([0], 0)


def react(socket, seat=0, reaction="cheer"):
    socket.send(json.dumps({"type": "react", "reaction": reaction, "seat": seat}))
    return hear(socket, "reaction", "refused")


def test_a_player_reacts_for_all_to_see_and_nobody_can_chat(api):
    table = new_table(api, {"name": "Ana"}, {"open": True})
    with table.live(token=table.token) as player, table.live() as watcher:
        hear(player), hear(watcher)
        assert react(watcher)["code"] == react(player, seat=1)["code"] == "not_your_seat"
        assert react(player, reaction="hello")["code"] == "bad_request"
        cheer = {"type": "reaction", "seat": 0, "reaction": "cheer"}
        assert react(player) == hear(watcher, "reaction") == cheer
        flood = [react(player) for _ in range(2 * Limits.reactions_per_minute)]
        assert "too_many" in [answer.get("code") for answer in flood]


def test_a_ping_is_answered(api):
    with table_after(api).live() as socket:
        socket.send('{"type": "ping"}')
        assert hear(socket, "pong") == {"type": "pong"}


def test_a_players_cue_is_passed_on_and_a_watchers_is_refused(api):
    table = new_table(api)
    cue = {"type": "cue", "seq": 2, "step": 1}
    with table.live(token=table.token) as player, table.live() as watcher:
        hear(player), hear(watcher)
        watcher.send(json.dumps({**cue, "seat": 0}))
        assert hear(watcher, "cue", "refused")["code"] == "not_your_seat"
        player.send(json.dumps({**cue, "seat": 0}))
        assert hear(watcher, "cue", "refused") == cue
