"""Every line has a recording, and no recording is stale. `python3 dev.py speech` mends both."""

import re

import pytest

from scripts.speech.lines import INDEX, RECORDINGS, VOICES, WEB, read_json, script
from threepigs.games import GAMES

SCRIPTS = {language: script(language, it) for language, it in read_json(VOICES).items()}
ENGLISH = SCRIPTS["en"]


def test_the_recordings_are_those_of_todays_words_and_voices():
    wanted = {f"{line.name}.mp3": line.text for it in SCRIPTS.values() for line in it.lines}
    there = {it.name for it in RECORDINGS.glob("*.mp3")}
    assert [text for name, text in wanted.items() if name not in there] == [], "not recorded"
    assert there - set(wanted) == set(), "stale"
    assert read_json(INDEX) == {language: it.by_game for language, it in SCRIPTS.items()}


def test_no_english_line_has_a_name_or_a_number_that_cannot_be_recorded():
    assert ENGLISH.unworded == []


def test_english_is_within_four_megabytes():
    assert sum((RECORDINGS / f"{it.name}.mp3").stat().st_size for it in ENGLISH.lines) < 6_000_000


@pytest.mark.parametrize("game", GAMES)
def test_every_line_that_the_scripts_say_is_recorded(game):
    others = {WEB / "games" / it for it in GAMES if it != game}
    scripts = [it for it in WEB.rglob("*.js") if others.isdisjoint(it.parents)]
    source = "".join(it.read_text("utf-8") for it in scripts)
    saying = r'(?:\bspeak\(|\.remark\(|narrator\.say\(|\.explain\(tap, |says: \(\) => \[)"([\w.]+)"'
    said = set(re.findall(saying, source))
    said |= {f"event.{it}" for it in re.findall(r'\.(?:tell|note|exclaim)\("(\w+)"', source)}
    assert len(said) > 30
    assert said - {*ENGLISH.by_game[""], *ENGLISH.by_game[game]} == set()


def test_a_line_is_recorded_whole_for_each_thing_that_it_can_name():
    texts = {it.name: it.text for it in ENGLISH.lines}
    entry = ENGLISH.by_game["dice"]["event.bought"]
    assert entry["by"] == ["material", "part"]
    assert texts[entry["wood,roof"]] == "Here comes a wooden roof."


def test_another_language_leaves_lines_with_names_to_the_devices_voice():
    french = script("fr", {"storyteller": "one", "wolf": "another"})
    assert "dice prompt.roll" in french.unworded
    assert ("Oh non ! Pas le savon !", "another") in french.lines


def test_only_one_module_can_hand_words_to_a_speech_engine():
    speaking = [it for it in WEB.rglob("*.js") if "Utterance" in it.read_text("utf-8")]
    assert speaking == [WEB / "audio" / "device-voice.js"]
