"""Running the file that holds someone's bot."""

import os
import sys
from functools import cache, lru_cache
from hashlib import sha256
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType
from uuid import uuid4

THIS_RUN = uuid4().hex
"""A cluster's worker outlives a command, and must not play what it loaded for the last one."""


@lru_cache(maxsize=16)
def module_of(path: str, source: bytes, run: str) -> ModuleType:
    """Its name is its own, and its folder is searched last, so a `random.py` hides nothing."""
    module = ModuleType(f"threepigs_bot_{sha256(os.fsencode(path) + source).hexdigest()[:12]}")
    module.__file__ = path
    _open_afresh(Path(path).parent, run)
    # Dataclasses and pickle look a class's module up by its name.
    sys.modules[module.__name__] = module
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module


@cache
def _open_afresh(folder: Path, run: str) -> None:
    """Forget, once for each run, the modules that bots have imported from this folder."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    loaded, not_theirs = sys.modules.copy(), _loaded_before(folder)
    theirs = {name for name in loaded.keys() - not_theirs if _is_in(loaded[name], folder / name)}
    for name in loaded:
        if name.partition(".")[0] in theirs:
            sys.modules.pop(name, None)
    invalidate_caches()


@cache
def _loaded_before(folder: Path) -> frozenset[str]:
    """What this process had imported when a bot from this folder first came."""
    return frozenset(sys.modules)


def _is_in(module: object, stem: Path) -> bool:
    spec = getattr(module, "__spec__", None)
    folders = getattr(spec, "submodule_search_locations", None) or ()
    return getattr(spec, "origin", None) == f"{stem}.py" or str(stem) in folders
