from pathlib import Path

import pytest

import threepigs
from threepigs import BadOption, BadRecord, IllegalMove, Record, read_record, write_record

FORMAT_3 = Path(__file__).parents[1] / "records/fixtures/format-3.pigs"
START = threepigs.position("dice awards=true houses.1=sd-sw turn=1 rolled=roof,roof,wolf,door,door")


def test_a_record_is_read_from_a_path_or_its_bytes_or_its_text(tmp_path):
    record = Record(START.game, moves=["stop", "buy straw roof house 1"], start=START)
    text = write_record(record, tmp_path / "it.pigs")
    for source in (tmp_path / "it.pigs", str(tmp_path / "it.pigs"), text, text.encode("utf-16")):
        assert read_record(source) == record
    assert text == FORMAT_3.read_text("utf-8")
    assert read_record(FORMAT_3).replay().scores() == (14, 0)


def test_a_record_that_was_wrapped_quoted_or_coloured_reads_the_same():
    text = FORMAT_3.read_text("utf-8").replace(" rolled=", "\n> rolled=").replace(" turn", "\nturn")
    coloured = text.replace("buy straw", "\x1b[1;32mbuy\x1b[0m straw")
    assert read_record(coloured) == read_record(FORMAT_3)


def test_a_record_from_the_opening_names_no_position():
    game = threepigs.load("race")
    assert "position" not in write_record(Record(game, start=game.start()))


def test_a_position_alone_names_the_game_and_headers_may_add_options():
    record = read_record("Players: 3\nPosition: Dice turn=3\n\nroll\n")
    assert record.start == threepigs.position("dice players=3 turn=3")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("game: race\nposition: dice turn=1\n", "line 2: This is a position of dice, not race."),
        ("players: 3\nposition: dice players=2 turn=1\n", "line 2: .* differ on players"),
        ("game: dice\nposition: dice houses.1=sr\n", "line 2: House 1 of seat 1 cannot stand"),
        ("position: dice turn=1\nstop\n", 'line 2: "stop" cannot be played now'),
        ("\n" * 10_000_001, "at most 10 MB"),
    ],
    ids=range(5),
)
def test_a_bad_record_is_refused_with_its_line(text, reason):
    with pytest.raises(BadRecord, match=reason):
        read_record(text)


def test_what_could_not_be_read_back_is_not_written(tmp_path):
    with pytest.raises(IllegalMove):
        write_record(Record(START.game, moves=["stop"]), tmp_path / "it.pigs")
    assert not list(tmp_path.iterdir())
    with pytest.raises(BadOption, match="a position of its game"):
        Record(threepigs.load("dice"), start=START)
