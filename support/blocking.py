"""Calling asynchronous code from a plain test. It all runs on one event loop, on a thread."""

import asyncio
import inspect
from contextlib import AbstractAsyncContextManager, AbstractContextManager, contextmanager
from functools import cache, partial
from threading import Thread


@cache
def _loop():
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop


def on_loop(work, *arguments, **named):
    async def run():
        result = work(*arguments, **named)
        return await result if inspect.isawaitable(result) else result

    return asyncio.run_coroutine_threadsafe(run(), _loop()).result(120)


class Blocking:
    """An object whose methods, and whose parts' methods, run on the loop and are waited for."""

    def __init__(self, real):
        self.real = real

    def __getattr__(self, name):
        found = getattr(self.real, name)
        return partial(_call, found) if callable(found) else Blocking(found)


def _call(method, *arguments, **named):
    result = on_loop(method, *arguments, **named)
    if isinstance(result, AbstractAsyncContextManager):
        return _inside(result.__aenter__, result.__aexit__)
    if isinstance(result, AbstractContextManager):
        return _inside(result.__enter__, result.__exit__)
    return result


@contextmanager
def _inside(enter, leave):
    on_loop(enter)
    try:
        yield
    finally:
        on_loop(leave, None, None, None)
