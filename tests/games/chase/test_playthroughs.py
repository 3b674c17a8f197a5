"""Saved games depend on these rules, so a failure here means fixing the code, not the fixture."""

from pathlib import Path

import pytest

from tests.games.reporting import commentary
from threepigs import records


@pytest.mark.parametrize("name", ["two-players", "three-players", "house-rules"])
def test_a_recorded_chase_goes_as_it_did(name):
    text = (Path(__file__).parent / "fixtures" / f"{name}.pigs").read_text(encoding="utf-8")
    assert list(commentary(records.read(text))) == text.partition("\n\n")[2].splitlines()
