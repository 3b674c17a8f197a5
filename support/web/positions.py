"""`POST /positions` for `editor.js`: for each line on stdin, its status and body as JSON."""

import asyncio
import json
import sys

from threepigs.api import coaching, errors
from threepigs.engine import BadOption


async def answer_all():
    for line in sys.stdin:
        try:
            answer = 200, await coaching.read_position(None, position=line.strip())
        except BadOption as error:
            answer = errors.explained(error)
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    asyncio.run(answer_all())
