"""The core runs where there are no libraries, threads or processes."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

import threepigs
from threepigs import records
from threepigs.games import GAMES

HERE = Path(__file__).parent


@pytest.mark.skipif(
    not (shutil.which("node") and (HERE.parents[1] / "node_modules" / "pyodide").exists()),
    reason="PYODIDE IS NOT TESTED: install Node.js, and run npm ci.",
)
def test_each_game_is_played_against_the_expert_hinted_and_reviewed_under_pyodide():
    command = ["node", HERE / "pyodide.js", Path(threepigs.__file__).parents[1], HERE]
    done = subprocess.run(command, capture_output=True, text=True, timeout=200, check=False)
    assert done.returncode == 0, done.stderr[-3000:]
    found = json.loads(done.stdout)
    assert (found["platform"], list(found["games"])) == ("emscripten", list(GAMES))
    for played in found["games"].values():
        table, record = played["table"], records.read(played["record"])
        assert record.seats[1].bot == "expert"
        assert list(record.replay().winners()) == table["winners"] != []
        assert played["hint"]["move"] in played["hinted_among"]
        assert played["review"]["over"]
        assert len(played["review"]["chances"]) == table["moves"] + 1
