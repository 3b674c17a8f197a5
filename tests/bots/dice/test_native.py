"""The WebAssembly that ships is the kernel's source, and plays as its native code does."""

import hashlib
import os
import sys

import pytest

import threepigs
from scripts import build_kernel
from tests.games.playouts import at_every_size, with_house_rules
from threepigs import bots
from threepigs.bots.dice import native
from threepigs.bots.dice.engine import Kernel
from threepigs.bots.dice.layout import field, generated
from threepigs.bots.dice.pool import SHIPPED

EXPERTS = ["expert", "expert"]
SHORT, MIDDLING, LONG = 100, 5000, 10**6


def test_the_shipped_files_were_built_from_these_sources():
    code = (build_kernel.FOLDER / "kernel.wasm").read_bytes()
    found = build_kernel.sources_digest(), hashlib.sha256(code).hexdigest()
    noted = generated()["sources_sha256"], generated()["wasm_sha256"]
    assert found == noted, "Run python3 dev.py kernel, and commit what it writes."


def _memory(engine, path):
    with engine.pool.borrow() as kernel:
        return kernel.read(field(path))


def test_native_code_is_cached_and_plays_the_same_games_with_the_same_plans(monkeypatch, tmp_path):
    """One test, because compiling is slow."""
    monkeypatch.setenv("THREEPIGS_CACHE", str(tmp_path))
    unused, recent = (tmp_path / f"kernel-{digit * 16}" for digit in "01")
    unused.mkdir(), recent.mkdir(), os.utime(unused, (0, 0))
    shipped, fast = Kernel(), Kernel()
    fast.speed_up(EXPERTS, LONG, print)
    fast.load()
    assert (native.is_cached(), unused.exists(), recent.exists()) == (True, False, True)
    assert any(native.cache_folder().rglob("*.nbc"))
    games = [it for it in (*at_every_size(), *with_house_rules()) if it.name == "dice"]
    for game in [*games, threepigs.load("dice", players=5, awards=True, gentle=True)]:
        for level, count in zip(
            (*bots.NAMED_LEVELS, "level3"), (5000, 1000, 300, 10, 300), strict=True
        ):
            match = game.start(), [[level] * game.players], 1, range(count)
            assert fast.play(*match) == shipped.play(*match), (game, level)
        for path in ("table.throwing", "table.seen", "table.log"):
            assert _memory(fast, path) == _memory(shipped, path), (game, path)


@pytest.mark.parametrize(
    ("games", "is_cached", "is_native", "is_told"),
    [
        (SHORT, True, False, False),
        (MIDDLING, False, False, False),
        (MIDDLING, True, True, False),
        (LONG, False, True, True),
    ],
)
def test_only_a_run_that_repays_the_wait_goes_native(
    monkeypatch, games, is_cached, is_native, is_told
):
    monkeypatch.setattr(native, "is_cached", lambda: is_cached)
    kernel, told = Kernel(), []
    kernel.speed_up(EXPERTS, games, told.append)
    assert (kernel.pool is not SHIPPED, bool(told)) == (is_native, is_told)


def test_without_numba_a_long_run_stays_with_webassembly(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    kernel = Kernel()
    kernel.speed_up(EXPERTS, LONG, pytest.fail)
    assert kernel.pool is SHIPPED


def test_a_change_to_any_file_of_the_kernel_calls_for_a_new_cache(monkeypatch, tmp_path):
    (tmp_path / "kernel").mkdir()
    for name in ("simple.py", "kernel/rules.py"):
        (tmp_path / name).write_text("")
    monkeypatch.setattr(native, "__file__", str(tmp_path / "native.py"))
    before = native.cache_folder()
    assert native.cache_folder() == before
    (tmp_path / "kernel/rules.py").write_text("changed")
    assert native.cache_folder() != before


def test_a_cache_that_cannot_be_written_is_done_without(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("THREEPIGS_CACHE", str(tmp_path / "file" / "cache"))
    monkeypatch.setattr(native.entries, "play", lambda table, brain, batch: None)
    play = native._compiled_play.__wrapped__()
    assert (len(play.signatures), play.stats.cache_path, native.is_cached()) == (1, None, False)
