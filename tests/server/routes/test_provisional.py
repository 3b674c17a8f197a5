"""The routes that the pages need."""

from dataclasses import replace
from datetime import datetime

import pytest

from support.clients import bearer, created, new_table, refusal, table_after
from support.tables import TWO_TILES, record_of
from threepigs.games import GAMES


def test_every_game_is_offered_with_its_options_and_bots(api):
    games = api.get("/games").json()
    assert [game["name"] for game in games] == list(GAMES)
    for game in games:
        assert game["default_bot"] in game["bots"]
        assert game["options"][0]["name"] == "players"


def test_rules_come_as_html(api):
    assert api.get("/games/dice/rules").json()["html"].startswith("<h1>")
    assert refusal(api.get("/games/chess/rules")) == (404, "no_game")


def test_the_owners_code_works_once_and_its_key_lists_and_plays_every_table(server, api):
    table, code = table_after(api), server.owner_url().partition("/#owner=")[2]
    key = api.post("/owner", json={"code": code}).json()["key"]
    assert refusal(api.post("/owner", json={"code": code})) == (401, "bad_code")
    assert replace(table, token=key).move(0, "roll").status_code == 200
    listed = api.get("/tables?over=false&limit=1", headers=bearer(key)).json()
    assert [it | {"latest": table.id, "host": True} for it in listed] == [table.get("/summary")]
    assert listed[0]["moves"] == 2
    assert datetime.fromisoformat(listed[0]["updated"]).tzinfo
    assert refusal(api.get("/tables")) == (401, "no_token")


def test_stepping_through_a_game_skips_what_was_taken_back(api):
    table = table_after(api, *TWO_TILES, "buy straw door new")
    assert table.ask("POST", "/take-backs", {"seq": 4}).json()["moves"] == 3
    now = table.move(5, "buy straw window new").json()
    start, dice, last = (table.get(f"/moves/{number}") for number in (0, 2, 4))
    assert (start["move"], start["events"], start["view"]["phase"]) == (None, [], "roll")
    assert (dice["seat"], dice["events"][0]["type"]) == (-1, "rolled")
    assert (last["number"], last["move"]["part"], last["view"]) == (4, "window", now["view"])
    assert refusal(table.ask("GET", "/moves/5")) == (404, "no_move")


def test_a_rematch_keeps_the_options_seats_and_settings(api):
    table = new_table(api, {"pig": 3}, {"bot": "easy"}, settings={"hints": [0]})
    before = table.ask("POST", "/finish", {"seq": table.get()["seq"]}).json()
    after = created(api, table.ask("POST", "/branches", {"moves": 0})).get()
    assert (before["over"], after["over"]) == (True, False)
    assert all(after[key] == before[key] for key in ("options", "seats", "settings"))


def test_a_lesson_is_the_same_every_time_and_an_unknown_game_has_none(api):
    lesson = api.get("/games/race/lesson").json()
    assert lesson == api.get("/games/race/lesson").json()
    assert lesson["entries"][-1]["table"]["winners"] == [0]
    assert api.get(f"/tables/{lesson['start']['id']}").status_code == 404
    assert api.get("/games/chess/lesson").status_code == 404


def test_a_record_opens_in_any_encoding_and_chance_carries_on(api):
    content = record_of("roll").encode("utf-16")
    assert created(api, api.post("/records", content=content)).get()["moves"] == 2


@pytest.mark.parametrize(("content", "line"), [(record_of("roll", "stop"), 6), (b"\xff\0", None)])
def test_a_bad_record_names_the_line(api, content, line):
    response = api.post("/records", content=content)
    assert refusal(response) == (422, "bad_record")
    assert response.json()["params"]["line"] == line
    assert response.json()["params"]["reason"] in response.json()["detail"]


def test_a_seat_is_renamed_and_handed_to_another_device(api):
    table = table_after(api)
    assert table.ask("PUT", "/seats/0", {"name": "Al"}).json()["seats"][0]["name"] == "Al"
    code = table.ask("POST", "/seats/0/hand-overs").json()["code"]
    claim = api.post(f"/tables/{table.id}/claims", json={"code": code}).json()
    assert refusal(table.move(2, "roll")) == (403, "not_your_turn")
    assert replace(table, token=claim["token"]).move(2, "roll").status_code == 200


def test_a_deleted_table_is_gone(api):
    table = table_after(api)
    assert refusal(api.delete(f"/tables/{table.id}")) == (401, "no_token")
    assert table.ask("DELETE").status_code == 204
    assert refusal(table.ask("GET")) == refusal(table.ask("GET", "/summary")) == (404, "no_table")


def test_a_game_with_no_board_yet_is_not_offered(api, monkeypatch):
    with_boards = list(GAMES)
    monkeypatch.setitem(GAMES, "stroll", GAMES["race"])
    assert [game["name"] for game in api.get("/games").json()] == with_boards
