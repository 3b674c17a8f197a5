"""Bots as their authors would supply them: in a file, or installed."""

from pathlib import Path
from textwrap import dedent

FIRST = """
class Clever:
    def choose(self, state):
        return state.actions()[0]
"""


def write(folder, source=FIRST, name="mybot.py"):
    """Gives what to type for the file's `Clever`."""
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(dedent(source), encoding="utf-8")
    return f"{path}:Clever"


def install(folder, monkeypatch, points, package="bots"):
    """Lay out a package's entry points as pip does. Its modules go in the same folder."""
    info = Path(folder, f"{package}-1.dist-info")
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
    lines = [f"{name} = {target}" for name, target in points.items()]
    (info / "entry_points.txt").write_text("\n".join(["[threepigs.bots]", *lines]))
    monkeypatch.syspath_prepend(folder)
