"""What holds for the encodings together."""

from hashlib import sha256
from pathlib import Path

import gymnasium
import pytest

from threepigs import CHANCE, BadOption, records
from threepigs.adapters import encode, observe, pettingzoo
from threepigs.adapters.actions import numbering
from threepigs.games import GAMES
from threepigs.games.race import RaceGame

RECORDS = Path(__file__).parents[2] / "games"
VERSION_0 = {
    "dice/fixtures/five-with-awards.pigs": "6c43f9acbc4a52cb",
    "dice/fixtures/house-rules.pigs": "9f6e391342df41ef",
    "race/fixtures/four-players.pigs": "225c7c8baebe4894",
    "race/fixtures/house-rules.pigs": "360a93f95dc7f931",
    "chase/fixtures/three-players.pigs": "032cfc14b0742c9a",
    "chase/fixtures/house-rules.pigs": "42b63b39720bad3a",
}
"""Never rewritten: trained models depend on these numbers, so a change needs a new version."""


def fingerprint(path):
    record = records.read((RECORDS / path).read_text(encoding="utf-8"))
    state, digest = record.game.start(), sha256()
    for mover in (CHANCE, 1):
        digest.update(" ".join(map(str, numbering(state.game, mover).moves)).encode())
    for move in record.moves:
        digest.update(str(encode(state, move)).encode())
        state = state.play(move)
        digest.update(observe(state, 1).astype("<f4").tobytes())
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("path", VERSION_0)
def test_version_0_gives_the_numbers_that_it_always_gave(path):
    assert fingerprint(path) == VERSION_0[path]


def test_a_game_without_an_encoding_is_refused(monkeypatch):
    monkeypatch.setitem(GAMES, "snap", type("Snap", (RaceGame,), {"name": "snap"}))
    reason = "snap game has no encoding for learning; it needs threepigs.adapters.encodings.snap"
    with pytest.raises(BadOption, match=reason):
        pettingzoo.env("snap")
    with pytest.raises(BadOption, match=reason):
        gymnasium.make("threepigs.adapters.gymnasium:threepigs/Race-v0", game="snap")
