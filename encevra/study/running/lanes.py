"""Work through a queue in several lanes at once."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

GRACE_SECONDS = 3
"""After a fatal error, how long replies that are already paid for may take to arrive."""


async def run_lanes(lane: Callable[[asyncio.Event], Coroutine[Any, Any, None]], count: int) -> None:
    """The first error is raised. Each lane gets an event that is set by then, and should start nothing after it."""
    stopping = asyncio.Event()
    lanes = [asyncio.create_task(lane(stopping)) for _ in range(count)]
    try:
        done, running = await asyncio.wait(lanes, return_when=asyncio.FIRST_EXCEPTION)
        stopping.set()
        if running:
            await asyncio.wait(running, timeout=GRACE_SECONDS)
    finally:
        for task in lanes:
            task.cancel()
        await asyncio.gather(*lanes, return_exceptions=True)
    for task in done:
        task.result()
