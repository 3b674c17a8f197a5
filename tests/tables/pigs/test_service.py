import asyncio
import json

import pytest

from support.blocking import on_loop
from support.pigs import OWNER, PHONE, TABLET, houses_by_move, pigs_of, play_one
from support.tables import ANYONE, BEN, OPEN
from threepigs.tables.auth import Caller
from threepigs.tables.errors import Conflict, Invalid, Missing, Unauthorized
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.pigs import pig, village

HOUSE = {"id": "0" * 12 + "-0", "game": "race", "parts": ["straw"], "plot": 0}


def test_a_pig_is_its_own_devices_alone_and_outlasts_a_restart(open_service):
    made = pigs_of(open_service()).make({"name": " Ana ", "colour": 3, "hat": 7})
    service = open_service()
    assert (made["name"], made["colour"], made["hat"]) == ("Ana", 3, 7)
    assert [pigs_of(service, it).listed(9, 0) for it in (TABLET, OWNER, PHONE)] == [[made], [], []]
    for other in (pigs_of(service, PHONE), pigs_of(service, OWNER)):
        with pytest.raises(Missing):
            other.choose(made["id"], {"hat": 1})
        with pytest.raises(Missing):
            other.delete(made["id"])
    with pytest.raises(Unauthorized):
        pigs_of(service, ANYONE).listed(9, 0)
    assert pigs_of(service).choose(made["id"], {"counting": 2}) == {**made, "counting": 2}
    pigs_of(service).delete(made["id"])
    assert pigs_of(service, OWNER).exported("", 9) == []


def test_the_owner_saves_every_pig_can_adopt_one_and_keeps_it_with_a_new_key(service):
    owner, made = pigs_of(service, OWNER), pigs_of(service).make({})
    assert [(it["pig"], it["is_own"]) for it in owner.exported("", 9)] == [(made, False)]
    assert owner.exported(made["id"], 9) == []
    with pytest.raises(Unauthorized):
        pigs_of(service, PHONE).adopt(made["id"])
    with pytest.raises(Unauthorized):
        pigs_of(service, PHONE).exported("", 9)
    owner.adopt(made["id"])
    assert pigs_of(service, Caller("new key", is_owner=True)).listed(9, 0) == [made]
    assert pigs_of(service).listed(9, 0) == pigs_of(service, Caller("key")).listed(9, 0) == []


def test_only_its_own_device_seats_a_pig_and_only_once(service):
    mine = service.caller("the tablet's key")
    own = SeatRequest(own=pigs_of(service, mine).make({})["id"])
    table, token = service.create("race", {}, [BEN, OPEN, OPEN], {}, ANYONE)
    for refused in (
        lambda: service.create("race", {}, [own, BEN], {}, PHONE),
        lambda: service.create("race", {}, [own, BEN], {}, OWNER),
        lambda: service.seating.join(table.id, own, "the phone's key"),
        lambda: service.seating.reseat(table.id, service.caller(token), 0, own),
    ):
        with pytest.raises(Missing, match="no such pig"):
            refused()
    service.seating.join(table.id, own, "the tablet's key")
    for twice in (
        lambda: service.seating.join(table.id, own, "the tablet's key"),
        lambda: service.create("race", {}, [own, own], {}, mine),
    ):
        with pytest.raises(Conflict, match="already has a seat"):
            twice()
    branches = [service.branch(table.id, 0, it)[0] for it in (mine, PHONE, ANYONE)]
    assert [it.seats[1].own for it in branches] == [own.own, None, None]


def test_a_device_gets_a_hundred_pigs_however_many_it_asks_for_at_once(open_service):
    processes = [pigs_of(open_service()).real for _ in range(2)]

    async def make_all():
        making = (it.make({}) for it in processes * 60)
        return await asyncio.gather(*making, return_exceptions=True)

    refusals = [it.code for it in on_loop(make_all) if isinstance(it, Exception)]
    assert refusals == ["too_many_pigs"] * 20
    assert len(on_loop(processes[0].listed, 200, 0)) == 100


def test_a_house_moves_to_a_free_plot_or_changes_places():
    houses = village.with_houses([], [{**HOUSE, "id": it} for it in "abc"])
    assert [it["plot"] for it in village.moved(houses, "a", 2)] == [2, 1, 0]
    houses = village.with_houses(
        village.moved(houses, "a", 30), [{**HOUSE, "id": it} for it in "de"]
    )
    assert [it["plot"] for it in houses] == [30, 1, 2, 0, 3]


def test_a_saved_pig_comes_back_whole_and_one_that_is_here_only_gains_houses(service):
    owner, saved = pigs_of(service, OWNER), {**pig.new("0" * 24), "houses": [HOUSE]}
    assert owner.take_in(pig.read(json.dumps({**saved, "houses": [], "hat": 2})))
    assert [owner.take_in(pig.read(json.dumps(saved))) for _ in "12"] == [True, False]
    assert owner.listed(9, 0) == [{**saved, "hat": 2}]


def test_two_houses_that_share_an_id_are_both_kept_once():
    other = {**HOUSE, "parts": ["bricks"]}
    houses = village.with_houses([HOUSE], [other])
    assert [it["parts"] for it in houses] == [["straw"], ["bricks"]]
    assert village.is_whole(houses)
    assert village.with_houses(houses, [other, HOUSE, *houses]) == houses


@pytest.mark.parametrize(
    "change",
    [
        {"id": "../x"},
        {"hat": 10},
        {"colour": True},
        {"robots": {"dice": "expert", "chase": "level1"}},
        {"beyond": {"dice": 4, "chase": 0}},
        {"robots": {"dice": [], "chase": "level1"}},
        {"other": 1},
        {"houses": [HOUSE, HOUSE]},
        {"houses": [{**HOUSE, "parts": ["<b>"]}]},
        {"houses": [{**HOUSE, "game": "dice"}]},
        {"houses": [{**HOUSE, "plot": village.PLOTS}]},
    ],
    ids=str,
)
def test_a_pig_that_was_tampered_with_is_refused(change):
    whole = {**pig.new("0" * 24), "houses": [HOUSE]}
    assert pig.read(json.dumps(whole)) == whole
    with pytest.raises(Invalid):
        pig.read(json.dumps(whole | change))


def test_an_age_sets_the_counting_the_hints_and_the_first_robot_and_each_can_be_overruled(service):
    pigs = pigs_of(service)

    def suited(it):
        return it.get("age"), it["counting"], it["hints"], it["robots"]["dice"]

    made = pigs.make({})
    assert suited(made) == (None, 1, True, "level1")
    assert suited(pigs.choose(made["id"], {"age": 7})) == (7, 3, True, "level3")
    assert suited(pigs.choose(made["id"], {"counting": 2})) == (7, 2, True, "level3")
    assert suited(pigs.choose(made["id"], {"age": 7, "hat": 1})) == (7, 2, True, "level3")
    assert suited(pigs.choose(made["id"], {"age": 8, "counting": 1})) == (8, 1, False, "level4")
    assert "age" not in pigs.choose(made["id"], {"age": None})


def test_a_birthday_does_not_take_away_the_robot_that_a_pig_has_found():
    played = {**pig.new("0" * 24), "houses": [HOUSE], "robots": {"dice": "level6"}}
    assert pig.with_choices(played, {"age": 6})["robots"] == {"dice": "level6"}


@pytest.mark.parametrize("age", [2, 9, "5", True, None, 5.0])
def test_a_loaded_pig_with_an_impossible_age_is_refused(age):
    with pytest.raises(Invalid):
        pig.read(json.dumps({**pig.new("0" * 24), "age": age}))


def test_houses_built_before_the_first_pig_was_made_go_to_it_and_to_no_other(service):
    table, token = service.create("race", {}, [SeatRequest(), SeatRequest()], {}, ANYONE)
    while not table.over:
        table = play_one(service, table)
    record = service.history.record(table)
    built = [len(houses_by_move(record, seat)) for seat in range(2)]
    tokens = {table.id: token, "no such table": token}
    assert len(pigs_of(service).make({"colour": 1}, tokens)["houses"]) == built[1] > 0
    assert pigs_of(service).make({"colour": 0}, tokens)["houses"] == []
    assert pigs_of(service, PHONE).make({}, {table.id: "a guess"})["houses"] == []
