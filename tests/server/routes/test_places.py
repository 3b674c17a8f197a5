"""A table and its rematches are one place, and no lost answer loses a seat there."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.clients import Seated, bearer, client_of, new_table, refusal, table_after
from support.failing_writes import failing_writes
from support.server import running
from support.tables import TWO_TILES, record_of

ANA, OPEN = {"name": "Ana"}, {"open": True}
KEY, OTHER_KEY = "a" * 16, "b" * 16


@pytest.fixture
def server(tmp_path, db_url):
    with running(tmp_path, seed=1, lan=True, db_url=db_url) as started:
        yield started


@pytest.fixture
def api(server):
    with client_of(server) as client:
        yield client


def again(table):
    return Seated(table.api, table.ask("POST", "/rematch").json()["id"], table.token)


def test_one_link_and_one_code_outlast_rematches_and_deleted_games(api, server, monkeypatch):
    first = new_table(api, ANA, OPEN)
    card, qr = first.get("/invitation"), first.ask("GET", "/qr.svg").text
    api.post(f"/tables/{first.id}/seats", json={}).raise_for_status()
    third = again(second := again(first))
    for gone in (second, first):
        assert gone.ask("DELETE").status_code == 204
        assert gone.get("/place") == {"tables": [first.id, second.id, third.id], "latest": third.id}
    assert third.get("/invitation") == card
    assert third.ask("GET", "/qr.svg").text == qr

    def find():
        return api.post("/invitations", json={"code": card["place_code"]})

    assert find().json() == {"id": third.id}
    next_week = time.time() + 7 * 24 * 3600
    monkeypatch.setattr(time, "time", lambda: next_week)
    assert refusal(find()) == (404, "no_invitation")
    fourth = again(third)
    assert find().json() == {"id": fourth.id}
    assert third.get("/summary")["latest"] == fourth.id
    for gone in (fourth, third):
        gone.ask("DELETE")
    assert refusal(first.ask("GET", "/place")) == (404, "no_table")
    with server.app.state.hosting.database.reading() as connection:
        for rows in ("rematches", "invitations"):
            assert connection.exec_driver_sql(f"SELECT * FROM {rows}").all() == []


def test_a_rematch_that_races_a_delete_leaves_a_table_only_if_it_says_so(api, server):
    made = set()
    with ThreadPoolExecutor(3) as threads:
        for _ in range(15):
            table = new_table(api)
            asked = [("POST", "/rematch"), ("DELETE", ""), ("POST", "/rematch")]
            answers = list(threads.map(table.ask, *zip(*asked, strict=True)))
            assert {it.status_code for it in answers} <= {200, 204, 404}
            made |= {it.json()["id"] for it in answers if it.status_code == 200}
    with server.app.state.hosting.database.reading() as connection:
        assert set(connection.exec_driver_sql("SELECT id FROM tables").scalars()) == made


def test_a_join_can_be_repeated_by_whoever_made_it(api):
    table = new_table(api, ANA, OPEN, OPEN)

    def join(key, **more):
        headers = {"Idempotency-Key": key, **more}
        return api.post(f"/tables/{table.id}/seats", json={"pig": 4}, headers=headers)

    taken = join(KEY).json()
    assert join(KEY).json() == taken
    assert refusal(join(OTHER_KEY)) == (409, "pig_taken")
    assert [seat["open"] for seat in table.get()["seats"]] == [False, False, True]
    assert join(KEY, **bearer(taken["token"])).json() == taken
    assert refusal(join("short")) == (422, "bad_request")


def test_a_claim_outlives_a_failed_write_and_can_be_repeated_but_not_copied(api, server):
    table = new_table(api)
    code = table.ask("POST", "/seats/1/hand-overs").json()["code"]

    def claim(key):
        return api.post(
            f"/tables/{table.id}/claims", json={"code": code}, headers={"Idempotency-Key": key}
        )

    assert api.get("/health").status_code == 200
    with failing_writes(server.app.state.hosting.database):
        assert refusal(claim(KEY)) == refusal(api.get("/health")) == (503, "storage")
    assert claim(KEY).json() == claim(KEY).json() != {}
    assert claim(KEY).status_code == api.get("/health").status_code == 200
    assert refusal(claim(OTHER_KEY)) == (401, "bad_code")


def test_a_lobby_cannot_be_finished_but_a_started_game_with_a_freed_seat_can(api):
    lobby = new_table(api, ANA, OPEN)
    assert refusal(lobby.ask("POST", "/finish", {"seq": lobby.get()["seq"]})) == (409, "waiting")
    started = table_after(api, *TWO_TILES)
    started.ask("PUT", "/seats/1", OPEN)
    assert started.ask("POST", "/finish", {"seq": 4}).json()["winners"]


def test_the_longest_upload_downloads_as_a_file_that_uploads_again(api):
    moves = ("roll", "dice wolf wolf window window window") * 5000
    text = record_of(*moves).ljust(1_000_000, "\n")
    table = Seated(api, **api.post("/records", content=text).json())
    saved = table.ask("GET", "/record")
    assert api.post("/records", content=saved.content).status_code == 201
    assert "at most 10,000" in api.post("/records", content=record_of(*moves, "roll")).text
