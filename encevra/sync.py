"""Call the async API from ordinary code."""

import asyncio
import contextvars
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from encevra.collector import rare_collections

T = TypeVar("T")


@rare_collections()
def run_sync(coroutine: Coroutine[Any, Any, T]) -> T:
    """Like `asyncio.run`, but it also works where a loop is already running, as in a notebook."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        pass
    else:
        return _run_in_thread(coroutine)
    return asyncio.run(coroutine)


def _run_in_thread(coroutine: Coroutine[Any, Any, T]) -> T:
    loop = asyncio.new_event_loop()
    task = loop.create_task(coroutine, context=contextvars.copy_context())

    async def outcome() -> T:
        return await task

    def work() -> T:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            return runner.run(outcome())

    with ThreadPoolExecutor(1) as pool:
        try:
            return pool.submit(work).result()
        except KeyboardInterrupt:
            # Otherwise the work, and its spending, would go on behind the interrupted cell.
            if not task.done():
                loop.call_soon_threadsafe(task.cancel)
            raise
