import json
import re
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from rich.cells import cell_len
from rich.console import Console

import threepigs
from support.manual import DOCS
from support.terminal import run
from tests.games.playouts import label, play_out
from threepigs import bots, coach, records
from threepigs.bots.compiled import Unavailable
from threepigs.cli.terminal.review_text import ReviewText
from threepigs.coach import reviews
from threepigs.library.words import say
from threepigs.records import Record, Seat

FILE = Path("game.pigs")
NAMES = ("[bold]Ana {0}", "小猪小猪小猪小猪小猪小猪", "Cal")
DICE = threepigs.load("dice", players=3, empty_stacks=1)
GAMES = [DICE, threepigs.load("race", players=3), threepigs.load("chase", walls=2, rounds=6)]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@cache
def played(game):
    players = [threepigs.bot(level, seed=1) for level in ("easy", "random", "random")]
    seats = tuple(Seat(name=name) for name in NAMES[: game.players])
    return Record(game, seats, tuple(play_out(game, 1, players)[1]))


def review(record, *flags):
    FILE.write_text(records.write(record), encoding="utf-8")
    return run("review", FILE, *flags)


@pytest.mark.parametrize("game", GAMES, ids=label)
def test_a_review_has_a_graph_for_each_name_and_every_moment_in_words(game):
    record = played(game)
    outcome, found = review(record), coach.review(game.start(), record.moves)
    assert outcome.status == 0
    for name in NAMES[: game.players]:
        assert f"\n{name}\n100% │" in outcome.out
    axes = "".join(re.findall("└(.*)", outcome.out)).replace("─", "")
    assert sorted(axes) == re.findall(r"^(\w)\) Move", outcome.out, re.MULTILINE)
    assert len(axes) == len(found["mistakes"]) + len(found["luck"])
    sentences = " ".join(outcome.out.split())
    for mistake in found["mistakes"]:
        assert f"Move {mistake['index'] + 1}: {NAMES[mistake['seat']]} chose to " in sentences
        assert say(game.name, mistake["reason"], NAMES) in sentences


def test_the_figures_for_luck_and_play_add_up_as_shown():
    rows = re.findall(
        r"(\d+)% +(\S+) +(\S+) +(\S+) +(\d+)%$", review(played(DICE)).out, re.MULTILINE
    )
    assert len(rows) == 3
    for *terms, end in rows:
        assert sum(map(int, terms)) == int(end)


@pytest.mark.parametrize("width", [30, 40, 66, 80])
def test_a_review_fits_the_window_and_loses_no_figures(width):
    record = played(DICE)
    screen = Console(width=width, force_terminal=False)
    with screen.capture() as shown:
        for part in ReviewText(record, coach.review(DICE.start(), record.moves)).parts(
            width, "utf-8"
        ):
            screen.print(part)
    lines = shown.get().splitlines()
    assert [cell_len(line) for line in lines if "└" in line] == [width] * 3
    assert sum("│" in line for line in lines) == 3 * 5
    assert re.search(r"\d%$", next(it for it in reversed(lines) if "%" in it))


def test_json_is_the_coachs_review_with_the_names():
    record = played(DICE)
    expected = {"game": "dice", "names": list(NAMES), **coach.review(DICE.start(), record.moves)}
    assert json.loads(review(record, "--json", "--all").out) == expected
    del expected["choices"]
    assert json.loads(review(record, "--json").out) == expected


def test_a_game_with_no_moves_or_no_choices_says_so():
    assert "nothing to review" in review(Record(DICE, played(DICE).seats)).out
    assert "it was all luck" in review(played(threepigs.load("race"))).out


def test_a_review_that_stops_short_says_so(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_MOVES", 20)
    assert f"the first 20 of {len(played(DICE).moves)} moves" in review(played(DICE)).out


def test_a_broken_record_is_refused_as_replay_refuses_it():
    FILE.write_text("format: 1\ngame: race\n\nroll\nroll\n")
    assert run("review", FILE) == run("replay", FILE)
    assert run("review", FILE).status == 2


def test_a_coach_that_cannot_run_says_why(monkeypatch):
    def chances(state):
        raise Unavailable("The coach needs wasmtime.")

    record = played(GAMES[1])
    monkeypatch.setattr(bots, "chances", chances)
    assert review(record) == (2, "", "The coach needs wasmtime.\n")


def test_a_slow_review_shows_progress_and_stops_when_its_time_is_up(monkeypatch):
    clock = iter(range(10**6))
    slow = SimpleNamespace(monotonic=lambda: next(clock))
    monkeypatch.setattr("threepigs.coach.reviews.time", slow)
    monkeypatch.setattr("threepigs.cli.progress.time", slow)
    shown = run("review", Path(__file__).parents[2] / "games/chase/fixtures/two-players.pigs")
    assert re.search(r"This covers the first 2\d of 1\d\d moves", shown.out)
    assert re.match(r"Reviewing: \d+%\nReviewing", shown.err)


def test_all_lists_every_choice_whatever_the_limit(monkeypatch):
    monkeypatch.setattr(reviews, "MOST_MOVES", 10)
    sunday = DOCS.parent / "examples/sunday.pigs"
    assert "To review them all, add --all." in run("review", sunday).out
    said = run("review", sunday, "--all").out.partition("Every choice")[2].partition("Strokes")[0]
    assert (said.count("Move "), said.count("Better: ")) == (22 + 18, 6 + 7)
