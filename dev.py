"""Run or test threepigs from a checkout, setting up `.venv` from the lock file first.

python3 dev.py run [ARGUMENTS]    the `threepigs` command
python3 dev.py test [ARGUMENTS]   pytest, browser tests included
python3 dev.py site FOLDER        write the app for a file host (needs Node.js); --serve opens it
python3 dev.py lint               the linters and type checkers (needs Node.js)
python3 dev.py vendor             copy the pages' libraries from npm into web/vendor again
python3 dev.py kernel             build the dice kernel's WebAssembly again (needs wasm-ld)
python3 dev.py speech [ARGUMENTS] record the lines that have changed, with Piper
python3 dev.py pictures           retake the manual's screenshots
python3 dev.py benchmark NAME     one of the programs in benchmarks/
python3 dev.py train GAME         learn a game's weights again, and overwrite them
python3 dev.py lock [ARGUMENTS]   rewrite requirements.lock; --upgrade takes newer versions
"""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
LOCK = "requirements.lock"
USUAL_TESTS = ("--numprocesses=auto", "--dist=worksteal")
SPEECH_TOOLS = ("piper-tts==1.8.0", "huggingface-hub", "soundfile>=0.13")
PGX = "pgx==2.6.0"
VENDOR = "src/threepigs/web/vendor"
MINIFIED = {"fluent": "@fluent/bundle", "comlink": "comlink"}


def call(*command: str | Path) -> None:
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def hand_over(*command: str | Path) -> None:
    """Become the command, so that Ctrl-C and other signals are its own to handle."""
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], [str(word) for word in command])


def uv(*arguments: str | Path) -> None:
    if not shutil.which("python", path=BIN):
        print("Setting up .venv ...", file=sys.stderr)
        venv.create(VENV, with_pip=not shutil.which("uv"), symlinks=os.name != "nt")
    found = shutil.which("uv", path=BIN) or shutil.which("uv")
    if not found:
        call(BIN / "python", "-m", "ensurepip")
        call(BIN / "python", "-m", "pip", "install", "--quiet", "uv")
    call(found or BIN / "uv", "--quiet", *arguments)


def install(*groups: str) -> None:
    """Install the locked versions, unless this was done since they last changed."""
    wanted = b"".join((ROOT / name).read_bytes() for name in (LOCK, "pyproject.toml"))
    digest = hashlib.sha256(wanted + bytes(ROOT)).hexdigest()
    stamp = VENV / "-".join(("installed", *groups))
    if not stamp.exists() or stamp.read_text() != digest:
        extra = [f"--group={group}" for group in groups]
        uv("pip", "install", "--python", VENV, "--constraints", LOCK, "--editable", ".", *extra)
        stamp.write_text(digest)


def npm_path() -> str:
    return shutil.which("npm") or sys.exit("This needs Node.js, and npm is missing.")


def npm(*arguments: str) -> None:
    call(npm_path(), "--silent", *arguments)


def install_for_node() -> None:
    """As `install`, for what `package-lock.json` lists."""
    digest = hashlib.sha256((ROOT / "package-lock.json").read_bytes()).hexdigest()
    stamp = ROOT / "node_modules" / ".installed"
    if not stamp.exists() or stamp.read_text() != digest:
        npm("ci", "--include=dev")
        stamp.write_text(digest)


def vendored() -> dict[str, bytes]:
    """These are published as commented source. Fluent's would add 14 kB to a first visit."""
    found = {"lit-html.js": (ROOT / "node_modules/lit-html/lit-html.js").read_bytes()}
    for name, package in MINIFIED.items():
        banner = f"--banner:js=/* {package}, minified. See {name}-LICENSE.txt. */"
        command = [npm_path(), "--silent", "run", "minified", "--", package, banner]
        found[f"{name}.js"] = subprocess.check_output(command, cwd=ROOT)
    return found


def lint() -> None:
    install("test", "lint")
    call(BIN / "ruff", "check")
    call(BIN / "ruff", "format", "--check")
    call(BIN / "mypy")
    call(BIN / "lint-imports")
    install_for_node()
    npm("run", "lint")
    for name, original in vendored().items():
        if (ROOT / VENDOR / name).read_bytes() != original:
            sys.exit(f"{VENDOR}/{name} differs from its package; run python3 dev.py vendor.")


def main(task: str = "", *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whatever Python the user has)
        sys.exit("threepigs needs Python 3.11 or later.")
    if task == "run":
        install()
        hand_over(BIN / "threepigs", *arguments)
    elif task == "test":
        install("test")
        if shutil.which("npm"):
            install_for_node()
        # Tests start many processes, and each would otherwise compile all that it imports.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.chdir(ROOT)
        hand_over(BIN / "python", "-m", "pytest", *(arguments or USUAL_TESTS))
    elif task == "site":
        install()
        install_for_node()
        os.environ["PYTHONPATH"] = str(ROOT)
        hand_over(BIN / "python", "-m", "scripts.site", *arguments)
    elif task == "kernel":
        install("test")
        call(BIN / "python", "-m", "scripts.build_kernel")
    elif task == "speech":
        # Piper is under the GPL, so it stays out of `.venv` and of all that is shipped.
        tools = ("--with-editable=.", *(f"--with={it}" for it in SPEECH_TOOLS))
        uv("run", "--no-project", "--isolated", *tools, "-m", "scripts.speech", *arguments)
    elif task == "pictures":
        install("test")
        call(BIN / "python", "-m", "scripts.pictures")
    elif task == "benchmark" and arguments:
        install("test")
        os.chdir(ROOT)
        module = ("-m", f"benchmarks.{arguments[0]}", *arguments[1:])
        if arguments[0] != "bots":
            hand_over(BIN / "python", *module)
        # pgx installs a package called `tests`, which would hide ours, so it stays out of `.venv`.
        uv("run", "--no-project", "--python", BIN / "python", f"--with={PGX}", *module)
    elif task == "train" and arguments:
        install("test")
        os.chdir(ROOT)
        # The matrices are small, and one thread adds them up in the same order every time.
        os.environ["OPENBLAS_NUM_THREADS"] = "1"
        hand_over(BIN / "python", "-m", f"scripts.train.{arguments[0]}", *arguments[1:])
    elif task == "lint":
        lint()
    elif task == "vendor":
        install_for_node()
        for name, original in vendored().items():
            (ROOT / VENDOR / name).write_bytes(original)
    elif task == "lock":
        # Unlike uv.lock, this form holds no addresses, so it works with any package index.
        form = ("--universal", "--generate-hashes", "--python-version=3.11", "--no-header")
        wanted = ("pyproject.toml", "--all-extras", "--group=test", "--group=lint")
        uv("pip", "compile", *wanted, *form, "--output-file", LOCK, *arguments)
    else:
        sys.exit(__doc__)


if __name__ == "__main__":
    main(*sys.argv[1:])
