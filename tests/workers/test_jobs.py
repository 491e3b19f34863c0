import pytest
from sqlalchemy import event

from tests.workers.conftest import until
from zhiyin.conversation import remembering
from zhiyin.conversation.incoming import Incoming
from zhiyin.people import person as people
from zhiyin.store import watermarks
from zhiyin.store.schema import new_id
from zhiyin.workers import queue
from zhiyin.workers.queue import Job

pytestmark = pytest.mark.anyio
CELLO = "The cello has been my whole world since childhood."


async def test_a_server_leaves_the_models_reading_to_a_worker(shared, start, provider, monkeypatch):
    monkeypatch.setattr(remembering, "QUIET_S", 0.01)
    server, worker, conversation = await start(llm_key="server"), await start(llm_key="worker"), new_id()
    assert not await queue.hand_over(server.store.relay, Job("any", "a", "b"))
    worker.chores.work()
    await until(lambda: queue.staffed(server.store.relay), "the worker")
    provider.script(remember=[[{"kind": "fact", "evidence": CELLO, "text": CELLO}]])
    await server.send(person := await server.person(), conversation, CELLO).reply()
    await until(lambda: server.memory.listing(person), "the memory")
    await until(lambda: provider.sent("remember"), "the job")
    (request,) = provider.sent("remember")
    assert provider.headers[provider.requests.index(request)]["Authorization"] == "Bearer worker"


async def test_a_job_handed_over_again_waits_afresh_and_is_one_job(shared, start):
    app, started = await start(), []
    relay, job = app.store.relay, Job("summary", "a", "b", redo=True)

    async def note(job):
        started.append(job)

    app.chores._jobs = {"summary": note}
    app.chores.work()
    await until(lambda: queue.hand_over(relay, job, 600), "the worker")
    await queue.hand_over(relay, job, 600)
    assert (await queue.waiting(relay), started) == (1, [])
    await queue.hand_over(relay, job)
    assert await until(lambda: started, "the job") == [job]
    assert await queue.waiting(relay) == 0


async def test_one_process_sweeps(shared, start):
    first, second = await start(), await start()
    assert [await app.store.relay.first("sweep", 600) for app in (first, second)] == [True, False]


async def test_a_sweep_costs_nothing_for_people_with_nothing_outstanding(start):
    app, statements = await start(), []

    def join(connection):
        return [people.find_or_create(connection, app.store.master, new_id()) for _ in range(100)]

    *idle, behind = await app.store.write(join)
    await app.turns.send(Incoming(behind, new_id(), "companion", "m", "My cat is called Tuanzi.")).reply()
    event.listen(app.store.engine, "before_cursor_execute", lambda *call: statements.append(str(call[3])))
    await app.memory.jobs.sweep()
    assert "Tuanzi" in str(await app.memory.listing(behind))
    assert await app.store.read(watermarks.all_behind, "memory.local") == []
    assert behind.id in "".join(statements) and not any(person.id in "".join(statements) for person in idle)
