import asyncio
import time

from encevra.backbones.limiter import Limiter
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile
from encevra.budgets.accountant import Accountant
from encevra.store.calls import Journal
from encevra.testing import Failure, Scripted


async def test_concurrency_adapts_to_rate_limits_and_recovers():
    capacity, running, journal = 4, 0, Journal()

    async def serve(request):
        nonlocal running
        if running >= capacity:
            return Failure(429)
        running += 1
        for _ in range(20):
            await asyncio.sleep(0)
        running -= 1
        return "ok"

    backbone = Scripted(serve)

    async def run(numbers):
        meters = {number: Meter(backbone, Accountant(), journal, str(number)) for number in numbers}
        return await asyncio.gather(*(meter.write(f"Case {n}", purpose="act") for n, meter in meters.items()))

    assert await run(range(400)) == ["ok"] * 400
    assert len(backbone.requests) < 400 * 1.5
    assert backbone.limiter.allowed < 2 * capacity
    capacity = 100
    await run(range(400, 800))
    assert backbone.limiter.allowed > 25


async def test_stated_rates_space_the_calls():
    for rate in ({"requests_per_minute": 3000}, {"tokens_per_minute": 300_000}):
        limiter, start = Limiter(Profile(model="openai/any", **rate)), time.monotonic()
        for _ in range(4):
            async with limiter.slot(100):
                pass
        assert time.monotonic() - start >= 0.06


async def test_a_cancelled_call_gives_its_place_back():
    limiter = Limiter(Profile())

    async def hold(seconds):
        async with limiter.slot(1):
            await asyncio.sleep(seconds)
            return "done"

    running, waiting, last = (asyncio.create_task(hold(seconds)) for seconds in (60, 60, 0))
    await asyncio.sleep(0)
    running.cancel()
    waiting.cancel()
    assert await asyncio.wait_for(last, 5) == "done"
