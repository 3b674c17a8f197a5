"""Records as people type, paste and mail them."""

from random import Random

import pytest

from threepigs import records
from threepigs.decoding import text_of
from threepigs.records import BadRecord

HEADERS = ["game: dice", "players: 2", "flowerpots: door=0 window=0 roof=0", "name 1: Ana"]
MOVES = ["roll", "dice door door roof window roof", "reroll 4", "dice door door roof door roof"]
MOVES += ["stop", "buy straw door new", "buy straw roof house 1"]
CLEAN = records.read("\n".join(HEADERS + MOVES))


@pytest.mark.parametrize(
    "form",
    [
        *("{n}. {}", "{n}) {}", "({n}) {}", "{n}.{}", "{n}\t{}", "{n}: {}", "b) {}", "- [x] {}"),
        *("- {}", "* {}", "• {}", "– {}", "> {}", ">> > {n}. {}", "| {} |", "`{}`", "**{}**"),
        *("_{}_", '"{}"', "“{}”", "[14:02] {}", "[14/03/2026, 14:02:59] {}", "\u200e{}", "🐷 {}"),
    ],
)
def test_marks_round_every_line_make_no_difference(form):
    lines = [form.format(line, n=n) for n, line in enumerate(HEADERS + MOVES, start=8)]
    assert records.read("\n".join(lines)) == CLEAN


@pytest.mark.parametrize("between", [", ", " - ", "; ", " | ", "\t", ": ", " → ", "/", "_"])
@pytest.mark.parametrize("after", [".", "!", ",", " \\"])
def test_marks_between_a_moves_words_make_no_difference(between, after):
    moves = [between.join(move.capitalize().split()) + after for move in MOVES]
    assert records.read("\n".join(HEADERS + moves)) == CLEAN


@pytest.mark.parametrize(
    "note",
    [
        *("Rainy Saturday, game two", "14 March 2026", "2026-03-14", "Ana wins, 5 to 0!", "---"),
        *("date: 14 March 2026", "Result: not done yet", "**Title:** Dice at 14:30", "```"),
        *("Where: at Gran's house", "Sent from my iPhone", "Score: 5-0", "Ana v Ben"),
    ],
)
@pytest.mark.parametrize("place", [0, 2, 4, 99])
def test_a_title_a_date_or_a_result_makes_no_difference(note, place):
    lines = HEADERS + MOVES
    lines.insert(place, note)
    assert records.read("\n".join(lines)) == CLEAN
    assert records.has_comments("\n".join(lines)) == (note not in ("---", "```"))


def test_a_mails_heading_and_a_title_that_names_the_game_are_notes():
    top = ["From: Gran", "Subject: Re: dice", "On Monday, Ana wrote:", "Dice with Gran", "```text"]
    assert records.read("\n".join(top + HEADERS + MOVES)) == CLEAN


@pytest.mark.parametrize("name", ["*Ana*", "Ana.", "(Ana)", "12:30", "- Ana -", "Ana by easy"])
def test_a_name_keeps_its_own_marks(name):
    assert records.read(f"game: dice\nname 1: {name}").seats[0].name == name


@pytest.mark.parametrize(
    "slip",
    [
        *("gentel: true", "wolves: 3", "gentle true", "gentle = true", "nmae 2: Ben Smith"),
        *("players: -3", "empty_stacks: 1.5", "pig 1: Percy", "rol", "oink", "3", "Ana: roll"),
        *("then Ben rolls", "purchase straw door new", "by straw door new", "reroll 1-3"),
    ],
)
@pytest.mark.parametrize("place", [4, 6, 11])
def test_a_slip_is_an_error_that_names_its_line(slip, place):
    lines = HEADERS + MOVES
    lines.insert(place, slip)
    with pytest.raises(BadRecord) as refused:
        records.read("\n".join(lines))
    assert refused.value.line == place + 1


def test_no_move_with_a_letter_wrong_is_skipped_even_as_the_last_line():
    for count, move in enumerate(MOVES):
        for at in (at for at, letter in enumerate(move) if letter.isalpha()):
            for slip in (move[:at] + move[at + 1 :], f"{move[:at]}q{move[at + 1 :]}"):
                with pytest.raises(BadRecord):
                    records.read("\n".join([*HEADERS, *MOVES[:count], slip]))


def test_anything_between_two_moves_must_be_a_move():
    with pytest.raises(BadRecord, match=r'line 6: .* put "#" before it'):
        records.read("\n".join([*HEADERS, MOVES[0], "fly far away", MOVES[1]]))


@pytest.mark.parametrize("seed", range(10))
def test_a_binary_file_gets_one_sentence(seed):
    with pytest.raises(BadRecord, match=r"^This is not a text file, so it cannot be a record;"):
        records.read(text_of(Random(seed).randbytes(2000)))


def test_a_game_past_a_limit_is_refused_before_it_is_played():
    with pytest.raises(BadRecord, match="at most 3 moves"):
        records.read("game: dice" + "\nstop" * 4, most_moves=3)
