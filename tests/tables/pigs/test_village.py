"""What a child makes in a village: looks, and houses built freely."""

import json
from random import Random

import pytest

from support.pigs import OWNER, pigs_of
from threepigs.tables.errors import Conflict, Invalid, Missing
from threepigs.tables.pigs import handmade, pig, village

WON = {"id": "0" * 12 + "-0", "game": "race", "parts": ["straw"], "plot": 0}


def made(*parts, name="a" * 24, plot=0):
    return {"id": name, "game": "dice", "parts": list(parts), "plot": plot}


@pytest.mark.parametrize(
    ("parts", "fitting"),
    [
        ([], {"door", "window"}),
        (["wood window"], {"door", "window", "roof"}),
        (["wood door"], {"window", "roof"}),
        (["wood window", "brick roof"], set()),
        (["straw window"] * 7, {"roof"}),
    ],
)
def test_what_fits_follows_the_dice_games_rules_and_the_eighth_part_is_a_roof(parts, fitting):
    found = handmade.next_parts("dice", parts)
    assert found.keys() == {f"{it} {part}" for it in ("straw", "wood", "brick") for part in fitting}


def test_a_door_slides_underneath():
    assert handmade.next_parts("dice", ["wood window"])["brick door"] == [
        "brick door",
        "wood window",
    ]


@pytest.mark.parametrize(
    "house",
    [
        made(),
        made("straw roof"),
        made("wood window", "wood door"),
        made("wood door", "wood roof", "wood window"),
        made("wood door pot"),
        made("wood door", name=WON["id"]),
        {**made("straw"), "game": "race"},
        {**made("wood door"), "game": "chess"},
    ],
    ids=str,
)
def test_a_house_that_the_rules_forbid_is_refused(house):
    with pytest.raises(Invalid):
        village.with_handmade([], house)


def test_building_again_or_from_an_old_tab_neither_doubles_nor_lowers_a_house():
    low, tall = made("wood door"), made("wood door", "brick roof")
    houses = [WON]
    for house in (low, tall, low, tall):
        houses = village.with_handmade(houses, house)
    assert houses == [WON, {**tall, "plot": 1}]


def test_a_full_village_can_still_be_built_on():
    houses = [made("wood door", name=f"{n:024}", plot=n) for n in range(handmade.MOST_HOUSES)]
    with pytest.raises(Conflict):
        village.with_handmade(houses, made("wood door"))
    taller = {**houses[0], "parts": ["wood door", "wood roof"]}
    assert village.with_handmade(houses, taller) == [taller, *houses[1:]]


@pytest.mark.parametrize("looks", [{"paint": 8}, {"paint": True}, {"moat": 0}, {"down": -1}])
def test_impossible_looks_are_refused_from_a_page_and_from_a_file(looks):
    with pytest.raises(Invalid):
        village.with_looks([WON], WON["id"], looks)
    assert not village.is_whole([{**WON, "looks": looks, "chosen": 1}])


def test_an_old_file_does_not_undo_paint_and_a_newer_one_brings_its_own(service):
    owner, own = pigs_of(service, OWNER), "0" * 24
    owner.take_in({**pig.new(own), "houses": [WON]})
    old = owner.change_house(own, WON["id"], None, {"paint": 1, "roof": 2})
    owner.change_house(own, WON["id"], 5, {"paint": 3})
    assert not owner.take_in(pig.read(json.dumps(old)))
    (house,) = owner.listed(9, 0)[0]["houses"]
    assert (house["plot"], house["looks"]) == (5, {"paint": 3, "roof": 2})
    elsewhere = {**WON, "looks": {"paint": 0, "eaves": 1}, "chosen": house["chosen"] + 1}
    assert owner.take_in({**old, "houses": [elsewhere]})
    (house,) = owner.listed(9, 0)[0]["houses"]
    assert (house["plot"], house["looks"]) == (5, {"paint": 0, "roof": 2, "eaves": 1})
    with pytest.raises(Missing):
        owner.change_house(own, "none", None, {"paint": 1})


def test_a_house_built_freely_does_not_keep_an_age_from_setting_the_first_robot(service):
    pigs = pigs_of(service)
    own = pigs.make({})["id"]
    pigs.build(own, made("wood door"))
    assert pigs.choose(own, {"age": 8})["robots"]["dice"] == "level4"


@pytest.mark.parametrize("seed", range(20))
def test_two_devices_that_load_each_others_files_lose_and_double_nothing(seed):
    rng, devices, chosen = Random(seed), [[WON], [WON]], set()
    for step in range(40):
        which = rng.randrange(2)
        houses = devices[which]
        house, look = rng.choice(houses), rng.choice(list(village.LOOKS))
        match rng.randrange(5):
            case 0:
                houses = village.with_handmade(houses, made("wood window", name=f"{step:024}"))
            case 1 if handmade.is_one(house):
                for parts in list(handmade.next_parts("dice", house["parts"]).values())[-2:]:
                    houses = village.with_handmade(houses, made(*parts, name=house["id"]))
            case 2:
                houses = village.with_looks(houses, house["id"], {look: rng.randrange(3)})
                chosen.add((house["id"], look))
            case 3:
                houses = village.moved(houses, house["id"], rng.randrange(6))
            case _:
                houses = village.with_houses(houses, devices[1 - which])
        devices[which] = houses
    both = village.with_houses(*devices)
    assert village.is_whole(both)
    assert {it["id"] for it in both} == {it["id"] for houses in devices for it in houses}
    assert {(it["id"], look) for it in both for look in it.get("looks", {})} == chosen
    assert all(village.with_houses(both, it) == both for it in devices)
