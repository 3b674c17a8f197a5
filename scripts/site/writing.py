"""Laying the site out, in folders that are named for their content."""

import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from scripts.site.contents import Contents, Files
from threepigs.server.rules_page import PICTURES

_OUR_FOLDER = re.compile(rf"({'|'.join(Contents._fields)})-[0-9a-f]{{12}}")
_NOTICE = {"browser-check.js": "text/javascript", "icons/icon.svg": "image/svg+xml"}
_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'"


def check(folder: Path) -> None:
    names = [it.name for it in folder.glob("[!.]*")]
    if folder.is_file() or (names and not any(map(_OUR_FOLDER.fullmatch, names))):
        raise OSError(f"{folder} holds something else; name a new or empty folder.")


def write(contents: Contents, folder: Path) -> None:
    """Replaces an earlier site there, and leaves any other file alone."""
    pictures, pyodide = _name("pictures", contents.pictures), _name("pyodide", contents.pyodide)
    files = {
        name: data.replace(PICTURES.encode(), pictures.encode()) if "/rules." in name else data
        for name, data in contents.app.items()
    }
    app, speech = _name("app", files), _name("speech", contents.speech)
    index, manifest, worker = (
        files.pop(name).decode()
        for name in ("index.html", "app.webmanifest", "local/service-worker.js")
    )
    head = (
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />\n'
        f'    <meta name="speech" content="{speech}/" />\n'
        f'    <meta name="pyodide" content="{pyodide}/" />\n    <title>'
    )
    index = index.replace("/static/app.webmanifest", "app.webmanifest").replace("<title>", head)
    index = index.replace("/static/", f"{app}/")
    manifest = manifest.replace("/static/", f"{app}/").replace('"/"', '"./"')
    folders = {app: files, pyodide: contents.pyodide, pictures: contents.pictures}
    folders[speech] = contents.speech
    pages = {
        "index.html": ("text/html", index),
        "app.webmanifest": ("application/manifest+json", manifest),
    }
    # With the caches cleared and no network, these are all that is left to say so.
    kept = pages | {f"{app}/{name}": (kind, files[name].decode()) for name, kind in _NOTICE.items()}
    digests = {name: _digests(it) for name, it in folders.items()}
    before, between, after = worker.split("({})")
    worker = f"{before}{json.dumps(digests)}{between}{json.dumps(kept)}{after}"

    site = {f"{name}/{path}": data for name, it in folders.items() for path, data in it.items()}
    site |= {name: text.encode() for name, (_, text) in pages.items()}
    # It goes last, so that a browser hears of a version only once all of it is there.
    site["service-worker.js"] = worker.encode()
    for path, data in site.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    for old in folder.iterdir():
        if _OUR_FOLDER.fullmatch(old.name) and old.name not in folders:
            shutil.rmtree(old)


def _digests(files: Files) -> dict[str, str]:
    return {path: f"sha256-{b64encode(sha256(it).digest()).decode()}" for path, it in files.items()}


def _name(kind: str, files: Files) -> str:
    return f"{kind}-{sha256(json.dumps(_digests(files)).encode()).hexdigest()[:12]}"
