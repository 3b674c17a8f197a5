"""What goes into the site."""

import asyncio
import json
import subprocess
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any, NamedTuple

from scripts.site import licences
from threepigs import bots, rulebook
from threepigs.api import Context, games
from threepigs.games import GAMES
from threepigs.server.json_text import written
from threepigs.server.pages import ASSETS, WEB
from threepigs.server.site import ServerSite
from threepigs.tables.storage.history import inline

PYODIDE = Path(__file__).resolve().parents[2] / "node_modules" / "pyodide"
_LEFT_OUT = (".ts", ".txt")
"""Types, and licences, which are all in `LICENSES.txt`."""

Files = dict[str, bytes]


class Contents(NamedTuple):
    """Four folders, which change at different rates."""

    app: Files
    pyodide: Files
    pictures: Files
    speech: Files


def gather() -> Contents:
    if any(map(bots.lacks_engine, GAMES)):
        raise OSError("The site can only be built where wasmtime runs.")
    stdlib, ours = _precompiled()
    app = {**static_files(), **asyncio.run(_answers()), "threepigs.zip": ours}
    pyodide = {
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": _lock_without_packages(),
        "python_stdlib.zip": stdlib,
    }
    app["LICENSES.txt"] = licences.text().encode()
    speech = _files_in(WEB / "speech")
    for name in speech:
        del app[f"speech/{name}"]
    return Contents(app, pyodide, _files_in(rulebook.folder() / "pictures"), speech)


def static_files() -> Files:
    """What a server has under `/static/`."""
    return _files_in(WEB) | _files_in(ASSETS)


def _files_in(folder: Path) -> Files:
    # Hosts hide a name that begins with a dot, and the app could then never be stored whole.
    paths = (
        it for it in sorted(folder.rglob("[!.]*")) if it.is_file() and it.suffix not in _LEFT_OUT
    )
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in paths}


async def _answers() -> Files:
    """Those that never change, so that the first page, lessons and rules need no Python."""
    service: Any = SimpleNamespace(installed_bots=(), offload=inline)
    on = Context(service, ServerSite(None))
    offered = await games.list_games(on)
    found: dict[str, Any] = {"games": offered}
    for name in (game["name"] for game in offered):
        found[f"games/{name}/rules"] = await games.get_rules(on, name)
        found[f"games/{name}/lesson"] = await games.get_lesson(on, name)
    return {f"answers/{path}.json": written(answer) for path, answer in found.items()}


def _precompiled() -> tuple[bytes, bytes]:
    """Pyodide's own Python has to do this, since bytecode differs between versions."""
    sources = WEB.parents[1], sysconfig.get_path("purelib")
    with TemporaryDirectory() as folder:
        script = Path(__file__).with_name("precompile.js")
        subprocess.run(["node", script, script.parent, *sources, folder], check=True)
        return Path(folder, "stdlib.zip").read_bytes(), Path(folder, "ours.zip").read_bytes()


def _lock_without_packages() -> bytes:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return json.dumps({**lock, "packages": {}}).encode()
