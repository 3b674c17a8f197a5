"""Who may do what at a table."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.tables import (
    ANA,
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
from threepigs.tables import views
from threepigs.tables.chairs import Wish
from threepigs.tables.codes import OWNER_SECONDS, SEAT_SECONDS
from threepigs.tables.errors import Refused
from threepigs.tables.invitations import INVITATION_SECONDS
from threepigs.tables.schema import metadata


def refused(code):
    return pytest.raises(Refused, check=lambda refusal: refusal.code == code)


def owner_of(hall):
    return hall.caller(hall.owner_key(hall.owner_code()))


def guest_at(hall, table, name="Gran"):
    _, token = hall.join(table.id, name, None)
    return hall.table(table.id), hall.caller(token)


def test_seats_without_a_pig_get_the_lowest_that_are_free(hall):
    table, _ = sit(hall, ANA, Wish(pig=0), BOT, Wish(open=True, pig=2))
    assert [chair.pig for chair in table.chairs] == [1, 0, 3, 2]


def test_seats_that_make_no_sense_are_refused(hall):
    with refused("same_pig"):
        sit(hall, Wish(pig=1), Wish(pig=1))
    with refused("open_and_taken"):
        sit(hall, ANA, Wish("Ben", open=True))
    with refused("seat_count"):
        hall.create("dice", {"players": 3}, [ANA, BEN], {})
    with pytest.raises(BadOption, match="clever"):
        sit(hall, ANA, Wish(bot="clever"))
    with pytest.raises(BadName):
        sit(hall, ANA, Wish(" "))
    assert hall.summaries(owner_of(hall), None, 10, 0) == []


def test_a_move_brings_the_chance_that_it_sets_off(hall):
    table, host = sit(hall)
    rolled = play(hall, table, host, "roll")
    assert [move.kind for move in hall.history.record(rolled).moves] == ["roll", "dice"]


def test_the_same_move_at_the_same_seq_changes_nothing(hall):
    table, host = sit(hall)
    rolled = play(hall, table, host, "roll")
    assert hall.move(table.id, host, table.seq, " ROLL ") == rolled


@pytest.mark.parametrize(("seq", "move"), [(0, "stop"), (0, "oink"), (1, "roll"), (99, "stop")])
def test_any_other_move_at_another_seq_is_stale(hall, seq, move):
    table, host = sit(hall)
    play(hall, table, host, "roll")
    with refused("stale"):
        hall.move(table.id, host, seq, move)


def test_another_seat_cannot_pass_a_move_off_as_a_repeat(hall):
    table, host = sit(hall, ANA, OPEN)
    table, guest = guest_at(hall, table)
    play(hall, table, host, "roll")
    with refused("stale"):
        hall.move(table.id, guest, table.seq, "roll")


def test_nobody_can_choose_the_dice(hall):
    table, host = sit(hall)
    with pytest.raises(IllegalMove):
        play(hall, table, host, "dice door door door door door")


def test_nobody_moves_until_every_seat_is_taken(hall):
    table, host = sit(hall, ANA, OPEN)
    assert views.position(table)["actions"] == []
    with refused("waiting"):
        play(hall, table, host, "roll")
    assert sit(hall, BOT, OPEN)[0].due_bot is None


def test_a_token_plays_only_its_own_seats(hall):
    table, host = sit(hall, OPEN, ANA, BOT)
    table, guest = guest_at(hall, table)
    assert host.rights(table) == ((1,), True)
    assert guest.rights(table) == ((0,), False)
    assert owner_of(hall).rights(table) == ((0, 1), True)
    with refused("not_your_turn"):
        play(hall, table, host, "roll")
    with refused("bad_token"):
        play(hall, table, sit(hall)[1], "roll")
    with refused("no_token"):
        play(hall, table, hall.caller(None), "roll")


def test_only_the_host_finishes_reseats_and_deletes(hall):
    table, host = sit(hall, ANA, OPEN)
    table, guest = guest_at(hall, table)
    with refused("not_host"):
        hall.finish(table.id, guest, table.seq)
    with refused("not_host"):
        hall.reseat(table.id, guest, 0, BOT)
    with refused("not_host"):
        hall.delete(table.id, guest)
    hall.delete(table.id, host)
    with refused("no_table"):
        hall.table(table.id)


def test_a_newcomer_gets_the_pig_they_ask_for_unless_someone_has_it(hall):
    table, _ = sit(hall, ANA, OPEN, OPEN)
    with refused("pig_taken"):
        hall.join(table.id, "Gran", 0)
    assert hall.join(table.id, "Gran", 2)[0] == 2
    assert hall.join(table.id, None, 4)[0] == 1
    assert [chair.pig for chair in hall.table(table.id).chairs] == [0, 4, 2]
    with refused("table_full"):
        hall.join(table.id, "Late", None)


def test_a_seat_lent_to_a_bot_goes_back_to_the_same_device(hall):
    table, host = sit(hall, OPEN, ANA)
    table, guest = guest_at(hall, table)
    lent = hall.reseat(table.id, host, 0, BOT)
    assert (lent.due_bot, guest.admitted(lent).seats) == ("random", ())
    assert hall.reseat(table.id, host, 0, BOT) == lent
    assert (lent.chairs[0].lent, guest.sits_at(lent)) == (True, (0,))
    hall.reseat(table.id, host, 0, Wish(bot="easy"))
    back = hall.reseat(table.id, host, 0, Wish())
    assert (back.chairs, guest.admitted(back).seats) == (table.chairs, (0,))


def test_a_lent_seat_goes_to_a_new_device_and_back_to_the_old(hall):
    table, old = hall.create("dice", {}, [ANA, BEN], {})
    host = hall.caller(old)
    hall.reseat(table.id, host, 1, BOT)
    _, token = hall.claim_seat(table.id, hall.offer_seat(table.id, host, 1))
    assert hall.caller(token).rights(hall.table(table.id)).seats == (1,)
    assert hall.claim_seat(table.id, hall.offer_seat(table.id, host, 1), old) == (1, old)
    table = hall.table(table.id)
    assert (host.rights(table).seats, table.chairs[1].name) == ((0, 1), "Ben")
    assert not hall.caller(token).is_known(table)


def test_a_newcomer_cannot_choose_their_own_token(hall):
    table, _ = sit(hall, ANA, OPEN)
    assert hall.join(table.id, None, None, "oink")[1] != "oink"
    assert not hall.caller("oink").is_known(hall.table(table.id))


def test_a_short_code_forgives_case_and_spaces_and_works_while_a_seat_is_open(hall, open_hall):
    table, _ = sit(hall, ANA, OPEN)
    code = hall.invitation(table.id)
    assert open_hall().invitation(table.id) == code != hall.invitation(sit(hall, ANA, OPEN)[0].id)
    assert hall.invited_to(f" {code[:3].lower()} - {code[3:]}\0") == table.id
    guest_at(hall, table)
    assert hall.invitation(table.id) is None
    with refused("no_invitation"):
        hall.invited_to(code)


def test_a_short_code_lapses_unless_it_is_still_being_shown(hall, monkeypatch):
    shown, forgotten = (sit(hall, ANA, OPEN)[0].id for _ in range(2))
    kept, lapsed, now = hall.invitation(shown), hall.invitation(forgotten), time.time()
    monkeypatch.setattr(time, "time", lambda: now + INVITATION_SECONDS * 0.9)
    assert hall.invitation(shown) == kept
    monkeypatch.setattr(time, "time", lambda: now + INVITATION_SECONDS * 1.1)
    assert hall.invited_to(kept) == shown
    with refused("no_invitation"):
        hall.invited_to(lapsed)
    assert hall.invited_to(hall.invitation(forgotten)) == forgotten


def test_however_many_ask_at_once_there_is_one_rematch(hall, open_hall):
    table, host = sit(hall, ANA, OPEN)
    table, guest = guest_at(hall, table)
    with refused("not_host"):
        hall.rematch(table.id, guest)
    with ThreadPoolExecutor(4) as pool:
        (again,) = set(pool.map(lambda it: it.rematch(table.id, host), [hall, open_hall()] * 2))
    assert len(hall.summaries(owner_of(hall), None, 9, 0)) == 2
    assert (hall.table(again).chairs, hall.table(again).host) == (table.chairs, table.host)
    hall.delete(again, host)
    assert hall.table(hall.rematch(table.id, host)).chairs == table.chairs


def test_an_id_that_no_database_could_hold_is_simply_missing(hall):
    with refused("no_table"):
        hall.table("\0")


def test_a_classrooms_tables_are_listed_apart(hall):
    (other, _), (lesson, _) = sit(hall), hall.create("dice", {}, [OPEN] * 2, {"classroom": 1})
    for classroom, table in ((True, lesson), (False, other)):
        assert [it["id"] for it in hall.summaries(owner_of(hall), None, 9, 0, classroom)] == [
            table.id
        ]


def test_opening_a_seat_ends_its_token_and_its_code(hall):
    table, host = sit(hall, OPEN, ANA)
    table, guest = guest_at(hall, table)
    code = hall.offer_seat(table.id, guest, 0)
    table, _ = guest_at(hall, hall.reseat(table.id, host, 0, OPEN), "Uncle")
    with refused("bad_token"):
        guest.admitted(table)
    with refused("bad_code"):
        hall.claim_seat(table.id, code)


def test_a_code_moves_a_seat_to_another_device_once(hall):
    table, host = sit(hall)
    code = hall.offer_seat(table.id, host, 1)
    seat, token = hall.claim_seat(table.id, code)
    table = hall.table(table.id)
    assert (seat, hall.caller(token).rights(table)) == (1, ((1,), False))
    assert host.rights(table) == ((0,), True)
    with refused("bad_code"):
        hall.claim_seat(table.id, code)


def test_only_a_seats_player_or_the_host_may_offer_it(hall):
    table, host = sit(hall, ANA, OPEN, BOT)
    table, guest = guest_at(hall, table)
    with refused("not_your_seat"):
        hall.offer_seat(table.id, guest, 0)
    with refused("not_a_person"):
        hall.offer_seat(table.id, host, 2)
    with refused("no_seat"):
        hall.offer_seat(table.id, host, -1)


def test_a_code_is_good_only_for_what_it_was_made_for(hall):
    table, host = sit(hall)
    code = hall.offer_seat(table.id, host, 0)
    with refused("bad_code"):
        hall.owner_key(code)
    with refused("bad_code"):
        hall.claim_seat(sit(hall)[0].id, code)
    with refused("bad_code"):
        hall.claim_seat(table.id, hall.owner_code())


def test_codes_expire(hall, monkeypatch):
    table, host = sit(hall)
    seat_code, owner_code, now = hall.offer_seat(table.id, host, 0), hall.owner_code(), time.time()
    monkeypatch.setattr(time, "time", lambda: now + SEAT_SECONDS + 1)
    with refused("bad_code"):
        hall.claim_seat(table.id, seat_code)
    monkeypatch.setattr(time, "time", lambda: now + OWNER_SECONDS + 1)
    with refused("bad_code"):
        hall.owner_key(owner_code)


def test_no_token_or_code_is_stored(hall):
    table, token = hall.create("dice", {}, [ANA, OPEN], {})
    secrets = [
        token,
        hall.join(table.id, "Gran", None)[1],
        hall.offer_seat(table.id, hall.caller(token), 0),
        hall.owner_code(),
        hall.owner_key(hall.owner_code()),
    ]
    with hall.database.reading() as connection:
        stored = str([connection.execute(it.select()).all() for it in metadata.sorted_tables])
    assert table.id in stored
    assert [secret for secret in secrets if secret in stored] == []


def test_moves_are_taken_back_one_by_one_as_far_as_the_dice(hall):
    table, host = resume(hall, *TWO_TILES, "buy straw door new", "done")
    assert (table.to_move, table.take_back) == (1, 0)
    for seq in (5, 6, 7):
        table = hall.take_back(table.id, host, seq)
    assert (table.seq, table.moves, table.take_back) == (8, 2, None)
    assert hall.history.record(table).replay() == table.state
    assert hall.take_back(table.id, host, 7) == table
    with refused("no_take_back"):
        hall.take_back(table.id, host, 8)


def test_a_move_stays_once_another_player_has_acted(hall):
    table, host = resume(hall, *TWO_TILES, "buy straw door new", "done")
    assert play(hall, table, host, "roll").take_back is None


def test_only_the_mover_takes_a_move_back(hall):
    table, host = resume(hall, *TWO_TILES, "buy straw door new", "done")
    _, token = hall.claim_seat(table.id, hall.offer_seat(table.id, host, 1))
    with refused("not_your_seat"):
        hall.take_back(table.id, hall.caller(token), table.seq + 1)


def test_a_bots_move_is_never_taken_back(hall):
    table, _ = resume(hall, *TWO_TILES, headers=HEADERS + "bot 1: easy\n")
    assert table.take_back is None


def test_finishing_early_lets_the_leader_win(hall):
    house = (*TWO_TILES[:1], "dice door door roof roof window", "stop", "buy straw door new")
    table, host = resume(hall, *house, "buy straw roof house 1")
    stopped = hall.finish(table.id, host, table.seq)
    expected = {"over": True, "stopped": True, "to_move": None, "winners": [0], "actions": []}
    assert views.position(stopped).items() >= {**expected, "take_back": None}.items()
    assert hall.finish(table.id, host, table.seq) == stopped
    with pytest.raises(IllegalMove, match="the game is over"):
        play(hall, stopped, host, "roll")
    with refused("already_over"):
        hall.finish(table.id, host, stopped.seq)
    with refused("already_over"):
        hall.reseat(table.id, host, 0, BOT)


def test_a_branch_plays_on_from_any_move_and_leaves_the_table_alone(hall):
    table, host = sit(hall, ANA, OPEN)
    table = play_out(hall, guest_at(hall, table)[0], owner_of(hall))
    branch, token = hall.branch(table.id, 7)
    assert hall.history.record(branch).moves[:7] == hall.history.record(table).moves[:7]
    assert hall.caller(token).rights(branch) == ((0, 1), True)
    assert host.rights(branch) == ((), False)
    assert (branch.over, hall.branch(table.id, 0)[0].moves) == (False, 0)
    assert hall.table(table.id) == table
    with refused("no_move"):
        hall.branch(table.id, table.moves + 1)


def test_a_person_stands_in_for_a_records_unknown_bot(hall):
    table, host = resume(hall, headers="game: dice\nbot 1: homemade\n")
    assert (table.chairs[0].name, host.rights(table).seats) == ("homemade", (0, 1))


def test_only_the_owner_lists_tables_and_the_last_changed_comes_first(hall):
    (first, host), (second, _), (third, _) = sit(hall), sit(hall), sit(hall)
    hall.finish(first.id, host, 0)
    owner = owner_of(hall)

    def listed(over=None, limit=9, offset=0):
        return [summary["id"] for summary in hall.summaries(owner, over, limit, offset)]

    assert listed() == [first.id, third.id, second.id]
    assert (listed(over=True), listed(over=False)) == ([first.id], [third.id, second.id])
    assert listed(limit=1, offset=1) == [third.id]
    with refused("bad_token"):
        hall.summaries(host, None, 9, 0)
