"""The coach's page shows what the commands print."""

import re
import shlex
from pathlib import Path

from support.manual import DOCS, example, page
from support.terminal import run

HINT, ANALYSIS, REVIEW = re.findall("```text\n(.*?)```", page("coach.md"), re.DOTALL)


def test_the_hint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    opening = "game: dice\nflowerpots: door=0 window=0\nname 1: Ana\n"
    Path("it.pigs").write_text(f"{opening}roll\ndice door wolf roof door window\n")
    said = run("play", "--resume", "it.pigs", typing=["hint"]).out
    assert " ".join(HINT.split()) in " ".join(said.split())


def test_the_analysis():
    said = run(*shlex.split(example("coach.md", "sh"))[1:]).out
    assert " ".join(ANALYSIS.split()) in " ".join(said.split())


def test_the_review():
    said = " ".join(run("review", DOCS.parent / "examples/sunday.pigs").out.split())
    for part in REVIEW.split("...\n"):
        assert " ".join(part.split()) in said
