"""Who may do what at a table."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.blocking import on_loop
from support.tables import (
    ANA,
    ANYONE,
    BEN,
    BOT,
    HEADERS,
    OPEN,
    TWO_TILES,
    play,
    play_out,
    resume,
    sit,
)
from threepigs import BadOption, IllegalMove
from threepigs.records import BadName
from threepigs.tables.errors import Refused
from threepigs.tables.joining import codes
from threepigs.tables.joining.codes import OWNER_SECONDS, SEAT_SECONDS
from threepigs.tables.model import views
from threepigs.tables.model.seats import SeatRequest


def refused(code):
    return pytest.raises(Refused, check=lambda refusal: refusal.code == code)


def owner_of(service):
    return service.caller(service.owner_key(service.owner_code()))


def guest_at(service, table, name="Gran"):
    _, token = service.seating.join(table.id, SeatRequest(name))
    return service.table(table.id), service.caller(token)


def test_seats_without_a_pig_get_the_lowest_that_are_free(service):
    table, _ = sit(service, ANA, SeatRequest(pig=0), BOT, SeatRequest(open=True, pig=2))
    assert [seat.pig for seat in table.seats] == [1, 0, 3, 2]


def test_seats_that_make_no_sense_are_refused(service):
    with refused("same_pig"):
        sit(service, SeatRequest(pig=1), SeatRequest(pig=1))
    with refused("open_and_taken"):
        sit(service, ANA, SeatRequest("Ben", open=True))
    with refused("seat_count"):
        service.create("dice", {"players": 3}, [ANA, BEN], {}, ANYONE)
    with pytest.raises(BadOption, match="clever"):
        sit(service, ANA, SeatRequest(bot="clever"))
    with pytest.raises(BadName):
        sit(service, ANA, SeatRequest(" "))
    assert service.summaries(owner_of(service), None, None, 10, 0) == []


def test_a_move_brings_the_chance_that_it_sets_off(service):
    table, host = sit(service)
    rolled = play(service, table, host, "roll")
    assert [move.kind for move in service.history.record(rolled).moves] == ["roll", "dice"]


def test_the_same_move_at_the_same_seq_changes_nothing(service):
    table, host = sit(service)
    rolled = play(service, table, host, "roll")
    assert service.move(table.id, host, table.seq, " ROLL ") == rolled


@pytest.mark.parametrize(("seq", "move"), [(0, "stop"), (0, "oink"), (1, "roll"), (99, "stop")])
def test_any_other_move_at_another_seq_is_stale(service, seq, move):
    table, host = sit(service)
    play(service, table, host, "roll")
    with refused("stale"):
        service.move(table.id, host, seq, move)


def test_another_seat_cannot_pass_a_move_off_as_a_repeat(service):
    table, host = sit(service, ANA, OPEN)
    table, guest = guest_at(service, table)
    play(service, table, host, "roll")
    with refused("stale"):
        service.move(table.id, guest, table.seq, "roll")


def test_nobody_can_choose_the_dice(service):
    table, host = sit(service)
    with pytest.raises(IllegalMove):
        play(service, table, host, "dice door door door door door")


def test_nobody_moves_until_every_seat_is_taken(service):
    table, host = sit(service, ANA, OPEN)
    assert views.position(table)["actions"] == []
    with refused("waiting"):
        play(service, table, host, "roll")
    assert sit(service, BOT, OPEN)[0].due_bot is None


def test_a_token_plays_only_its_own_seats(service):
    table, host = sit(service, OPEN, ANA, BOT)
    table, guest = guest_at(service, table)
    assert host.rights(table) == ((1,), True)
    assert guest.rights(table) == ((0,), False)
    assert owner_of(service).rights(table) == ((0, 1), True)
    with refused("not_your_turn"):
        play(service, table, host, "roll")
    with refused("bad_token"):
        play(service, table, sit(service)[1], "roll")
    with refused("no_token"):
        play(service, table, service.caller(None), "roll")


def test_only_the_host_finishes_reseats_and_deletes(service):
    table, host = sit(service, ANA, OPEN)
    table, guest = guest_at(service, table)
    with refused("not_host"):
        service.finish(table.id, guest, table.seq)
    with refused("not_host"):
        service.seating.reseat(table.id, guest, 0, BOT)
    with refused("not_host"):
        service.delete(table.id, guest)
    service.delete(table.id, host)
    with refused("no_table"):
        service.table(table.id)


def test_a_newcomer_gets_the_pig_they_ask_for_unless_someone_has_it(service):
    table, _ = sit(service, ANA, OPEN, OPEN)
    with refused("pig_taken"):
        service.seating.join(table.id, SeatRequest("Gran", pig=0))
    assert service.seating.join(table.id, SeatRequest("Gran", pig=2))[0] == 2
    assert service.seating.join(table.id, SeatRequest(None, pig=4))[0] == 1
    assert [seat.pig for seat in service.table(table.id).seats] == [0, 4, 2]
    with refused("table_full"):
        service.seating.join(table.id, SeatRequest("Late"))


def test_a_seat_lent_to_a_bot_goes_back_to_the_same_device(service):
    table, host = sit(service, OPEN, ANA)
    table, guest = guest_at(service, table)
    lent = service.seating.reseat(table.id, host, 0, BOT)
    assert (lent.due_bot, guest.admitted(lent).seats) == ("random", ())
    assert service.seating.reseat(table.id, host, 0, BOT) == lent
    assert (lent.seats[0].lent, guest.sits_at(lent)) == (True, (0,))
    service.seating.reseat(table.id, host, 0, SeatRequest(bot="easy"))
    back = service.seating.reseat(table.id, host, 0, SeatRequest())
    assert (back.seats, guest.admitted(back).seats) == (table.seats, (0,))


def test_a_lent_seat_goes_to_a_new_device_and_back_to_the_old(service):
    table, old = service.create("dice", {}, [ANA, BEN], {}, ANYONE)
    host = service.caller(old)
    service.seating.reseat(table.id, host, 1, BOT)
    _, token = service.seating.claim(table.id, service.seating.offer(table.id, host, 1))
    assert service.caller(token).rights(service.table(table.id)).seats == (1,)
    assert service.seating.claim(table.id, service.seating.offer(table.id, host, 1), old) == (
        1,
        old,
    )
    table = service.table(table.id)
    assert (host.rights(table).seats, table.seats[1].name) == ((0, 1), "Ben")
    assert not service.caller(token).is_known(table)


def test_a_newcomer_cannot_choose_their_own_token(service):
    table, _ = sit(service, ANA, OPEN)
    assert service.seating.join(table.id, SeatRequest(None), "oink")[1] != "oink"
    assert not service.caller("oink").is_known(service.table(table.id))


def code_of(service, table_id):
    return on_loop(codes.short_code, service.real.store, service.store.place(table_id))


def found_by(service, code):
    return on_loop(codes.table_for, service.real.store, code)


def test_a_short_code_forgives_case_and_spaces_and_leads_to_the_latest_game(service, open_service):
    table, host = sit(service, ANA, OPEN)
    code = code_of(service, table.id)
    assert code_of(open_service(), table.id) == code != code_of(service, sit(service)[0].id)
    assert found_by(service, f" {code[:3].lower()} - {code[3:]}\0") == table.id
    guest_at(service, table)
    rematch = service.rematch(table.id, host)
    service.delete(table.id, host)
    assert (found_by(service, code), code_of(service, rematch)) == (rematch, code)
    service.delete(rematch, host)
    with refused("no_invitation"):
        found_by(service, code)


def test_a_short_code_sleeps_unless_it_is_still_being_shown(service, monkeypatch):
    shown, forgotten = (sit(service, ANA, OPEN)[0].id for _ in range(2))
    kept, lapsed, now = code_of(service, shown), code_of(service, forgotten), time.time()
    monkeypatch.setattr(time, "time", lambda: now + codes.INVITATION_SECONDS * 0.9)
    assert code_of(service, shown) == kept
    monkeypatch.setattr(time, "time", lambda: now + codes.INVITATION_SECONDS * 1.1)
    assert found_by(service, kept) == shown
    with refused("no_invitation"):
        found_by(service, lapsed)
    assert (code_of(service, forgotten), found_by(service, lapsed)) == (lapsed, forgotten)


def test_however_many_ask_at_once_there_is_one_rematch(service, open_service):
    table, host = sit(service, ANA, OPEN)
    table, guest = guest_at(service, table)
    with refused("not_host"):
        service.rematch(table.id, guest)
    with ThreadPoolExecutor(4) as pool:
        (again,) = set(
            pool.map(lambda it: it.rematch(table.id, host), [service, open_service()] * 2)
        )
    assert len(service.summaries(owner_of(service), None, None, 9, 0)) == 2
    assert (service.table(again).seats, service.table(again).host) == (table.seats, table.host)
    service.delete(again, host)
    assert service.table(service.rematch(table.id, host)).seats == table.seats


def test_an_id_that_no_database_could_hold_is_simply_missing(service):
    with refused("no_table"):
        service.table("\0")


def test_a_classrooms_tables_are_listed_apart(service):
    (other, _), (lesson, _) = (
        sit(service),
        service.create("dice", {}, [OPEN] * 2, {"classroom": 1}, ANYONE),
    )
    for classroom, table in ((True, lesson), (False, other)):
        assert [it["id"] for it in service.summaries(owner_of(service), None, classroom, 9, 0)] == [
            table.id
        ]


def test_opening_a_seat_ends_its_token_and_its_code(service):
    table, host = sit(service, OPEN, ANA)
    table, guest = guest_at(service, table)
    code = service.seating.offer(table.id, guest, 0)
    table, _ = guest_at(service, service.seating.reseat(table.id, host, 0, OPEN), "Uncle")
    with refused("bad_token"):
        guest.admitted(table)
    with refused("bad_code"):
        service.seating.claim(table.id, code)


def test_a_code_moves_a_seat_to_another_device_once(service):
    table, host = sit(service)
    code = service.seating.offer(table.id, host, 1)
    seat, token = service.seating.claim(table.id, code)
    table = service.table(table.id)
    assert (seat, service.caller(token).rights(table)) == (1, ((1,), False))
    assert host.rights(table) == ((0,), True)
    with refused("bad_code"):
        service.seating.claim(table.id, code)


def test_only_a_seats_player_or_the_host_may_offer_it(service):
    table, host = sit(service, ANA, OPEN, BOT)
    table, guest = guest_at(service, table)
    with refused("not_your_seat"):
        service.seating.offer(table.id, guest, 0)
    with refused("not_a_person"):
        service.seating.offer(table.id, host, 2)
    with refused("no_seat"):
        service.seating.offer(table.id, host, -1)


def test_a_code_is_good_only_for_what_it_was_made_for(service):
    table, host = sit(service)
    code = service.seating.offer(table.id, host, 0)
    with refused("bad_code"):
        service.owner_key(code)
    with refused("bad_code"):
        service.seating.claim(sit(service)[0].id, code)
    with refused("bad_code"):
        service.seating.claim(table.id, service.owner_code())


def test_codes_expire(service, monkeypatch):
    table, host = sit(service)
    seat_code, owner_code, now = (
        service.seating.offer(table.id, host, 0),
        service.owner_code(),
        time.time(),
    )
    monkeypatch.setattr(time, "time", lambda: now + SEAT_SECONDS + 1)
    with refused("bad_code"):
        service.seating.claim(table.id, seat_code)
    monkeypatch.setattr(time, "time", lambda: now + OWNER_SECONDS + 1)
    with refused("bad_code"):
        service.owner_key(owner_code)


def test_moves_are_taken_back_one_by_one_as_far_as_the_dice(service):
    table, host = resume(service, *TWO_TILES, "buy straw door new", "done")
    assert (table.to_move, table.take_back) == (1, 0)
    for seq in (5, 6, 7):
        table = service.take_back(table.id, host, seq)
    assert (table.seq, table.moves, table.take_back) == (8, 2, None)
    assert service.history.record(table).replay() == table.state
    assert service.take_back(table.id, host, 7) == table
    with refused("no_take_back"):
        service.take_back(table.id, host, 8)


def test_a_move_stays_once_another_player_has_acted(service):
    table, host = resume(service, *TWO_TILES, "buy straw door new", "done")
    assert play(service, table, host, "roll").take_back is None


def test_only_the_mover_takes_a_move_back(service):
    table, host = resume(service, *TWO_TILES, "buy straw door new", "done")
    _, token = service.seating.claim(table.id, service.seating.offer(table.id, host, 1))
    with refused("not_your_seat"):
        service.take_back(table.id, service.caller(token), table.seq + 1)


def test_a_bots_move_is_never_taken_back(service):
    table, _ = resume(service, *TWO_TILES, headers=HEADERS + "bot 1: easy\n")
    assert table.take_back is None


def test_finishing_early_lets_the_leader_win(service):
    house = (*TWO_TILES[:1], "dice door door roof roof window", "stop", "buy straw door new")
    table, host = resume(service, *house, "buy straw roof house 1")
    stopped = service.finish(table.id, host, table.seq)
    expected = {"over": True, "stopped": True, "to_move": None, "winners": [0], "actions": []}
    assert views.position(stopped).items() >= {**expected, "take_back": None}.items()
    assert service.finish(table.id, host, table.seq) == stopped
    with pytest.raises(IllegalMove, match="the game is over"):
        play(service, stopped, host, "roll")
    with refused("already_over"):
        service.finish(table.id, host, stopped.seq)
    with refused("already_over"):
        service.seating.reseat(table.id, host, 0, BOT)


def test_a_branch_plays_on_from_any_move_and_leaves_the_table_alone(service):
    table, host = sit(service, ANA, OPEN)
    table = play_out(service, guest_at(service, table)[0], owner_of(service))
    branch, token = service.branch(table.id, 7, ANYONE)
    assert service.history.record(branch).moves[:7] == service.history.record(table).moves[:7]
    assert service.caller(token).rights(branch) == ((0, 1), True)
    assert host.rights(branch) == ((), False)
    assert (branch.over, service.branch(table.id, 0, ANYONE)[0].moves) == (False, 0)
    assert service.table(table.id) == table
    with refused("no_move"):
        service.branch(table.id, table.moves + 1, ANYONE)


def test_a_person_stands_in_for_a_records_unknown_bot(service):
    table, host = resume(service, headers="game: dice\nbot 1: homemade\n")
    assert (table.seats[0].name, host.rights(table).seats) == ("homemade", (0, 1))


def test_only_the_owner_lists_tables_and_the_last_changed_comes_first(service):
    (first, host), (second, _), (third, _) = sit(service), sit(service), sit(service)
    service.finish(first.id, host, 0)
    owner = owner_of(service)

    def listed(over=None, limit=9, offset=0):
        return [summary["id"] for summary in service.summaries(owner, over, None, limit, offset)]

    assert listed() == [first.id, third.id, second.id]
    assert (listed(over=True), listed(over=False)) == ([first.id], [third.id, second.id])
    assert listed(limit=1, offset=1) == [third.id]
    with refused("bad_token"):
        service.summaries(host, None, None, 9, 0)
