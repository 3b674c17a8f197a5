"""Runs under Pyodide, and writes as bytecode our modules and as much of the library as they use."""

import ast
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_SOURCES, _LIBRARIES = Path("/sources"), Path("/libraries")
_PACKAGES = "api bots coach decoding engine games library local records tables __init__"
_LEFT_OUT = (
    *("tables/sql/", "tables/workers/", "bots/own/", "dice/kernel/", "dice/native.py"),
    "library/catalogue.py",
)
_ENCODINGS = "ascii cp437 cp1252 latin_1 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 unicode_escape"
_IMPORTED_LATE = (
    *("traceback", "linecache", "tokenize", "_strptime", "ast", "difflib", "threading"),
    *("importlib.readers", "importlib.resources._adapters", "heapq", "copyreg", "warnings"),
    "bs4",
    *(f"encodings.{name}" for name in _ENCODINGS.split()),
    *("encodings.utf_32_be", "encodings.utf_32_le"),
)
"""The library imports these only when it needs them."""
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
"""The rest of a `.pyc` header, which says not to look for the source."""


def main() -> None:
    ours = dict(_our_files())
    # Beautiful Soup would use these if it found them, and only its decoder is wanted.
    absent: dict[str, Any] = dict.fromkeys(("soupsieve", "charset_normalizer", "chardet"))
    sys.modules.update(absent)
    for name in ours:
        if name.startswith("threepigs") and name.endswith(".py"):
            import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
    for name in _IMPORTED_LATE:
        import_module(name)
    with ZipFile(next(it for it in sys.path if it.endswith(".zip"))) as library:
        used = {it: library.read(it) for it in library.namelist() if _is_imported(it)}
    _write("/out/stdlib.zip", used)
    is_wanted = {it: it.startswith("threepigs") or _is_imported(it) for it in ours}
    _write("/out/ours.zip", {it: data for it, data in ours.items() if is_wanted[it]})


def _our_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted((_SOURCES / "threepigs").rglob("[!.]*.*")):
        name = path.relative_to(_SOURCES).as_posix()
        is_wanted = name.split("/")[1].removesuffix(".py") in _PACKAGES.split()
        if is_wanted and not any(it in name for it in (*_LEFT_OUT, "__pycache__")):
            yield name, path.read_bytes()
    for path in sorted([*_LIBRARIES.glob("bs4/**/*.py"), _LIBRARIES / "typing_extensions.py"]):
        yield path.relative_to(_LIBRARIES).as_posix(), path.read_bytes()


def _is_imported(name: str) -> bool:
    module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    return name.endswith(".py") and (module in sys.modules or "pyodide" in module)


def _without_docstrings(source: bytes) -> ast.Module:
    """`optimize=2` would drop the assertions with them."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return tree


def _write(path: str, files: dict[str, bytes]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            if name.endswith(".py"):
                # Only Pyodide reads its own docstrings, and only our code needs its assertions.
                level = 0 if name.startswith(("threepigs", "pyodide", "_pyodide")) else 2
                source = _without_docstrings(data) if name.startswith("threepigs") else data
                code = compile(source, name, "exec", dont_inherit=True, optimize=level)
                name, data = f"{name}c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, compresslevel=9)
