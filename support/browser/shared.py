"""What browser tests share of a server: its worker processes, and its pages in one script.

Those are what is slow. The rest starts in a tenth of a second, so each test has its own database
and seed, and nothing to clear up after another.
"""

import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from threepigs.server import pages
from threepigs.tables.workers import bot_pool, coach_queue
from threepigs.tables.workers.process import Priority, Worker

ESBUILD = Path(__file__).parents[2] / "node_modules" / "esbuild"
# At their usual low priority they would wait behind every other test.
_EQUAL = Priority(0, "NORMAL_PRIORITY_CLASS")


def bundled_pages(folder):
    """A copy of `web/` that loads in a few requests. Without Node.js, `web/` itself."""
    if not (shutil.which("node") and ESBUILD.exists()):
        return pages.WEB
    shutil.copytree(pages.WEB, folder, dirs_exist_ok=True)
    subprocess.run(["node", Path(__file__).with_name("bundle.js"), folder.resolve()], check=True)
    return folder


class Workers:
    """Stands where a server has a `Worker`, and lends it a real one for each piece of work."""

    def __init__(self):
        self._idle = []

    async def run(self, *work, **settings):
        worker = self._idle.pop() if self._idle else Worker(_EQUAL)
        try:
            answer = await worker.run(*work, **settings)
        except BaseException:
            # It may still be thinking for a test that is over.
            worker.close()
            raise
        self._idle.append(worker)
        return answer

    def close(self):
        """They outlive the server that asks this."""

    def end(self):
        while self._idle:
            self._idle.pop().close()


@contextmanager
def sharing(workers, web):
    """For servers that are started within."""
    with (
        patch.object(pages, "WEB", web),
        patch.object(bot_pool, "Worker", lambda *_: workers),
        patch.object(coach_queue, "Worker", lambda *_: workers),
    ):
        yield
