"""A seat goes to the right person."""

import time

import pytest

from support.pigs import OWNER
from support.tables import ANA, ANYONE, BOT, OPEN, in_memory, sit
from threepigs.tables.errors import Conflict, Forbidden, Unauthorized
from threepigs.tables.joining import knocks
from threepigs.tables.live.presence import Visit
from threepigs.tables.model.seats import SeatRequest

KEY = "a secret for asking again"


class Three:
    """Ana hosts, and Ben and Cat have devices of their own."""

    def __init__(self, service):
        self.service = service
        table, self.ana = sit(service, ANA, OPEN, OPEN)
        self.id = table.id
        self.ben, self.cat = (
            service.caller(service.seating.join(self.id, SeatRequest(it))[1])
            for it in ("Ben", "Cat")
        )

    def knock(self, seat=1, held=None, key=None):
        return self.service.caller(self.service.seating.knock(self.id, seat, held, key))

    def heard(self, caller):
        return [(it["seat"], it["state"]) for it in self.service.knocks.heard_by(self.id, caller)]

    def grant(self, caller, asker, seat=1):
        return self.service.knocks.grant(self.id, caller, seat, asker.digest)


@pytest.fixture
def at(service):
    return Three(service)


def test_asking_again_is_one_request_which_outlasts_a_restart(open_service):
    at = Three(open_service())
    token = at.service.seating.knock(at.id, 1, None, KEY)
    asker = at.knock(key=KEY)
    assert at.knock(held=token) == asker == at.service.caller(token)
    at.service = open_service()
    assert at.heard(at.ana) == at.heard(asker) == [(1, "waiting")]
    assert at.heard(at.cat) == at.heard(ANYONE) == []
    assert [it["table"] for it in at.service.knocks.all_waiting(OWNER)] == [at.id]
    table = at.grant(at.ana, asker)
    assert at.grant(at.ana, asker) == table
    assert (asker.rights(table), at.ben.is_known(table)) == (((1,), False), False)
    assert (at.heard(asker), at.heard(at.ana)) == ([(1, "granted")], [])


def test_a_no_is_told_and_stands_until_it_is_asked_again(at):
    asker = at.knock(key=KEY)
    at.service.knocks.refuse(at.id, at.ana, 1, asker.digest)
    assert (at.heard(asker), at.heard(at.ana)) == ([(1, "refused")], [])
    with pytest.raises(Conflict, match="no longer waiting"):
        at.grant(at.ana, asker)
    assert at.heard(at.knock(key=KEY)) == [(1, "waiting")]


@pytest.mark.parametrize(
    "overtake",
    [
        lambda at: at.heard(at.ben),
        lambda at: at.grant(at.ana, at.knock()),
        lambda at: at.service.seating.reseat(at.id, at.ana, 1, OPEN),
        lambda at: at.service.seating.claim(at.id, at.service.seating.offer(at.id, at.ben, 1)),
        lambda at: at.service.rematch(at.id, at.ana),
    ],
    ids=["ben is back", "another asked", "freed", "moved", "rematch"],
)
def test_a_request_that_is_overtaken_cannot_be_granted(at, overtake):
    asker = at.knock()
    overtake(at)
    assert (at.heard(asker), at.heard(at.ana)) == ([(1, "overtaken")], [])
    with pytest.raises(Conflict, match="no longer waiting"):
        at.grant(at.ana, asker)


def test_a_stand_in_leaves_a_request_waiting_and_makes_way_for_it(at):
    asker = at.knock()
    at.service.seating.reseat(at.id, at.ana, 1, BOT)
    assert at.grant(at.ana, asker).seats[1].is_person


def test_a_request_lapses(at, monkeypatch):
    asker, later = at.knock(), time.time() + knocks.SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert at.heard(asker) == at.service.knocks.all_waiting(OWNER) == []


def test_only_the_host_answers_for_a_guests_seat(at):
    asker = at.knock()
    with pytest.raises(Forbidden):
        at.grant(at.cat, asker)
    with pytest.raises(Unauthorized):
        at.grant(asker, asker)
    with pytest.raises(Unauthorized):
        at.service.knocks.all_waiting(at.ana)


@pytest.mark.parametrize("who", ["cat", "owner"])
def test_a_host_whose_browser_was_cleared_is_let_back_in_by_another_and_hosts_again(at, who):
    ana, answerer = at.knock(seat=0), at.cat if who == "cat" else OWNER
    assert at.heard(answerer) == [(0, "waiting")]
    table = at.grant(answerer, ana, seat=0)
    assert ana.rights(table) == ((0,), True)
    assert ana.rights(at.service.table(at.service.rematch(at.id, ana))) == ((0,), True)


def test_hosting_stays_with_the_host_who_came_back_wherever_the_seat_goes():
    at = Three(in_memory())
    seating, ana = at.service.seating, at.knock(seat=0)
    at.grant(at.cat, ana, seat=0)
    child = at.service.caller(seating.claim(at.id, seating.offer(at.id, ana, 0))[1])
    assert child.rights(at.service.table(at.id)) == ((0,), False)
    assert ana.admitted(seating.reseat(at.id, ana, 0, OPEN)).host


def test_a_guests_seat_that_the_host_has_played_brings_no_hosting_and_the_hosts_own_still_does():
    service = in_memory()
    table, token = service.create("race", {}, [ANA, OPEN], {}, ANYONE)
    service.seating.join(table.id, SeatRequest("Ben"))
    hosting = []
    for seat in (0, 1):
        service.seating.claim(table.id, service.seating.offer(table.id, OWNER, seat), token)
        asker = service.caller(service.seating.knock(table.id, seat))
        hosting.append(asker.rights(service.knocks.grant(table.id, OWNER, seat, asker.digest)).host)
    assert hosting == [True, False]


def test_a_guest_cannot_take_the_table_from_its_host():
    at = Three(in_memory())
    _, token = at.service.seating.claim(at.id, at.service.seating.offer(at.id, at.ben, 1))
    ben = at.knock(seat=0, held=token)
    with pytest.raises(Forbidden):
        at.grant(ben, ben, seat=0)
    assert at.ana.rights(at.grant(at.cat, ben, seat=0)).host
    with pytest.raises(Forbidden):
        at.service.delete(at.id, ben)


def test_a_table_takes_only_so_many_requests():
    at = Three(in_memory())
    for _ in range(20):
        at.knock()
    with pytest.raises(Conflict, match="20 requests"):
        at.knock()


def test_after_a_rematch_a_robot_stands_in_only_for_whoever_is_away():
    at = Three(in_memory())
    for seat in (1, 2):
        at.service.seating.reseat(at.id, at.ana, seat, BOT)
    with at.service.visits.visiting(Visit(at.id, (1,), lambda _: None)):
        again = at.service.table(at.service.rematch(at.id, at.ana))
    assert [it.bot for it in again.seats] == [None, None, "random"]
    assert at.ben.rights(again).seats == (1,)


@pytest.mark.parametrize(
    ("options", "settings", "first"),
    [
        ({"head_start": {"2": 2}}, {}, OPEN),
        ({}, {"hints": [1]}, OPEN),
        ({}, {}, OPEN._replace(counting=1)),
    ],
)
def test_what_was_set_for_one_invited_pig_goes_to_whoever_picks_that_pig(options, settings, first):
    service = in_memory()
    table, _ = service.create("race", options, [ANA, first, OPEN], settings, ANYONE)
    with pytest.raises(Conflict, match="one of them: 1 and 2"):
        service.seating.join(table.id, SeatRequest(pig=4))
    assert service.seating.join(table.id, SeatRequest(pig=2))[0] == 2
    assert service.seating.join(table.id, SeatRequest(pig=4))[0] == 1
