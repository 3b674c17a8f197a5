import json

import pytest

import threepigs
from support.manual import DOCS
from support.terminal import run

LINE = "dice houses.1=sd-sw rolled=roof,roof,wolf,door,window"
SUNDAY = DOCS.parent / "examples/sunday.pigs"


def test_a_position_is_ranked_with_or_without_quotes():
    outcome, ranked = run("analyse", LINE), threepigs.analyse(threepigs.position(LINE))
    assert outcome == run("analyse", *LINE.split())
    said = " ".join(outcome.out.split())
    assert all(f'"{it.move}"' in said and it.reason in said for it in ranked)


@pytest.mark.parametrize(
    "text",
    [
        *(LINE, f'"{LINE}"\r\n', f"Dice\n\n```\n{LINE}  # stop?\n```\n", f"> 1. {LINE}"),
        *(LINE.replace(" ", "\n"), LINE.replace(",", ",\n"), LINE.replace("-", "-\n")),
    ],
)
def test_a_file_that_holds_a_position_is_ranked_as_its_line_is(text, tmp_path):
    (tmp_path / "it.txt").write_bytes(text.encode())
    assert run("analyse", tmp_path / "it.txt") == run("analyse", LINE)


def test_a_fault_in_a_files_position_is_given_with_its_line(tmp_path):
    (tmp_path / "it.txt").write_text("# Sunday\ndice houses.1=sr\n")
    assert "line 2: House 1 of seat 1 cannot stand" in run("analyse", tmp_path / "it.txt").err


def test_a_record_is_analysed_at_its_end_or_before_a_move():
    assert "Ana wins!" in run("analyse", SUNDAY).out
    found = json.loads(run("analyse", SUNDAY, "--move", 17, "--rollouts", 9, "--json").out)
    assert (found["to_move"], found["moves"][0]["move"]) == (1, "stop")
    assert found["moves"][0]["rollouts"]["games"] == 9
    assert "Chances of winning: " in run("analyse", found["position"]).out


def test_a_chase_shows_whole_turns():
    wood = "a5,a6,a7,b3,b7,c2,c7,d1,e1,b4,b5,b6,c3,c6,d2,d6,e2,c4,c5,d3,d5"
    said = " ".join(run("analyse", f"chase pig.1=fast pig.2=strong wood={wood}").out.split())
    assert ", then end the turn on " in said


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["dice houses.1=sr"], "cannot stand"),
        (["missing.pigs"], "Cannot read missing.pigs"),
        ([SUNDAY, "--move", 93], "there are 92 moves"),
        (["dice blown=" + "sd," * 1000], "at most 2,000"),
    ],
)
def test_a_mistake_gets_its_reason(words, reason):
    status, out, err = run("analyse", *words)
    assert (status, out, reason in err) == (2, "", True)
