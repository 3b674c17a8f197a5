"""The WebAssembly that ships is the kernel's source, and plays as its native code does."""

import hashlib
import os
import subprocess
import sys

import pytest

import threepigs
from scripts import build_kernel
from tests.games.playouts import at_every_size, with_house_rules
from threepigs import bots
from threepigs.bots.dice.engine import Kernel
from threepigs.bots.dice.layout import field, generated
from threepigs.bots.dice.pool import SHIPPED

EXPERTS = ["expert", "expert"]
SHORT, LONG = 100, 10**6


def test_the_shipped_files_were_built_from_these_sources():
    code = (build_kernel.FOLDER / "kernel.wasm").read_bytes()
    found = build_kernel.sources_digest(), hashlib.sha256(code).hexdigest()
    noted = generated()["sources_sha256"], generated()["wasm_sha256"]
    assert found == noted, "Run python3 dev.py kernel, and commit what it writes."


def _memory(engine, path):
    with engine.pool.borrow() as kernel:
        return kernel.read(field(path))


def test_native_code_plays_the_same_games_with_the_same_plans():
    """One test, because compiling is slow."""
    shipped, fast = Kernel(), Kernel()
    fast.speed_up(EXPERTS, LONG, print)
    games = [it for it in (*at_every_size(), *with_house_rules()) if it.name == "dice"]
    for game in [*games, threepigs.load("dice", players=5, awards=True, gentle=True)]:
        for level, count in zip(
            (*bots.NAMED_LEVELS, "level3"), (5000, 1000, 300, 10, 300), strict=True
        ):
            match = game.start(), [[level] * game.players], 1, range(count)
            assert fast.play(*match) == shipped.play(*match), (game, level)
        for path in ("table.throwing", "table.seen", "table.log"):
            assert _memory(fast, path) == _memory(shipped, path), (game, path)


def test_only_a_run_that_repays_the_wait_goes_native():
    kernel, told = Kernel(), []
    kernel.speed_up(EXPERTS, SHORT, told.append)
    assert (kernel.pool, told) == (SHIPPED, [])
    kernel.speed_up(EXPERTS, LONG, told.append)
    assert (kernel.pool is SHIPPED, len(told)) == (False, 1)


def test_without_numba_a_long_run_stays_with_webassembly(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    kernel = Kernel()
    kernel.speed_up(EXPERTS, LONG, pytest.fail)
    assert kernel.pool is SHIPPED


def test_what_is_compiled_is_kept_until_any_file_of_the_kernel_changes(tmp_path):
    (tmp_path / "kernel").mkdir()
    (tmp_path / "simple.py").touch()
    rules = tmp_path / "kernel" / "rules.py"
    program = f"""
import sys, numpy, rules
from threepigs.bots.dice import native
native.__file__ = {str(tmp_path / "native.py")!r}
entry, answer = native.cached(rules.count), numpy.zeros(1, int)
entry(answer)
print(answer[0], len(entry.stats.cache_hits))
"""

    def run(number):
        rules.write_text(f"def count(answer):\n    answer[0] = {number}\n")
        settings = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "-B", "-c", program]
        return subprocess.check_output(command, cwd=rules.parent, env=settings, text=True).split()

    assert [run(1), run(1), run(2)] == [["1", "0"], ["1", "1"], ["2", "0"]]
