"""The commands on the manual's pages about simulating."""

import re
import shlex
import shutil
import sys
from contextlib import closing
from pathlib import Path

import pytest

from support.terminal import run
from tests.lab.clusters import Loopback

ROOT = Path(__file__).parents[2]
PAGES = "\n".join(
    (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("simulating.md", "strategy.md")
)
COMMAND = r"^threepigs ((?:simulate|compare) .*)$"
SHOWN = dict(re.findall(COMMAND + r"\n```\n\n```(?:text|csv)\n([^`]*)", PAGES, re.MULTILINE))
OTHERS = [it for it in re.findall(COMMAND, PAGES, re.MULTILINE) if it not in SHOWN]


@pytest.fixture(autouse=True)
def _beside_the_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def words_of(text):
    return re.sub(r"[\d.]+ seconds", "", text).split()


def test_the_pages_commands_are_found():
    assert (len(SHOWN), len(OTHERS) > 8) == (3, True)


@pytest.mark.parametrize("command", SHOWN)
def test_a_command_gives_what_is_shown(command):
    status, out, _ = run(*shlex.split(command), "--jobs", 1)
    given = Path("games.csv").read_text() if "--csv" in command else out
    assert status == 0
    assert " ".join(words_of(SHOWN[command])) in " ".join(words_of(given))


@pytest.mark.parametrize("command", [it for it in OTHERS if "--cluster" not in it])
def test_a_command_is_seeded_and_runs(command):
    status, out, _ = run(*shlex.split(command, comments=True), "--games", 2, "--jobs", 1)
    assert status == 0
    assert "seed 1: 2 played" in out


def test_the_kernel_plays_the_same_games_on_a_cluster(tmp_path):
    (command,) = (it for it in OTHERS if "--cluster" in it)
    words = (*shlex.split(command.partition("--cluster")[0]), "--games", 40)
    here = run(*words, "--jobs", 2)
    with closing(Loopback(tmp_path)) as dask:
        dask.worker()
        away = run(*words, "--cluster", dask.address)
    assert "compiled kernel" in here.out
    assert (away.status, words_of(away.out)) == (0, words_of(here.out))
