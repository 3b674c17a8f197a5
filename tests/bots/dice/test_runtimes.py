import os
import subprocess
import sys

import pytest

TELL_IMPORTS = "import atexit; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n"
SIMULATE = ("simulate", "dice", "--games", "2", "--jobs", "1", "--bots")


def python(program, *folders):
    path = os.pathsep.join([*map(str, folders), *sys.path])
    command = [sys.executable, "-c", f"import sys\n{program}"]
    settings = os.environ | {"PYTHONPATH": path}
    return subprocess.run(command, capture_output=True, text=True, env=settings)


def command(*words):
    return f"import threepigs.cli; sys.exit(threepigs.cli.main({words}))"


@pytest.mark.parametrize(
    ("program", "wanted"),
    [
        (command("--help"), set()),
        ("import threepigs.bots.dice", set()),
        ("import threepigs as it; it.bots.chances(it.load('dice').start())", {"wasmtime"}),
        (command(*SIMULATE, "easy,expert"), {"wasmtime", "numpy"}),
    ],
    ids=["help", "import", "chances", "a short simulation"],
)
def test_nothing_heavy_is_imported_that_is_not_needed(program, wanted):
    done = python(TELL_IMPORTS + program)
    assert done.returncode == 0
    assert {"numba", "numpy", "wasmtime"} & set(done.stderr.split()) == wanted


@pytest.mark.parametrize("error", ["ModuleNotFoundError", "OSError", "RuntimeError"])
def test_without_wasmtime_only_the_expert_and_the_chances_are_refused(tmp_path, error):
    (tmp_path / "wasmtime.py").write_text(f"raise {error}('no luck')")
    program = f"""
import threepigs.cli
print([threepigs.cli.main([*{SIMULATE}, it]) for it in ("easy,normal", "easy,expert")])
threepigs.bots.chances(threepigs.load("dice").start())
"""
    done = python(program, tmp_path)
    assert "Python engine" in done.stdout
    assert done.stdout.endswith("[0, 2]\n")
    assert "expert needs wasmtime" in done.stderr
    assert done.stderr.endswith("coach need wasmtime, which cannot be loaded (no luck).\n")
