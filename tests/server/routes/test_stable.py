"""The routes that other programs rely on."""

from dataclasses import replace
from pathlib import Path

from support.clients import new_table, refusal, table_after
from support.tables import TWO_TILES
from threepigs import records
from threepigs.server.addresses import USUAL_PORT


def test_a_new_table_is_ready_for_its_first_player(api):
    seats = {"name": " <b>Al</b> "}, {"bot": "easy"}, {"pig": 0}
    position = new_table(api, *seats, options={"awards": True}, settings={"guided": True}).get()
    assert position["seats"] == [
        {"name": "<b>Al</b>", "bot": None, "pig": 1, "open": False, "lent": False},
        {"name": None, "bot": "easy", "pig": 2, "open": False, "lent": False},
        {"name": None, "bot": None, "pig": 0, "open": False, "lent": False},
    ]
    assert position["options"].items() >= {"players": 3, "awards": True}.items()
    assert position["settings"] == {"guided": True, "classroom": 0}
    assert (position["to_move"], position["over"], position["view"]["game"]) == (0, False, "dice")
    assert position["actions"] == [{"move": "roll", "kind": "roll", "hands_over": True}]


def test_actions_carry_their_targets_and_whether_they_hand_over(api):
    table = table_after(api, *TWO_TILES)
    targets = {"kind": "buy", "material": "straw", "part": "door", "house": None}
    assert {"move": "buy straw door new", **targets, "hands_over": False} in table.get()["actions"]
    assert all(it["hands_over"] for it in table.move(3, "buy straw door new").json()["actions"])


def test_a_guest_takes_an_open_seat_and_only_then_can_anyone_move(api):
    host = new_table(api, {"open": True}, {"name": "Ana"})
    assert host.get()["actions"] == []
    taken = api.post(f"/tables/{host.id}/seats", json={"name": "Gran"}).json()
    guest, seq = replace(host, token=taken["token"]), host.get()["seq"]
    assert taken["seat"] == 0
    assert refusal(host.move(seq, "roll")) == (403, "not_your_turn")
    assert guest.move(seq, "roll").json() == host.get()
    assert refusal(host.ask("POST", "/seats", {"name": "Late"})) == (409, "table_full")


def test_a_move_needs_a_token_of_that_table(api):
    table = table_after(api)
    bare = api.post(f"/tables/{table.id}/moves", json={"seq": 0, "move": "roll"})
    assert (*refusal(bare), bare.headers["www-authenticate"]) == (401, "no_token", "Bearer")
    other = replace(table, token=table_after(api).token)
    assert refusal(other.move(0, "roll")) == (401, "bad_token")


def test_a_repeat_is_accepted_and_any_other_stale_move_is_not(api):
    table = table_after(api)
    first, again = table.move(0, "roll"), table.move(0, "roll")
    assert (again.status_code, again.json()) == (200, first.json())
    stale = table.move(0, "stop")
    assert (*refusal(stale), stale.json()["params"]) == (409, "stale", {"seq": 2})


def test_an_illegal_move_is_refused_with_the_rules_own_reason(api):
    response = table_after(api, *TWO_TILES).move(3, "buy brick door new")
    assert refusal(response) == (422, "too_few_dice")
    assert response.json()["params"].items() >= {"need": 4, "have": 2}.items()


def test_the_record_is_a_download_that_reads_back(api):
    response = table_after(api, *TWO_TILES).ask("GET", "/record")
    record = records.read(response.text)
    assert tuple(map(str, record.moves)) == TWO_TILES
    assert [seat.name for seat in record.seats] == ["Ana", "Ben"]
    assert response.headers["content-disposition"].endswith('.pigs"')


def test_openapi_calls_exactly_these_routes_stable_and_all_others_provisional(api):
    tags = {
        f"{method.upper()} {path.removeprefix('/api/v1')}": operation["tags"]
        for path, operations in api.get("/openapi.json").json()["paths"].items()
        for method, operation in operations.items()
    }
    assert {route for route in tags if "provisional" not in tags[route]} == {
        "POST /tables",
        "POST /tables/{id}/seats",
        "GET /tables/{id}",
        "POST /tables/{id}/moves",
        "GET /tables/{id}/record",
    }


def test_the_manuals_example_plays_a_whole_game(server, capsys, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    page = (Path(__file__).parents[3] / "docs" / "http-api.md").read_text(encoding="utf-8")
    example = page.split("```python")[1].split("```")[0]
    usual, names = f"http://127.0.0.1:{USUAL_PORT}", {}
    assert usual in example
    exec(example.replace(usual, server.url), names)
    names["api"].close()
    assert records.read(capsys.readouterr().out).replay().is_over
