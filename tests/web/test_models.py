"""The pages' models, each tested by a `*.test.js` under Node's own runner."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FILES = sorted(it.relative_to(HERE).as_posix() for it in HERE.rglob("*.test.js"))


@pytest.mark.skipif(not shutil.which("node"), reason="THE MODELS ARE NOT TESTED: install Node.js.")
@pytest.mark.parametrize("name", FILES)
def test_in_node(name):
    done = subprocess.run(
        ["node", "--test", "--test-reporter=spec", HERE / name],
        env={**os.environ, "THREEPIGS_PYTHON": sys.executable},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
