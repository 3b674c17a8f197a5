"""A pig's village and robot follow from its games, with no page to ask for them."""

import json
import secrets
from contextlib import suppress
from random import Random

import pytest

from support.blocking import on_loop
from support.pigs import OWNER, PHONE, TABLET, houses_by_move, pigs_of, play_one
from support.tables import OPEN, in_memory
from threepigs.bots.ladder import LADDER
from threepigs.tables import transfer
from threepigs.tables.errors import Conflict, Forbidden, Raced
from threepigs.tables.model import views
from threepigs.tables.model.log import Entry
from threepigs.tables.model.seats import SeatRequest
from threepigs.tables.pigs import pig, upgrade

SHORT = {
    "dice": {"empty_stacks": 2},
    "race": {"track": "MstbGstbw", "gentle": True},
    "chase": {"action_points": 7},
}
ROBOT = SeatRequest(bot="level1")


def start(service, game="dice"):
    own = SeatRequest(own=pigs_of(service).make({})["id"])
    return service.create(game, SHORT[game], [own, ROBOT], {}, TABLET)[0]


def the_pig(service):
    return pigs_of(service).listed(9, 0)[0]


def play_until(service, table, done):
    while not done(table):
        table = play_one(service, table)
    return table


def with_a_house(service, game="dice"):
    return play_until(service, start(service, game), lambda _: the_pig(service)["houses"])


@pytest.mark.parametrize("game", SHORT)
def test_each_house_is_stored_with_the_move_that_finishes_it(service, game):
    table = start(service, game)
    while not table.over:
        table = play_one(service, table)
        built = houses_by_move(service.history.record(table), 0) if table.seq % 9 == 0 else None
        assert built is None or len(the_pig(service)["houses"]) == len(built)
    made = the_pig(service)
    assert len(made["houses"]) == len(houses_by_move(service.history.record(table), 0)) > 0
    assert pig.read(json.dumps(made)) == made


def test_a_move_is_not_stored_without_its_house(service):
    table = start(service)
    stale = service.store.pig(the_pig(service)["id"])
    finish = Entry("finish")
    with pytest.raises(Raced):
        service.store.append([finish], table.step(finish)[0], [stale])
    assert service.store.seqs([table.id]) == {table.id: table.seq}


def test_a_house_goes_with_a_move_that_is_taken_back():
    service = in_memory()
    table = play_until(
        service, start(service), lambda it: it.take_back == 0 and the_pig(service)["houses"]
    )
    built = the_pig(service)["houses"]
    while table.take_back == 0:
        table = service.take_back(table.id, OWNER, table.seq)
    assert len(the_pig(service)["houses"]) == len(built) - 1


def test_a_win_by_finishing_early_is_offered_and_remembered(service):
    table = with_a_house(service)
    table = service.finish(table.id, OWNER, table.seq)
    assert (table.winners, views.position(table)["next_bots"]) == ((0,), [None, "level2"])
    assert the_pig(service)["robots"] == {"dice": "level2", "chase": "level1"}
    again = service.table(service.rematch(table.id, OWNER, next_bots=True))
    assert [(it.own, it.bot) for it in again.seats] == [
        (table.seats[0].own, None),
        (None, "level2"),
    ]


def test_playing_on_from_late_in_a_game_earns_nothing_twice():
    service = in_memory()
    table = play_until(service, start(service), lambda it: it.over)
    earned = the_pig(service)
    assert earned["robots"]["dice"] == "level2"
    for moves in (table.moves - 1, table.moves - 2, table.moves):
        branch, _ = service.branch(table.id, moves, TABLET)
        with suppress(Conflict):
            service.finish(branch.id, OWNER, branch.seq)
    assert the_pig(service) == earned


def test_a_stand_ins_win_does_not_move_the_robot():
    service = in_memory()
    table = service.seating.reseat(start(service).id, OWNER, 0, SeatRequest(bot="easy"))
    table = play_until(service, table, lambda it: it.over or it.state.leaders() == (0,))
    assert service.finish(table.id, OWNER, table.seq).winners == (0,)
    assert the_pig(service)["robots"]["dice"] == "level1"


def test_only_a_robot_that_played_counts_as_beaten():
    service = in_memory()
    table = service.seating.reseat(with_a_house(service).id, OWNER, 1, SeatRequest(bot="level8"))
    assert service.finish(table.id, OWNER, table.seq).winners == (0,)
    assert the_pig(service)["robots"]["dice"] == "level2"


@pytest.mark.parametrize(("gathered", "is_over"), [(0, True), (1, False), (2, False)])
def test_a_pig_of_database_3_gets_the_houses_that_it_is_owed_and_none_twice(
    service, gathered, is_over
):
    table = play_until(service, start(service), lambda _: len(the_pig(service)["houses"]) == 2)
    service.lay(service.history.record(table), table.seats, {}, "c" * 24, "a copy's host")
    if is_over:
        service.finish(table.id, OWNER, table.seq)
    now = service.store.pig(the_pig(service)["id"])
    old = [{**it, "id": f"{table.id[:12]}-{n}"} for n, it in enumerate(now.pig["houses"])]
    service.store.put_pig(now.revised({**now.pig, "games": [], "houses": old[:gathered]}))
    for _ in range(2):
        on_loop(upgrade.all_pigs, service.real.store, service.real.history)
    assert [it["parts"] for it in the_pig(service)["houses"]] == [it["parts"] for it in old]
    assert "games" not in the_pig(service)


class Home:
    """One store, and what its pigs should have: a house for each game's moves that finished one."""

    def __init__(self, rng):
        self.rng, self.service, self.built = rng, in_memory(), {}

    def pigs(self):
        return {it["pig"]["id"]: it["pig"] for it in pigs_of(self.service, OWNER).exported("", 9)}

    def houses_at(self, table):
        record = self.service.history.record(table)
        return {
            (seat.own, table.id, record.moves[:number])
            for place, seat in enumerate(table.seats)
            for number in houses_by_move(record, place)
            if seat.own
        }

    def create(self, _):
        game = self.rng.choice(["dice", "dice", "race"])
        own = [SeatRequest(own=it) for it in self.pigs()][: self.rng.randint(1, 2)]
        robot = SeatRequest(bot=self.rng.choice(LADDER))
        self.service.create(game, SHORT[game], [*own, robot], {}, OWNER)

    def play(self, table):
        before = self.houses_at(table)
        for _ in range(self.rng.choice([3, 30, 60])):
            if table.over or table.waiting:
                break
            table = play_one(self.service, table, self.rng.randrange(1000))
        self.built |= dict.fromkeys(self.houses_at(table) - before)

    def take_back(self, table):
        after = self.service.take_back(table.id, OWNER, table.seq)
        for house in self.houses_at(table) - self.houses_at(after):
            self.built.pop(house, None)

    def finish(self, table):
        self.service.finish(table.id, OWNER, table.seq)

    def rematch(self, table):
        self.service.rematch(table.id, OWNER)

    def branch(self, table):
        moves = max(0, table.moves - self.rng.choice([0, 1, 5, 50]))
        self.service.branch(table.id, moves, self.rng.choice([OWNER, OWNER, PHONE]))

    def free(self, table):
        self.service.seating.reseat(table.id, OWNER, 0, OPEN)
        self.service.seating.join(table.id, SeatRequest("Gran"))

    def delete(self, table):
        self.service.delete(table.id, OWNER)

    def load_from(self, other):
        for table_id in other.service.store.ids("", 1000):
            text = json.dumps(on_loop(transfer.exported, other.service.real, table_id))
            on_loop(transfer.take_in, self.service.real, transfer.read(text))
        for theirs in other.pigs().values():
            pigs_of(self.service, OWNER).take_in(pig.read(json.dumps(theirs)))
        self.built |= other.built

    def act(self, name):
        tables = [self.service.table(it) for it in self.service.store.ids("", 1000)]
        live = [it for it in tables if name == "play" and it.seats[0].own and not it.over]
        table = self.rng.choice(live or tables) if tables else None
        before = self.pigs()
        with suppress(Conflict, Forbidden):
            getattr(self, name if table else "create")(table)
        ended = name in ("play", "finish") and table and self.service.table(table.id)
        for pig_id, now in self.pigs().items():
            was, is_now = (
                (it["robots"]["dice"], it["beyond"]["dice"]) for it in (before[pig_id], now)
            )
            if was != is_now:
                assert (table.over, ended.over) == (False, True)
                assert (is_now > was) == any(ended.seats[it].own == pig_id for it in ended.winners)

    def check(self):
        for pig_id, now in self.pigs().items():
            assert len(now["houses"]) == sum(it[0] == pig_id for it in self.built)


ACTS = ["play"] * 7 + ["create", "take_back", "finish", "rematch", "branch", "free", "delete"]


@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_to_the_games_each_house_is_counted_once(seed, monkeypatch):
    rng = Random(seed)
    monkeypatch.setattr(secrets, "token_hex", lambda size: rng.randbytes(size).hex())
    homes = [Home(rng), Home(rng)]
    for _ in range(2):
        pigs_of(homes[0].service, OWNER).make({})
    homes[1].load_from(homes[0])
    for _ in range(70):
        rng.shuffle(homes)
        if rng.random() < 0.12:
            homes[0].load_from(homes[1])
        else:
            homes[0].act(rng.choice(ACTS))
        homes[0].check()
    homes[0].load_from(homes[1])
    homes[1].load_from(homes[0])
    mine, theirs = (
        [sorted(it["id"] for it in one["houses"]) for one in home.pigs().values()] for home in homes
    )
    assert mine == theirs
    assert len(homes[0].built) > 5
