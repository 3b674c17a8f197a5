"""python3 dev.py site FOLDER [--serve]"""

import argparse
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from scripts.site import contents, writing

_PORT = 7448


def main() -> None:
    parser = argparse.ArgumentParser("dev.py site", description="Write the app for any file host.")
    parser.add_argument("folder", type=Path, help="new, empty, or holding an earlier site")
    parser.add_argument("--serve", action="store_true", help="then open it on this computer")
    parser.add_argument("--port", type=int, default=_PORT, help="a browser keeps games by address")
    asked = parser.parse_args()
    try:
        writing.check(asked.folder)
        writing.write(contents.gather(), asked.folder)
        print(f"The site is in {asked.folder}.", flush=True)
        if asked.serve:
            _serve(asked.folder, asked.port)
    except (OSError, OverflowError) as error:
        sys.exit(f"dev.py site: {error}")


def _serve(folder: Path, port: int) -> None:
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_port}/"
        print(f"Open {url}. Ctrl-C stops.", flush=True)
        webbrowser.open(url)
        server.serve_forever()


if __name__ == "__main__":
    main()
