"""A line that could be meant as a header or a move is understood or refused, and never dropped."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import pytest

import threepigs
from tests.games.playouts import random_game
from threepigs import records
from threepigs.games import GAMES
from threepigs.records import BadRecord, Record, Seat

BEGUN = {
    "dice": "top straw door pot",
    "race": "roll\ndie 1\nroll",
    "chase": "pick fast",
    "team": "roll\ndice 1 2\nkeep 1",
}
HOUSE_RULES = {
    "dice": {"awards": True, "empty_stacks": 3, "spinner": {"wood": 5}, "head_start": {"2": 1}},
    "race": {"gentle": True, "players": 3, "track": "MstbwGstbw"},
    "chase": {"action_points": 8, "load": 3, "catch_up": False},
    "team": {"players": 3, "wolf": "hungry"},
}
GREETINGS = (
    "Ana beats the robot",
    "Sunday's game, Ana won 19 points to 18",
    "Look what Ana built!",
    "Ben and the big bad wolf",
    *("The Three Little Pigs", "3 little pigs", "Game two", "Hello everyone,", "Love from Gran"),
    *("Happy New Year!", "At Gran's house", "Played on 3 May", "Sunday 14th March, 10:30"),
    *("Played: 14/3/26", "Winner: Ana", "Player 1 wins!", "Thanks for a lovely afternoon"),
    *("We played 2 games", "Day 2: at the seaside", "Pigs on Sunday", "See you on Oct 3"),
    *("From https://example.org/games?id=3", "Ana (6) against Ben (4)", "Best wishes"),
    *("Thanks!", "We came 2nd"),
)


def refused_line(*lines: str) -> int | None:
    with pytest.raises(BadRecord) as refused:
        records.read("\n".join(lines))
    return refused.value.line


@pytest.mark.parametrize(
    ("name", "slips"),
    [
        ("dice", "awards is true; with awards; Awards!; we use the awrads; prizes: yes"),
        ("dice", "3 players; three players; players should be 3; empty stacks 3; played: 3"),
        ("dice", "bot 2 normal; bot2 easy; the second seat is normal; Ben is a robot; bat 2: easy"),
        ("dice", "name 2 Ben; names Ana and Ben; player 2 Ben; pig 1 Plum; Ana has the pig Plum"),
        ("dice", "spinner straw 1 wood 1; Ben has a head start; stopped early; no flowerpots"),
        ("dice", "position dice turn=2; dice houses.1=sd-sw; Start: dice rolled=door; format 1"),
        ("race", "track M stbw G stbw; a gentle wolf today; for 4 players; gentle - yes"),
        ("chase", "action_points 8; action points is 8; 8 action points; 8 points a turn"),
        ("chase", "actionpoints 8; no catch up; catch-up off; walls to 3; only 2 bricks; lood 3"),
    ],
)
def test_a_header_in_other_words_is_refused_wherever_it_stands(name: str, slips: str) -> None:
    header, moves = f"game: {name}", BEGUN[name]
    for slip in slips.split("; "):
        assert refused_line(slip, header, moves) == 1, slip
        assert refused_line(header, slip, moves) == 2, slip
        assert refused_line(header, moves, slip) == moves.count("\n") + 3, slip


@pytest.mark.parametrize("slip", ["awards is true", "3 players", "with awards", "set players to 3"])
def test_a_header_that_was_given_is_not_quietly_given_again(slip: str) -> None:
    assert refused_line("game: dice", "players: 2", "awards: false", slip) == 4


@pytest.mark.parametrize("line", ["name 1: Ana, name 2: Ben", "bot 2: easy awards: true"])
def test_two_typed_headers_on_one_line_are_refused(line: str) -> None:
    assert refused_line("game: dice", line) == 2


def test_a_saved_name_may_look_like_a_header() -> None:
    record = Record(threepigs.load("dice"), (Seat("Ana, bot 2: easy"), Seat("awards: true")))
    assert records.read(records.write(record)) == record


@pytest.mark.parametrize(
    ("name", "slips"),
    [
        ("dice", "Ana bought a straw roof; then a roof; Ana passes; a wooden one; on house 1"),
        ("race", "Ben threw a 4; Ben gets the sticks; one from 2; Ana spun"),
        ("chase", "Ana is the smart one; Ben goes to c4; Ana chose; Ben built it; two bricks"),
    ],
)
def test_a_last_move_in_other_words_is_refused(name: str, slips: str) -> None:
    for slip in slips.split("; "):
        line = refused_line(f"game: {name}", BEGUN[name], slip, "Love from Gran")
        assert line == BEGUN[name].count("\n") + 3, slip


def test_a_first_move_in_other_words_is_refused_after_a_position() -> None:
    position = "position: dice rolled=door,door,roof,window,roof"
    assert refused_line(position, "Ana kept her doors", "stop") == 2


@pytest.mark.parametrize("name", GAMES)
def test_titles_greetings_and_dates_pass_above_and_below(name: str) -> None:
    header, moves = f"game: {name}", BEGUN[name]
    clean = records.read(f"{header}\n{moves}")
    for note in GREETINGS:
        assert records.read("\n".join([note, header, note, moves, note])) == clean, note


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_and_finished_game_takes_notes_in_the_games_own_words(name: str) -> None:
    game = threepigs.load(name)
    record = Record(game, (Seat(), Seat(bot="easy")), tuple(random_game(game)[1]))
    title = "A gentle game for two players, against the robot"
    ending = "The wolf never got my house of straw!\nThanks,\nGran"
    assert records.read(f"{title}\n{records.write(record)}{ending}") == record


@pytest.mark.parametrize(
    "header", ["dice\nspinner: straw=1 wood=1 brick=4", "race\ntrack: M stbw G stbw ww"]
)
def test_a_value_that_was_wrapped_is_read_whole(header: str) -> None:
    wrapped = "\n".join(header.rsplit(" ", 1))
    assert records.read(f"game: {wrapped}") == records.read(f"game: {header}")


def one_character_slips(line: str, rng: Random) -> Iterator[str]:
    """A character lost, changed, added, or swapped with the next. Digits are left to be digits."""
    for at in (at for at, character in enumerate(line) if not character.isdigit()):
        before, here, after = line[:at], line[at], line[at + 1 :]
        other = rng.choice("abcdefghijklmnopqrstuvwxyz .,;:=-_")
        yield from (before + after, before + other + after, before + other + here + after)
        if not after[:1].isdigit():
            yield before + after[:1] + here + after[1:]


@pytest.mark.parametrize("name", GAMES)
def test_any_slip_of_one_character_reads_the_same_or_is_refused_at_its_line(name: str) -> None:
    game, rng = threepigs.load(name, **HOUSE_RULES[name]), Random(1)
    seats = (Seat("Ana"), *[Seat(bot="easy")] * (game.players - 1))
    moves = random_game(game)[1]
    whole = Record(game, seats, pigs=(4, 3, 2)[: game.players], stopped=True)
    # One record for each kind of move, which ends with the first of that kind.
    lengths = {move.kind: at + 1 for at, move in reversed(list(enumerate(moves)))}
    for length in (0, *lengths.values()):
        record = replace(whole, moves=tuple(moves[:length]))
        lines = records.write(record).splitlines()
        for at in [len(lines) - 1] if length else range(len(lines)):
            # A slip in a name, a level or a track can spell another, as one in a number can.
            is_free_text = lines[at].startswith(("name", "bot", "track"))
            free = lines[at].index(" ", lines[at].index(":")) if is_free_text else len(lines[at])
            for slip in one_character_slips(lines[at][:free], rng):
                typed = [*lines[:at], slip + lines[at][free:], *lines[at + 1 :]]
                try:
                    outcome: object = records.read("\n".join(typed))
                except BadRecord as error:
                    outcome = error.line
                assert outcome in (record, at + 1), typed[at]
