import codecs
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import threepigs
from threepigs import records
from threepigs.decoding import text_of
from threepigs.records import BadName, BadRecord, Record, Seat

KEPT = (Path(__file__).parent / "fixtures" / "format-1.pigs").read_text(encoding="utf-8")
quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def test_a_record_of_format_1_reads_for_good():
    record = records.read(KEPT)
    assert record.game == threepigs.load(
        "dice", awards=True, empty_stacks=1, flowerpots={"door": 1, "window": 0, "roof": 0}
    )
    assert record.seats == (Seat(name="Zoë #1"), Seat(bot="normal"))
    # Each has a straw door under a straw roof, and Zoë's has the only flowerpot.
    assert (record.replay().scores(), record.replay().winners()) == ((7, 4), (0,))


def test_writing_puts_down_every_option_and_seat():
    uncommented = KEPT.partition("\n")[2].replace("  # and the roof goes straight on it", "")
    assert records.write(records.read(KEPT)) == uncommented.replace("format: 1", "format: 3")
    assert records.has_comments(KEPT)
    assert not records.has_comments(uncommented)


SAVED_AS = {
    "crlf": KEPT.replace("\n", "\r\n").encode(),
    "cr": KEPT.replace("\n", "\r").encode(),
    "no last line end": KEPT.rstrip().encode(),
    "utf-8 with a mark": KEPT.encode("utf-8-sig"),
    "utf-16": KEPT.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + KEPT.encode("utf-16-be"),
    "utf-32": KEPT.encode("utf-32"),
    "ansi": KEPT.encode("cp1252"),
    "capitals": KEPT.upper().replace("ZOË", "Zoë").encode(),
    "spaces and tabs": KEPT.replace(" ", " \t ").replace("\n", " \n\n  ").encode(),
    "no-break spaces": KEPT.replace(" ", "\xa0").encode(),
    "no format": KEPT.replace("format: 1\n", "").encode(),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_how_a_record_was_typed_or_saved_makes_no_difference(way):
    assert records.read(text_of(SAVED_AS[way])) == records.read(KEPT)


def test_utf_16_with_no_mark_is_refused_with_what_to_do():
    with pytest.raises(BadRecord, match="save one as UTF-8"):
        records.read(text_of(KEPT.encode("utf-16-le")))


def test_a_missing_option_takes_its_default():
    assert records.read("game: dice") == Record(threepigs.load("dice"), (Seat(), Seat()))


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("", 1, "is empty"),
        ("players: 2", 1, 'without a "game: NAME"'),
        ("# hello\nroll\ngame: dice", 2, '"roll" comes too soon'),
        ("game: chess", 1, 'no game called "chess"'),
        ("colour: pink\nformat: 4", 2, "install a newer version"),
        ("format: one\ngame: dice", 1, "format must be a whole number"),
        ("game: dice\nplayer: 3", 2, 'did you mean "players"'),
        ("game: dice\nplayers: 9", 2, "from 2 to 5, not 9"),
        ("game: dice\nplayers: 2\nPlayers: 3", 3, "already given on line 2"),
        ("game: dice\nname 3: Cal", 2, "is for no seat"),
        ("game: dice\nname 1: \x1b[2J", 2, "control character"),
        ("game: dice\nname 1: " + "a" * 41, 2, "longer than 40"),
        ("game: dice\ntop straw door pot\nawards: true", 3, "headers come before"),
        (KEPT.replace("straw door new  #", "brick door new #"), 21, "needs 4 doors"),
        (KEPT + "\nroll", 42, "the game is over"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_an_error_names_the_line_and_the_reason(text, line, reason):
    with pytest.raises(BadRecord, match=reason) as refused:
        records.read(text.replace("\n", "\r\n"))
    assert str(refused.value).startswith(f"line {line}: ")


@quick
@given(st.text(max_size=30))
def test_any_name_that_is_accepted_reads_back_as_it_was(typed):
    try:
        name = records.tidy_name(typed)
    except BadName:
        assume(False)
    record = Record(threepigs.load("dice"), (Seat(name), Seat(name, "easy")))
    assert records.read(text_of(records.write(record).encode())) == record


@quick
@given(st.integers(0, len(KEPT)), st.integers(0, 30), st.binary(max_size=8))
def test_a_damaged_record_is_read_or_refused_in_one_safe_line(start, cut, junk):
    data = KEPT.encode()
    text = text_of(data[:start] + junk + data[start + cut :])
    try:
        message = str(records.read(text).replay().scores())
    except BadRecord as error:
        message = str(error)
    assert message.isprintable()


def test_a_record_of_format_2_reads_for_good():
    text = (Path(__file__).parent / "fixtures" / "format-2.pigs").read_text(encoding="utf-8")
    record = records.read(text)
    assert (record.pigs, record.stopped, record.replay().leaders()) == ((1, 0), True, (1,))
    assert record.stand_ins == {0: "person", 4: "normal", 5: "normal"}
    assert records.read(records.write(record)) == record
