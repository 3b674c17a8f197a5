import csv
import io

import pytest

from tests.lab.test_summary import OUTRIGHT, TIED
from threepigs.lab.played import Games
from threepigs.lab.sheet import rows


def test_a_row_says_who_sat_where_and_how_it_ended():
    assert rows(Games.of([OUTRIGHT, TIED]), range(2), ["normal", "easy"]) == (
        b"game,bot_1,bot_2,pig_1,pig_2,score_1,score_2,won_1,won_2,moves,turns\n"
        b"1,normal,easy,fast,smart,9,-2,1,0,30,4\n"
        b"2,easy,normal,fast,strong,5,5,1,1,50,9\n"
    )


def test_later_rows_have_no_headings_and_numbers_of_any_length_are_whole():
    games = [OUTRIGHT._replace(pigs=(), scores=(0, -105), moves=moves) for moves in (7, 1000)]
    assert rows(Games.of(games), range(10**12 - 2, 10**12), ["a", "b"]) == (
        b"999999999999,a,b,0,-105,1,0,7,4\n1000000000000,a,b,0,-105,1,0,1000,4\n"
    )


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        (" @home", "' @home"),
        ("-a.py:B", "'-a.py:B"),
        ('say "oink", twice', 'say "oink", twice'),
        ("two\nlines\0", r"two\nlines\x00"),
        ("cochon rusé", "cochon rusé"),
    ],
)
def test_a_bots_name_stays_one_cell_of_text(name, cell):
    data = rows(Games.of([OUTRIGHT]), range(1), [name, "easy"])
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert (row["game"], row["bot_1"], row["bot_2"]) == ("1", cell, "easy")
    assert data.startswith(b"game") == name.isascii()
