import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.server import live
from benchmarks.server.servers import Server, storage


@pytest.mark.skipif(sys.platform != "linux", reason="The benchmark reads /proc.")
def test_the_live_benchmark_times_every_move_that_was_due():
    with storage(False) as (folder, url, _), Server(folder, url) as server:
        work = asyncio.wait_for(live.measure(server, tables=3, period=0, moves=60), 60)
        # Browser tests leave an event loop running on the main thread.
        with ThreadPoolExecutor(1) as thread:
            result = thread.submit(asyncio.run, work).result()
    assert len(result.milliseconds) == 180
    assert result.new_games > 0
    # All were due at once, so each must count the wait for those before it.
    assert result.milliseconds[:60] == sorted(result.milliseconds[:60])
