"""Where all win or nobody does: villages, taking back, and the next wolf."""

import pytest

from support.pigs import OWNER, TABLET, pigs_of, play_one
from threepigs.tables.errors import Conflict
from threepigs.tables.model import views
from threepigs.tables.model.seats import SeatRequest


def lay(service, players=2, **options):
    seats = [SeatRequest(own=pigs_of(service).make({})["id"]) for _ in range(players)]
    return service.create("team", options, seats, {}, TABLET)[0]


def villages(service):
    return [[it["parts"] for it in pig["houses"]] for pig in pigs_of(service).listed(9, 0)]


def played_out(service, table):
    while not table.over:
        table = play_one(service, table)
    return table


def test_every_pig_gets_each_finished_house_and_no_robot_moves(service):
    table = lay(service, players=3, wolf="starving")
    before = [it["robots"] for it in pigs_of(service).listed(9, 0)]
    pieces = played_out(service, table).state.view()["pieces"]
    built = sorted([material] for material, held in pieces.items() if held == 3)
    assert [sorted(it) for it in villages(service)] == [built] * 3
    assert [it["robots"] for it in pigs_of(service).listed(9, 0)] == before


def test_a_house_that_one_child_takes_back_leaves_every_village(service):
    table = lay(service)
    while not any(villages(service)) or table.take_back is None:
        if any(villages(service)) or table.over:
            for pig in pigs_of(service).listed(9, 0):
                pigs_of(service).delete(pig["id"])
            table = lay(service)
        table = play_one(service, table)
    assert all(villages(service))
    service.take_back(table.id, OWNER, table.seq)
    assert villages(service) == [[], []]


def test_the_next_wolf_is_a_step_up_after_a_win_and_down_after_a_loss(service):
    offered = {}
    while len(offered) < 2:
        table = played_out(service, lay(service, players=1, wolf="hungry"))
        following = service.table(service.rematch(table.id, OWNER, next_options=True))
        assert views.position(table)["next_options"] == following.state.game.options
        offered[bool(table.winners)] = following.state.game.options["wolf"]
    assert offered == {True: "starving", False: "sleepy"}


def test_finishing_early_is_everybodys_win_and_offers_no_other_wolf(service):
    table = play_one(service, lay(service))
    table = service.finish(table.id, OWNER, table.seq)
    assert (table.winners, "next_options" in views.position(table)) == ((0, 1), False)
    with pytest.raises(Conflict, match="no harder or easier"):
        service.rematch(table.id, OWNER, next_options=True)
