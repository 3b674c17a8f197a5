import asyncio
import json

import pytest

from support.blocking import on_loop
from support.pigs import OWNER, PHONE, TABLET, pigs_of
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
