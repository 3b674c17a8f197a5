"""Reading a typed line, with editing, history and completion where the system has them."""

import sys
from collections.abc import Sequence
from contextlib import suppress


def read_line(prompt: str, completions: Sequence[str]) -> str:
    """Raises `EOFError` or `KeyboardInterrupt` on a fresh line."""
    # Windows has no readline, and its console edits lines itself.
    if sys.platform != "win32" and sys.stdin.isatty():
        with suppress(ImportError):
            _complete_with(completions)
    try:
        return input(prompt).lstrip("\ufeff").strip()
    except (KeyboardInterrupt, EOFError):
        with suppress(OSError):
            print()
        raise


def _complete_with(lines: Sequence[str]) -> None:
    import readline

    def complete(typed: str, number: int) -> str | None:
        return [*(it for it in lines if it.startswith(typed.lower())), None][number]

    readline.set_completer(complete)
    readline.set_completer_delims("")
    is_libedit = "libedit" in (readline.__doc__ or "")
    readline.parse_and_bind("bind ^I rl_complete" if is_libedit else "tab: complete")
