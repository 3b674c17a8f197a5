import asyncio

from support.blocking import on_loop
from support.tables import in_memory, record_of
from threepigs.api import Context, saved_games
from threepigs.api.feed import Feed


async def beside_a_stuck_client(service):
    on = Context(service, site=None)
    table = await saved_games.open_record(
        on, record_of("roll", "dice door door window window roof"), None
    )
    host = service.caller(table["token"])
    heard, unstuck = {"slow": asyncio.Queue(), "quick": asyncio.Queue()}, asyncio.Event()

    async def send_slowly(message):
        await heard["slow"].put(message)
        await unstuck.wait()

    async def hear(client, count):
        messages = []
        while len(messages) < count:
            message = await heard[client].get()
            messages += [message["table"].seq] if "table" in message else []
        return messages

    slow, quick = (Feed(on, table["id"], table["token"]) for _ in range(2))
    tasks = [
        asyncio.create_task(it) for it in (slow.run(send_slowly), quick.run(heard["quick"].put))
    ]
    assert await hear("slow", 1) == await hear("quick", 1) == [2]
    for seq in range(2, 122, 2):
        await service.move(table["id"], host, seq, "stop")
        await service.take_back(table["id"], host, seq + 1)
        quick.hear({"type": "react", "seat": 0, "reaction": "wow"})
        assert await hear("quick", 2) == [seq + 1, seq + 2]
    assert len(slow._steps) + len(slow._asides) <= 100
    unstuck.set()
    assert await hear("slow", 120) == list(range(3, 123))
    slow.end(), quick.end()
    await asyncio.gather(*tasks)


def test_a_stuck_client_holds_up_nobody_hoards_nothing_and_later_misses_no_entry():
    on_loop(beside_a_stuck_client, in_memory().real)
