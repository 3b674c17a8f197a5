"""Running another commit's own benchmark, so that its figures come from the same run as ours."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]


@contextmanager
def checked_out(commit: str) -> Iterator[Callable[..., None]]:
    """Gives what runs one of that commit's modules, with this environment's libraries."""
    with TemporaryDirectory() as folder:
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
        subprocess.run(["git", "-C", folder, "checkout", "--quiet", commit], check=True)
        Path(folder, "node_modules").symlink_to(ROOT / "node_modules")

        def run(module: str, *arguments: str) -> None:
            environment = {**os.environ, "PYTHONPATH": str(Path(folder, "src"))}
            command = [sys.executable, "-m", module, *arguments]
            subprocess.run(command, cwd=folder, env=environment, check=True)

        yield run
