"""Work through a queue with several tasks at once."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

GRACE_SECONDS = 3
"""After a fatal error, how long replies that are already paid for may take to arrive."""


async def run_pool(work: Callable[[asyncio.Event], Coroutine[Any, Any, None]], count: int) -> None:
    """The first error is raised. Each task gets an event that is set by then, and should start nothing after it."""
    stopping = asyncio.Event()
    tasks = [asyncio.create_task(work(stopping)) for _ in range(count)]
    try:
        done, running = await asyncio.wait(tasks, return_when=asyncio.FIRST_EXCEPTION)
        stopping.set()
        if running:
            await asyncio.wait(running, timeout=GRACE_SECONDS)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
