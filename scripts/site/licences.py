"""The licences of all that the site carries, as one text."""

from importlib.metadata import distribution
from pathlib import Path

from threepigs.server.pages import ASSETS, WEB

CHECKED_FOR = "314.0.8"
"""The Pyodide whose libraries are listed here."""
TEXTS = Path(__file__).with_name("licence_texts")

_INSIDE_PYODIDE = {
    "python": "Python",
    "python-parts": "Other people's code in Python",
    "emscripten": "Emscripten",
    "musl": "musl",
    "llvm": "LLVM's runtime libraries",
    "hacl": "HACL*",
    "bzip2": "bzip2",
    "expat": "Expat",
    "libffi": "libffi",
    "minilz4": "MiniLZ4",
    "mpdecimal": "mpdecimal",
    "pyzstd": "pyzstd",
    "stackframe": "StackFrame and error-stack-parser",
    "uvloop": "uvloop",
    "zlib": "zlib",
    "zstd": "Zstandard",
}
_VOICES = """The voices are synthetic, made with Piper's en_GB-cori-high, en_US-john-medium and
en_US-ljspeech-medium, which Bryce Beattie trained on public-domain LibriVox recordings.
"""
_PYODIDE = f"""This is Pyodide {CHECKED_FOR}. Its source is at https://github.com/pyodide/pyodide

It holds all that follows in this list, and SQLite and liblzma, which are in the public domain.
Python's standard library is here in part, as bytecode. Python's own list of the code that it
includes is at https://docs.python.org/3.14/license.html

"""


def text() -> str:
    """`web/pages/grown-ups/licences.js` shows it, and knows each part by its heading."""
    parts = {
        "Three Little Pigs": _read(Path(__file__).resolve().parents[2] / "LICENSE"),
        "The voices": _VOICES,
        "Fredoka": _read(ASSETS / "fonts" / "OFL.txt"),
        "lit-html": _read(WEB / "vendor" / "lit-html-LICENSE.txt"),
        "Fluent": _read(WEB / "vendor" / "fluent-LICENSE.txt"),
        "Comlink": _read(WEB / "vendor" / "comlink-LICENSE.txt"),
        "Beautiful Soup": _installed("beautifulsoup4"),
        "typing_extensions": _installed("typing_extensions"),
        "Pyodide": _PYODIDE + _read(TEXTS / "pyodide.txt"),
        **{title: _read(TEXTS / f"{name}.txt") for name, title in _INSIDE_PYODIDE.items()},
    }
    return "\n".join(f"#### {title}\n\n{body}" for title, body in parts.items())


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _installed(package: str) -> str:
    if found := distribution(package).read_text("licenses/LICENSE"):
        return found
    raise OSError(f"{package} is installed without its licence.")
