import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.terminal import run
from threepigs.decoding import text_of

quick = settings(max_examples=200, derandomize=True, deadline=None, database=None)


@quick
@given(st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=40))
def test_what_we_write_is_never_taken_for_another_encoding(name):
    text = f"game: dice\nname 1: {name}\n"
    assert text_of(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("name", ["Zoë", "ÀÉÎÕÜ", "François œ", "O’Neil"])
def test_a_name_in_the_shortest_of_files_comes_through(encoding, name):
    text = f"game: dice\nname 1: {name}"
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize(("comment", "encoding"), [("小猪です", "shift_jis"), ("Ѓорѓи", "cp1251")])
def test_a_comment_in_any_code_page_spoils_nothing(comment, encoding):
    assert text_of(f"# {comment}\ngame: dice\n".encode(encoding)).endswith("\ngame: dice\n")


@pytest.mark.parametrize(("encoding", "width"), [("cp1252", 1), ("utf-16", 2)])
def test_a_record_may_be_ten_million_bytes_and_is_never_cut_short(tmp_path, encoding, width):
    largest, file = (
        "game: race\n#é".ljust(10_000_000 // width + 1 - width, "x"),
        tmp_path / "long.pigs",
    )
    file.write_text(largest, encoding)
    assert run("replay", file).status == 0
    file.write_text(largest + "x", encoding)
    assert "at most 10 MB" in run("replay", file).err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_an_empty_file_is_called_empty_and_nothing_else(tmp_path, caplog, encoding):
    file = tmp_path / "empty.pigs"
    file.write_bytes("".encode(encoding))
    assert "The record is empty" in run("replay", file).err
    assert caplog.messages == []
