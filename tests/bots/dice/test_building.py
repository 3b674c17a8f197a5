import os
import subprocess
import sys

import pytest

from threepigs.bots.dice import building

WITHOUT_NUMBA = "import sys; sys.modules['numba'] = None\n"


def python(program, **settings):
    command = [sys.executable, "-c", program]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | settings)


def threepigs(*words, first=""):
    return python(f"{first}import sys, threepigs.cli as it; sys.exit(it.main({words}))")


def test_help_imports_nothing_heavy():
    told = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
    imported = set(threepigs("--help", first=told).stderr.split())
    assert "typer" in imported
    assert not {"numba", "numpy"} & imported


def test_a_second_process_reads_the_cache_and_compiles_nothing():
    program = """from threepigs.bots.dice.kernel import entries as it
print(*(len(f.stats.cache_misses) for f in vars(it).values() if hasattr(f, "stats")))"""
    assert set(python(program).stdout.split()) == {"0"}


def test_without_numba_the_simulator_still_plays_and_the_expert_is_refused():
    words = ("simulate", "dice", "--games", "2", "--jobs", "1", "--bots")
    played = threepigs(*words, "easy,normal", first=WITHOUT_NUMBA)
    assert (played.returncode, "Python engine" in played.stdout) == (0, True)
    refused = threepigs(*words, "easy,expert", first=WITHOUT_NUMBA)
    assert refused.returncode == 2
    assert "expert needs Numba" in refused.stderr


@pytest.fixture
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("THREEPIGS_CACHE", str(tmp_path))
    return building.folder.__wrapped__


def test_a_change_to_any_file_of_the_kernel_calls_for_a_new_one(folder, monkeypatch, tmp_path):
    sources = tmp_path / "sources"
    (sources / "kernel").mkdir(parents=True)
    for name in ("simple.py", "kernel/rules.py"):
        (sources / name).write_text("")
    monkeypatch.setattr(building, "__file__", str(sources / "building.py"))
    before = folder()
    assert folder() == before
    (sources / "kernel/rules.py").write_text("changed")
    assert folder() != before


def test_a_cache_that_cannot_be_written_gives_way_to_a_temporary_one(folder, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("THREEPIGS_CACHE", str(tmp_path / "file" / "cache"))
    assert folder().is_dir()
