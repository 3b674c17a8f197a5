"""Hints and reviews, and who may have them."""

import time
from dataclasses import replace

import pytest

import threepigs
from support.clients import (
    PATIENCE,
    Seated,
    client_of,
    created,
    new_table,
    refusal,
    table_after,
)
from support.server import running
from support.tables import TWO_TILES
from threepigs import coach
from threepigs.bots.ladder import LADDER
from threepigs.library.words import catalogue
from threepigs.server.limits import Limits
from threepigs.tables.thinking import coaching

ANA, BEN, OPEN = {"name": "Ana"}, {"name": "Ben"}, {"open": True}


def patiently(ask):
    deadline = time.monotonic() + 10 * PATIENCE
    while (response := ask()).status_code == 202:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return response


def ask_for_a_hint(table):
    return table.ask("POST", "/hints", {"seq": table.get()["seq"]})


def hint(table):
    return patiently(lambda: ask_for_a_hint(table))


def review(table):
    return patiently(lambda: table.ask("GET", "/review"))


def race(api, *seats, **settings):
    return new_table(api, *seats, game="race", settings=settings)


def test_a_hint_is_the_coachs_with_odds_for_every_move_and_plays_nothing(api):
    table = table_after(api, *TWO_TILES[:2])
    before, found = table.get(), hint(table).json()
    state = threepigs.load("dice", **before["options"]).start().play("roll").play(TWO_TILES[1])
    assert found["odds_by_move"] == {str(it): coach.odds(state, it) for it in state.actions()}
    assert found["odds"] == found["line"][0]["odds"] == coach.hint(state)["odds"]
    assert found["line"][0]["move"] == found["move"]
    assert f"reason.{found['reason']['code']}" in catalogue("dice").codes
    assert table.get() == before


def test_any_position_is_read_scored_and_analysed(api):
    body = {"position": "Dice houses.2=SD-SR rolled=door,door,wolf,roof,roof"}
    state, read = threepigs.position(body["position"]), api.post("/positions", json=body).json()
    assert (read["position"], read["view"]["scores"]) == (state.notation(), [0, 5])
    found = patiently(lambda: api.post("/analyses", json=body)).json()
    assert found["chances"] == list(threepigs.win_chances(state))
    assert [it["move"] for it in found["moves"]][:1] == [coach.hint(state)["move"]]
    assert len({it["chance"] for it in found["moves"]}) == 3
    for line, code in (("dice houses.1=sr", "bad_house"), ("draughts", "bad_position")):
        assert refusal(api.post("/analyses", json={"position": line})) == (422, code)


def test_a_table_that_began_at_a_position_is_recorded_and_reviewed_from_it(api):
    text = "position: dice houses.2=sd-sr rolled=door,door,wolf,roof,roof\nstop\n"
    table = api.post("/records", content=text).json()["id"]
    record = threepigs.read_record(api.get(f"/tables/{table}/record").text)
    assert record == threepigs.read_record(text)
    found = patiently(lambda: api.get(f"/tables/{table}/review")).json()
    assert found["chances"] == list(map(list, threepigs.review(record).chances))
    branch = api.post(f"/tables/{table}/branches", json={"moves": 0}).json()["id"]
    assert api.get(f"/tables/{branch}").json()["view"] == record.start.view()


def test_a_hint_is_only_for_the_token_that_plays_the_seat_to_move(api):
    host = race(api, OPEN, BEN)
    assert refusal(hint(host)) == (409, "waiting")
    guest = replace(host, token=api.post(f"/tables/{host.id}/seats", json=ANA).json()["token"])
    assert hint(guest).json()["move"] == "roll"
    assert refusal(hint(host)) == (403, "not_your_turn")
    assert refusal(hint(replace(host, token="guess"))) == (401, "bad_token")
    assert refusal(guest.ask("POST", "/hints", {"seq": 0})) == (409, "stale")
    host.ask("POST", "/finish", {"seq": 1})
    assert refusal(hint(guest)) == (409, "already_over")


@pytest.mark.parametrize(("chosen", "status"), [(None, 200), ([0], 200), ([1], 403), ([], 403)])
def test_hints_go_to_the_chosen_seats_here_and_in_a_rematch_or_branch(api, chosen, status):
    table = race(api, ANA, BEN, hints=chosen)
    branch = created(api, table.ask("POST", "/branches", {"moves": 0}))
    rematch = Seated(api, table.ask("POST", "/rematch").json()["id"], table.token)
    for each in (table, branch, rematch):
        assert each.get()["settings"].get("hints") == chosen
        assert hint(each).status_code == status


def test_hints_cannot_be_given_to_a_seat_that_is_not_there(api):
    wanted = {"game": "race", "seats": [ANA, BEN], "settings": {"hints": [2]}}
    assert refusal(api.post("/tables", json=wanted)) == (422, "hints_seat")


@pytest.mark.parametrize("chosen", [[], [0]])
def test_a_review_waits_for_the_end_unless_every_seat_has_hints(api, chosen):
    table = race(api, ANA, BEN, hints=chosen)
    assert refusal(review(table)) == (403, "review_later")
    table.ask("POST", "/finish", {"seq": 0})
    assert review(table).json()["moves"] == 0


def test_a_review_shows_a_missed_tile_as_a_board_needs_it(api):
    rich = ("roll", "dice window window window roof roof", "stop", "buy wood window new")
    poor = ("roll", "dice door door window window roof", "stop", "buy straw door new", "done")
    table = table_after(api, *rich, "done", *poor)
    found = review(table).json()
    assert len(found["chances"]) == table.get()["moves"] + 1
    (missed,) = (it for it in found["mistakes"] if it["index"] == len(rich))
    assert (missed["played"]["kind"], missed["line"][0]["part"]) == ("done", "roof")
    assert missed["view"] == table.get(f"/moves/{len(rich)}")["view"]


def test_new_questions_are_limited_and_asking_again_is_free(tmp_path):
    limits = Limits(hints_per_minute=1, reviews_per_hour=1)
    with running(tmp_path, limits=limits) as server, client_of(server) as api:
        first, second = race(api, ANA, BEN), race(api, ANA, BEN, ANA)
        for ask, limit in ((hint, "hints_per_minute"), (review, "reviews_per_hour")):
            assert ask(first).status_code == ask(first).status_code == 200
            assert ask(second).json()["params"]["limit"] == limit


def test_a_slow_answer_says_to_ask_again(api, monkeypatch):
    table = race(api, ANA, BEN, ANA, BEN)
    monkeypatch.setattr(coaching, "_WAIT_SECONDS", 0)
    first = ask_for_a_hint(table)
    assert (first.status_code, first.headers["Retry-After"]) == (202, "1")
    assert first.json() == {"status": "thinking"}
    assert hint(table).status_code == 200


def test_without_an_engine_only_the_coach_and_the_expert_are_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(threepigs.bots, "lacks_engine", lambda game: game == "chase")
    with running(tmp_path) as server, client_of(server) as api:
        table = new_table(api, game="chase")
        assert refusal(hint(table)) == refusal(review(table)) == (409, "no_coach")
        assert refusal(table.ask("PUT", "/seats/1", {"bot": "expert"})) == (409, "no_coach")
        offered = {game["name"]: game["bots"] for game in api.get("/games").json()}
        assert offered["chase"] == ["random", "easy", "normal", *LADDER[:6]]
        assert table.move(table.get()["seq"], "pick fast").status_code == 200
