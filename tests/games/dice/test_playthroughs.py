"""Whole games as this package first played them, to catch any change of rules.

Saved games depend on these rules, so a failure here means fixing the code, not the fixture.
"""

from pathlib import Path

import pytest

from tests.games.reporting import commentary
from threepigs import records

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize("name", ["two-players", "five-with-awards", "house-rules"])
def test_a_recorded_game_goes_as_it_did(name):
    text = (FIXTURES / f"{name}.pigs").read_text(encoding="utf-8")
    assert list(commentary(records.read(text))) == text.partition("\n\n")[2].splitlines()
