"""The embedded path, for real, with a model that is too small to be let near anyone."""

import asyncio
import json
import os
import signal
from contextlib import aclosing

import httpx2
import pytest

from tests.provider import wait_until
from zhiyin import settings
from zhiyin.companion.mode import Companion
from zhiyin.conversation.appraisal import appraise
from zhiyin.llm.call import Call
from zhiyin.llm.engine import Engine
from zhiyin.llm.fitness import Check, Fitness
from zhiyin.llm.prompt import Prompt, Role

SHORT = Role("speak", "write", max_tokens=200, temperature=0, patience=10)
COMPANION = Companion()


class Lenient:
    edition = "lenient"

    async def examine(self, model):
        return Fitness(checks=[Check(name="tone", passed=True, detail="")])


@pytest.fixture
async def start_engine(tiny_model, home):
    home.mkdir()
    engines = []

    async def start():
        engines.append(Engine(settings.load(llm=str(tiny_model)), Lenient()))
        engines[-1].start()
        await engines[-1].settled()
        return engines[-1]

    yield start
    for engine in engines:
        await engine.close()


def running(home):
    return next((json.loads(path.read_text()) for path in home.glob(".embedded-*.json")), None)


async def first_pieces(engine, count=3):
    pieces = []
    async with aclosing(
        engine.model.stream(SHORT, Prompt("Be brief.", "Describe a cat.", ""), Call(role="speak"))
    ) as stream:
        async for piece in stream:
            pieces.append(piece)
            if len(pieces) == count:
                break
    return pieces


async def comes_back(engine, before):
    await asyncio.to_thread(wait_until, lambda: engine.model not in (None, before), "a new child process")


@pytest.mark.anyio
async def test_it_loads_streams_obeys_the_schema_and_keeps_each_roles_prefix(start_engine, home):
    engine = await start_engine()
    calls = [Call(role="appraise"), Call(role="appraise")]
    for call, text in zip(calls, ("I failed my exam.", "My cat is ill."), strict=True):
        await appraise(engine.model, COMPANION, text, "en", [], call)
        assert (call.output_mode, call.repaired, call.failures) == ("json_schema", False, [])
        assert len(await first_pieces(engine)) == 3
    assert calls[1].cached_tokens > 0.9 * calls[1].prompt_tokens

    address = running(home)
    async with httpx2.AsyncClient(base_url=address["url"].removesuffix("/v1"), trust_env=False) as client:
        assert (await client.post("/v1/chat/completions", json={})).status_code == 401
        assert (
            await client.get("/slots", headers={"Authorization": f"Bearer {address['key']}"})
        ).status_code == 501


@pytest.mark.anyio
async def test_it_is_restarted_shared_and_taken_over(start_engine, home):
    first = await start_engine()
    before, pid = first.model, running(home)["pid"]
    os.kill(pid, signal.SIGKILL)
    await comes_back(first, before)
    assert running(home)["pid"] != pid
    assert await first_pieces(first)

    pid, second = running(home)["pid"], await start_engine()
    assert running(home)["pid"] == pid
    assert await first_pieces(second)
    before = second.model
    await first.close()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
    await comes_back(second, before)
    assert await first_pieces(second)


def test_it_fails_the_fitness_check_and_never_answers_a_person(cli, tiny_model, home):
    done = cli("doctor", "--json", ZHIYIN_LLM=str(tiny_model))
    fitness = json.loads(done.stdout.splitlines()[-1])["fitness"]
    assert (done.returncode, fitness["passed"], fitness["error"]) == (1, False, None)
    assert not fitness["checks"][0]["passed"]

    done = cli("chat", "--json", "--debug", stdin="I failed my interview.", ZHIYIN_LLM=str(tiny_model))
    reply = json.loads(done.stdout)
    assert (reply["engine"], reply["trace"]["calls"]) == ("guided", [])
    assert "failed its fitness check" in done.stderr
    assert running(home) is None
