"""Finding a bot by its name, and making it."""

import inspect
import os
import re
from abc import ABC, abstractmethod
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from threepigs import bots, records
from threepigs.bots.own import files
from threepigs.bots.own.causes import FAULTS, LONGEST_CAUSE, cause
from threepigs.engine import BadOption
from threepigs.engine.words import listed, printable, quoted, suggestion
from threepigs.records.seats import LONGEST_NAME

GROUP = "threepigs.bots"
SEEDS = 2**32
"""A bot's seed is less than this, which is all that NumPy's older generator takes."""

_INSTALLED_NAME = re.compile(rf"[a-z0-9_.-]{{1,{LONGEST_NAME}}}(?<!\.py)")
_LARGEST_FILE = 10_000_000


@dataclass(frozen=True)
class Maker(ABC):
    name: str
    """What to type to get this bot again. Only a built-in bot's is in `bots.LEVELS`."""

    @property
    def seat(self) -> records.Seat:
        """How a record shows this bot."""
        return records.Seat(bot=self.name)

    @property
    def file(self) -> Path | None:
        """The user's file that holds this bot, if there is one."""
        return None

    @abstractmethod
    def __call__(self, seed: int) -> bots.Bot: ...


class _Level(Maker):
    def __call__(self, seed: int) -> bots.Bot:
        return bots.bot(self.name, seed)


@dataclass(frozen=True)
class _Given(Maker):
    bot: bots.Bot

    def __call__(self, seed: int) -> bots.Bot:
        return self.bot


class _Unusable(Exception):
    """Why a bot cannot be loaded, in words that end a sentence."""


class _Own(Maker):
    def __call__(self, seed: int) -> bots.Bot:
        try:
            return _make(self._load(), seed % SEEDS)
        except _Unusable as reason:
            raise _refusal(self.name, str(reason)) from None
        except FAULTS as error:
            raise _refusal(self.name, f"it raised {cause(error)}.") from error

    @abstractmethod
    def _load(self) -> Any: ...


@dataclass(frozen=True)
class _Installed(_Own):
    targets: tuple[str, ...]

    def _load(self) -> Any:
        from importlib.metadata import EntryPoint

        if len(self.targets) > 1:
            raise _Unusable(f"{listed(map(quoted, self.targets))} both claim that name.")
        if not EntryPoint.pattern.match(self.targets[0]):
            raise _Unusable(f"its entry point, {quoted(self.targets[0])}, is not MODULE:NAME.")
        return EntryPoint(self.name, self.targets[0], GROUP).load()


@dataclass(frozen=True)
class _InFile(_Own):
    path: str
    attribute: str
    source: bytes = field(repr=False)
    """Carried along, so that all workers play one version even if the file is edited or absent."""
    run: str = field(default=files.THIS_RUN, repr=False)

    @property
    def seat(self) -> records.Seat:
        label = re.sub(r"[^A-Za-z0-9_.:-]", "_", f"{Path(self.path).name}:{self.attribute}")
        return records.Seat(self.attribute[:LONGEST_NAME], label[-LONGEST_NAME:])

    @property
    def file(self) -> Path:
        return Path(self.path)

    def _load(self) -> Any:
        inside = vars(files.module_of(self.path, self.source, self.run))
        if self.attribute in inside:
            return inside[self.attribute]
        able = [name for name, it in inside.items() if inspect.isclass(it) and _can_choose(it)]
        hint = suggestion(self.attribute, able) if able else "write a class with a choose method."
        raise _Unusable(f"the file has no {quoted(self.attribute)}; {hint}")


def maker_of(bot: object, game: str) -> Maker:
    if isinstance(bot, str | Maker):
        return find(bot, game) if isinstance(bot, str) else bot
    return _Given(f"<{type(bot).__name__[: LONGEST_NAME - 2]}>", bots.checked(bot))


def installed() -> dict[str, Maker]:
    """Names are in lower case. One that is a level, or that a record cannot hold, is left out."""
    from importlib.metadata import entry_points

    targets: dict[str, set[str]] = {}
    for point in entry_points(group=GROUP):
        if _INSTALLED_NAME.fullmatch(name := point.name.lower()) and name not in bots.LEVELS:
            targets.setdefault(name, set()).add(point.value)
    return {name: _Installed(name, tuple(sorted(targets[name]))) for name in sorted(targets)}


def find(text: str, game: str) -> Maker:
    # "bot:" is how a seat is given to one, and does no harm anywhere else.
    text = re.sub(r"(?i)^bot:", "", text.strip()).strip()
    name = text.lower()
    if name in bots.LEVELS:
        bots.check_level(game, name)
        return _Level(name)
    if name.endswith(".py") or any(mark in name for mark in ":/\\"):
        maker: Maker = _in_file(text)
    elif name in (known := installed()):
        maker = known[name]
    else:
        hint = suggestion(name, [*bots.in_short(bots.levels(game)), *known, "FILE.py:NAME"])
        raise BadOption(f"There is no bot called {quoted(text)}; {hint}")
    maker(0)
    return maker


def _in_file(text: str) -> _InFile:
    # The last colon, since a Windows path has one of its own.
    file, _, attribute = map(str.strip, text.rpartition(":"))
    if not (file.lower().endswith(".py") and attribute.isidentifier()):
        raise _refusal(text, "name a Python file and a class in it, as in mybot.py:Clever.")
    try:
        # No shell expands the ~ in "bot:~/mybot.py". Path.expanduser fails on an unknown user.
        path = Path(os.path.expanduser(file)).absolute()  # noqa: PTH111
        if path.exists() and not path.is_file():
            raise _refusal(text, "that is not an ordinary file.")
        with path.open("rb") as opened:
            source = opened.read(_LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise _refusal(text, f"{reason[:1].lower()}{reason[1:]}.") from None
    if len(source) > _LARGEST_FILE:
        raise _refusal(text, "its file is larger than 10 MB.")
    if source.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise _refusal(text, "its file is in UTF-16, which Python cannot run; save it as UTF-8.")
    return _InFile(text, str(path), attribute, source)


def _make(factory: Any, seed: int) -> bots.Bot:
    if not callable(factory) or (_can_choose(factory) and not inspect.isclass(factory)):
        raise _Unusable("name a class, or a function that makes a new bot for each game.")
    signature = inspect.signature(factory)
    arguments = {"seed": seed} if "seed" in signature.parameters else {}
    try:
        signature.bind(**arguments)
    except TypeError:
        raise _Unusable("it must be a class that needs no argument but seed.") from None
    bot: bots.Bot = factory(**arguments)
    if not _can_choose(bot):
        raise _Unusable("it has no choose(state) method.")
    return bot


def _can_choose(thing: object) -> bool:
    return callable(getattr(thing, "choose", None))


def _refusal(name: str, reason: str) -> BadOption:
    # The end of a long path says more than its start.
    shown = name if len(name) <= LONGEST_CAUSE else f"...{name[-LONGEST_CAUSE:]}"
    return BadOption(printable(f'Cannot load the bot "{shown}": {reason}'))
