"""What a cluster's workers are asked to do, and how they prove that they will play alike.

A request is a pickle that does its work as it is loaded. So Dask sees only bytes and
`pickle.loads`, its scheduler needs no threepigs, and a worker without it fails plainly.
"""

import pickle
import sys
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from threepigs import bots
from threepigs.bots import own
from threepigs.engine import BadOption
from threepigs.lab.batches import Job
from threepigs.lab.match import Match

_WHAT_DECIDES_A_RESULT = ("engine", "games", "bots", "lab")


class Unfit(Exception):
    """Why a worker cannot play this job, in words that follow its name."""


class _Request(NamedTuple):
    build: str
    job: bytes
    numbers: range | None

    def __reduce__(self) -> tuple[Any, ...]:
        return _answer, tuple(self)


def request(job: Job, numbers: range | None = None) -> bytes:
    """Asks for a pickled `Batch` of those games or, with none, that the worker get ready."""
    return pickle.dumps(_Request(build(), pickle.dumps(job), numbers))


def excuse(error: BaseException) -> str:
    """What an error from getting ready says about the worker, in words that follow its name."""
    if isinstance(error, Unfit):
        return str(error)
    if isinstance(error, ModuleNotFoundError) and error.name == "threepigs":
        return "does not have threepigs installed"
    if isinstance(error, ModuleNotFoundError) and str(error.name).startswith("threepigs."):
        return "has another version of threepigs"
    return f"cannot get ready ({type(error).__name__}: {str(error).strip().rstrip('.')[:200]})"


@cache
def build() -> str:
    """Two checkouts can share a version number, and Pythons differ in how they add up floats."""
    package, digest = Path(__file__).parents[1], sha256()
    files = (it for folder in _WHAT_DECIDES_A_RESULT for it in (package / folder).rglob("[!.]*"))
    for name in sorted(it.relative_to(package).as_posix() for it in files if it.is_file()):
        if "__pycache__" not in name:
            digest.update((package / name).read_bytes().replace(b"\r\n", b"\n"))
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    return f"{version('threepigs')}+{digest.hexdigest()[:8]} on Python {python}"


def _answer(wanted: str, pickled: bytes, numbers: range | None) -> bytes:
    """Other versions call this by name, so its name and first argument must not change."""
    if build() != wanted:
        raise Unfit(f"has threepigs {build()}, not {wanted}")
    job: Job = pickle.loads(pickled)
    if job.kernel_game and not bots.engine(job.kernel_game):
        raise Unfit("does not have wasmtime, which the kernel needs")
    if numbers is not None:
        return pickle.dumps(job.play(numbers))
    job.get_ready(tell=lambda _: None)
    for match in job.matches:
        for maker in match.bots if isinstance(match, Match) else ():
            _try_out(maker)
    return b""


def _try_out(maker: object) -> None:
    """A bot, or a library that it needs, may not be installed here."""
    try:
        if isinstance(maker, own.Maker):
            maker(0)
    except BadOption as error:
        reason = str(error).rstrip(".")
        raise Unfit(reason[:1].lower() + reason[1:]) from None
