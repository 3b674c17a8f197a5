import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from support.tables import resume
from threepigs.server.feed import Feed
from threepigs.tables.company import Reaction
from threepigs.tables.hall import Hall


async def beside_a_stuck_client(hall):
    table, host = resume(hall, "roll", "dice door door window window roof")
    heard, unstuck = {"slow": asyncio.Queue(), "quick": asyncio.Queue()}, asyncio.Event()

    async def send_slowly(text):
        await heard["slow"].put(text)
        await unstuck.wait()

    async def hear(client, count):
        messages = []
        while len(messages) < count:
            message = json.loads(await heard[client].get())
            messages += [message["table"]["seq"]] if "table" in message else []
        return messages

    slow, quick = (Feed(hall, table.id, host, None) for _ in range(2))
    tasks = [
        asyncio.create_task(it) for it in (slow.run(send_slowly), quick.run(heard["quick"].put))
    ]
    assert await hear("slow", 1) == await hear("quick", 1) == [2]
    for seq in range(2, 122, 2):
        await asyncio.to_thread(hall.move, table.id, host, seq, "stop")
        await asyncio.to_thread(hall.take_back, table.id, host, seq + 1)
        quick.react(Reaction(0, "wow"))
        assert await hear("quick", 2) == [seq + 1, seq + 2]
    assert len(slow._steps) + len(slow._asides) <= 100
    unstuck.set()
    assert await hear("slow", 120) == list(range(3, 123))
    slow.end(), quick.end()
    await asyncio.gather(*tasks)


def test_a_stuck_client_holds_up_nobody_hoards_nothing_and_later_misses_no_entry(tmp_path):
    with closing(Hall(tmp_path)) as hall, ThreadPoolExecutor(1) as thread:
        # Browser tests leave an event loop running on the main thread.
        thread.submit(asyncio.run, asyncio.wait_for(beside_a_stuck_client(hall), 60)).result()
