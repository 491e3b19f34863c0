import asyncio
from contextlib import AsyncExitStack

import pytest

from zhiyin import settings
from zhiyin.app import App


@pytest.fixture
async def start(provider):
    """Each call gives one more process's worth of Zhiyin, sharing nothing in memory with the others."""
    provider.always(appraise={}, speak="You have had a hard day.")
    async with AsyncExitStack() as stack:

        async def one(**options):
            app = App(settings.load(llm_url=provider.url, **options))
            await app.__aenter__()
            # As after an error, so that it waits for no job.
            stack.push_async_callback(app.__aexit__, True)
            relay = app.store.relay
            if relay.configured:
                await until(lambda: relay.tell(relay.process, "hello", ""), "the subscription")
            return app

        yield one


@pytest.fixture(autouse=True)
def patient_with_redis(monkeypatch):
    """A busy machine must not be taken for a Redis that is down."""
    monkeypatch.setattr("zhiyin.store.relay.PATIENCE_S", 30)
    monkeypatch.setattr("zhiyin.store.relay.REST_S", 0.05)


async def until(condition, what):
    """Poll a function or a coroutine function. The limit only ends a failed test."""
    for _ in range(1200):
        result = condition()
        if result := await result if asyncio.iscoroutine(result) else result:
            return result
        await asyncio.sleep(0.05)
    raise AssertionError(f"never happened: {what}")
