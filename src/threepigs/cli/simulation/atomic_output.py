"""Writing a long output beside its file, which it replaces only when there is a result."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self
from uuid import uuid4

from threepigs.cli.errors import Mistake, cause
from threepigs.cli.saving import put_in_place, unused_path
from threepigs.engine.words import quoted


class Draft:
    """Entering refuses a path that cannot be written. Leaving drops whatever was not kept."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_spoiled = False
        # Through a link, not over it.
        self._target = Path(os.path.realpath(path))
        self._draft: Path | None = None

    def __enter__(self) -> Self:
        # The second is a flag, which took the place of a name that was left out.
        if str(self.path) == "-" or str(self.path).startswith("--"):
            raise Mistake(f"Cannot write to {quoted(str(self.path))}; name a file.")
        with self._explained():
            if self.path.exists() and not self.path.is_file():
                # A pipe or a device has nothing to lose, and must not be replaced.
                self._file = self.path.open("wb")
                return self
            if os.path.lexists(self._target):
                self._target.open("r+b").close()
            self._draft = self._target.with_name(f".threepigs-{uuid4().hex}.part")
            self._file = self._draft.open("xb")
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._file.close()
        if self._draft:
            self._draft.unlink(missing_ok=True)

    def write(self, data: bytes) -> None:
        with self._explained():
            self._file.write(data)
            self._file.flush()

    def keep(self, *, replacing: bool) -> Path:
        """Unless `replacing`, a file that is there stays, and this takes a numbered name."""
        with self._explained():
            if self._draft is None:
                return self.path
            target = self._target if replacing else unused_path(self._target)
            put_in_place(self._file, target)
        return self.path if target == self._target else target

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.is_spoiled = True
            raise Mistake(f"Cannot write {self.path}: {cause(error)}.") from None
