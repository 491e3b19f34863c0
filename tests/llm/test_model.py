import asyncio
import json
import re
import threading
from contextlib import aclosing, closing, suppress

import pytest

from tests.provider import Stream, wait_until
from zhiyin.conversation.summary import SUMMARISE, Summary
from zhiyin.llm.call import Call
from zhiyin.llm.channel import Channel
from zhiyin.llm.endpoint import Endpoint, presets
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Prompt

pytestmark = pytest.mark.anyio


def embedded(provider, **more):
    return Endpoint(provider.url, presets()["llamacpp"], 30, 4096, "m", embedded=True, **more)


async def test_the_embedded_model_drops_a_job_for_a_live_turn_and_redoes_it(provider):
    provider.script(summarise=[Stream([threading.Event()]), '{"summary": "second try"}'])
    async with aclosing(Model(embedded(provider))) as model:
        job = asyncio.create_task(
            model.ask(SUMMARISE, Prompt('{"summary"', "", "go"), Summary, Call(role="job"))
        )
        await asyncio.to_thread(wait_until, lambda: provider.requests, "the job's request")
        with model.live_turn():
            await asyncio.sleep(0.2)
            assert (len(provider.requests), job.done()) == (1, False)
        assert (await job).summary == "second try"


async def test_a_slow_embedded_model_gets_time_for_its_whole_answer(provider):
    channel = Channel(embedded(provider, tokens_per_s=5))
    assert (
        channel.deadline(SUMMARISE) - asyncio.get_running_loop().time() > 3000 / 20 + SUMMARISE.max_tokens / 5
    )
    await channel.close()


async def test_one_connection_serves_call_after_call():
    chunk = {"choices": [{"delta": {"content": '{"summary": "fine"}'}, "finish_reason": "stop"}]}
    events, connections = f"data: {json.dumps(chunk)}\n\ndata: [DONE]\n\n".encode(), []

    async def answer(reader, writer):
        connections.append(writer)
        with closing(writer), suppress(asyncio.IncompleteReadError):
            while head := await reader.readuntil(b"\r\n\r\n"):
                await reader.readexactly(int(re.search(rb"content-length: (\d+)", head, re.I)[1]))
                writer.write(b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n")
                writer.write(
                    b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(events), events)
                )

    async with await asyncio.start_server(answer, "127.0.0.1") as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/v1"
        async with aclosing(Model(Endpoint(url, presets()["llamacpp"], 30, 4096, "m"))) as model:
            for _ in range(3):
                await model.ask(SUMMARISE, Prompt("", "", "go"), Summary, Call(role="job"))
    assert len(connections) == 1
