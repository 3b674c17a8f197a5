import json
from random import Random

import pytest

import threepigs
from support.blocking import Blocking
from threepigs.records import Record, Seat
from threepigs.tables import transfer
from threepigs.tables.auth import Caller
from threepigs.tables.errors import Conflict, Invalid, Missing, Unauthorized
from threepigs.tables.pigs import pig, village
from threepigs.tables.pigs.service import Pigs

TABLET, PHONE, OWNER = Caller("tablet"), Caller("phone"), Caller("key", is_owner=True)


def pigs_of(service, caller=TABLET):
    return Blocking(Pigs(service.real, caller))


def played(name, seed, robot="level1"):
    """A child who plays as `normal` does, against a robot."""
    rng, state, moves = Random(seed), threepigs.load(name).start(), []
    players = [threepigs.bot(it, seed) for it in ("normal", robot)]
    while not state.is_over:
        moves.append(players[state.to_move].choose(state) if state.actions() else state.draw(rng))
        state = state.play(moves[-1])
    return Record(state.game, (Seat("Ana"), Seat(bot=robot)), tuple(moves)), state


def table_for(service, made, record):
    personal = [{"own": made["id"], "hat": made["hat"]}, {}]
    return service.open_record(record, {}, None, None, personal)[0].id


def test_a_pig_is_seen_only_by_its_device_and_the_owner_and_outlasts_a_restart(open_service):
    made = pigs_of(open_service()).make({"name": " Ana ", "colour": 3, "hat": 7})
    service = open_service()
    assert (made["name"], made["colour"], made["hat"]) == ("Ana", 3, 7)
    assert [pigs_of(service, it).listed(9, 0) for it in (TABLET, OWNER, PHONE)] == [
        [made],
        [made],
        [],
    ]
    stranger = pigs_of(service, PHONE)
    for act in (
        lambda: stranger.choose(made["id"], {"hat": 1}),
        lambda: stranger.delete(made["id"]),
    ):
        with pytest.raises(Missing):
            act()
    with pytest.raises(Unauthorized):
        pigs_of(service, Caller()).listed(9, 0)
    assert pigs_of(service, OWNER).choose(made["id"], {"counting": 2}) == {**made, "counting": 2}
    pigs_of(service).delete(made["id"])
    assert pigs_of(service, OWNER).listed(9, 0) == []


def test_a_win_brings_its_houses_and_a_cleverer_robot_once_only(service):
    pigs, (record, end) = pigs_of(service), played("dice", 1)
    made = pigs.make({})
    table = table_for(service, made, record)
    after = pigs.remember(made["id"], table)
    assert end.winners() == (0,)
    assert after["robots"] == {"dice": "level2", "chase": "level1"}
    assert len(after["houses"]) >= sum(it.has_roof for it in end.houses[0]) > 0
    assert all("roof" in it["parts"][-1] for it in after["houses"])
    assert pigs.remember(made["id"], table) == after
    with pytest.raises(Conflict):
        pigs.remember(pigs.make({})["id"], table)


@pytest.mark.parametrize("name", ["dice", "race", "chase"])
def test_the_loser_keeps_houses_too_and_so_does_a_game_left_unfinished(name):
    record, end = next(
        it
        for seed in range(99)
        if (it := played(name, seed, "normal"))[1].winners() == (1,) and it[1].scores()[0] > 4
    )
    houses = village.finished_in(record, "0" * 24, 0)
    assert houses
    assert village.is_whole(village.with_houses([], houses))
    unfinished = Record(end.game, record.seats, record.moves[:-1])
    assert village.finished_in(unfinished, "0" * 24, 0) == houses


def test_a_house_moves_to_a_free_plot_or_changes_places():
    houses = village.with_houses([], [{"id": it} for it in "abc"])
    assert [it["plot"] for it in village.moved(houses, "a", 2)] == [2, 1, 0]
    houses = village.with_houses(village.moved(houses, "a", 30), [{"id": "d"}, {"id": "e"}])
    assert [it["plot"] for it in houses] == [30, 1, 2, 0, 3]


def test_a_saved_pig_comes_back_whole_and_one_that_is_here_only_gains_houses(service):
    pigs, owner = pigs_of(service), pigs_of(service, OWNER)
    made = pigs.make({"name": "Zoë"})
    table = table_for(service, made, played("race", 1)[0])
    saved = pigs.remember(made["id"], table)
    pigs.delete(made["id"])
    assert owner.take_in(pig.read(json.dumps({**saved, "houses": [], "hat": 2})))
    assert [owner.take_in(pig.read(json.dumps(saved))) for _ in "12"] == [True, False]
    assert owner.listed(9, 0) == [{**saved, "hat": 2}]
    exported = Blocking(transfer).exported(service.real, table)
    assert transfer.read(json.dumps(exported)).personal == [{"own": made["id"], "hat": 0}, {}]


HOUSE = {"id": "0" * 12 + "-0", "game": "race", "parts": ["straw"], "plot": 0}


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
