import asyncio
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psutil
import pytest
from sqlalchemy import func, insert, select, text

from tests.provider import wait_until
from tests.servers import PASSWORD, free_port
from tests.workers.conftest import until
from zhiyin import settings
from zhiyin.errors import InputError, OutageError, StoreError
from zhiyin.library import nearest
from zhiyin.people import person as people
from zhiyin.store import counts, schema
from zhiyin.store.database import REVISION, Store
from zhiyin.store.limits import Limits
from zhiyin.store.postgres import MIGRATION_LOCK

pytestmark = pytest.mark.anyio


@pytest.fixture
def store(shared):
    with closing(Store(settings.load())) as opened:
        yield opened


async def test_work_that_reads_and_then_writes_behaves_as_if_alone(store):
    person = await store.write(people.find_or_create, store.master, "Mei")

    def number_the_next(connection):
        so_far = connection.scalar(select(func.count()).select_from(schema.conversations))
        connection.execute(text("SELECT pg_sleep(0.005)"))
        row = {"id": schema.new_id(), "person_id": person.id, "mode": "companion", "turns": so_far}
        connection.execute(insert(schema.conversations).values(**row, created_at=0, updated_at=0))
        return so_far

    assert sorted(await asyncio.gather(*(store.write(number_the_next) for _ in range(20)))) == list(range(20))


async def test_one_name_made_by_many_at_once_is_one_person(store):
    made = await asyncio.gather(*(store.write(people.find_or_create, store.master, "Mei") for _ in range(8)))
    assert len({person.id for person in made}) == 1


async def test_counts_add_up_beyond_32_bits(store):
    await asyncio.gather(*(store.write(counts.add, "tokens", 2**30) for _ in range(12)))
    assert await store.read(counts.totals) == {"tokens": 12 * 2**30}


async def test_a_read_is_one_snapshot_and_cannot_write(store, shared):
    def twice(connection):
        before = counts.totals(connection)
        shared.postgres.sql("INSERT INTO counts VALUES ('n', 'd', 0, 1)", os.environ["ZHIYIN_DATABASE_URL"])
        return before, counts.totals(connection)

    assert await store.read(twice) == ({}, {})
    with pytest.raises(StoreError, match="read-only"):
        await store.read(counts.add, "n")


async def test_values_that_postgres_refuses_are_not_taken_for_an_outage(store):
    assert await store.read(people.first, store.master, schema.people.c.id == "a\0b") is None
    with pytest.raises(InputError, match="out of range"):
        await store.read(lambda connection: connection.scalar(select(schema.messages).filter_by(turn=10**30)))


def test_processes_that_start_together_migrate_once(shared, tmp_path):
    url, key = shared.empty(), os.urandom(32).hex()
    code = (
        "from zhiyin import settings; from zhiyin.store.database import Store; Store(settings.load()).close()"
    )
    env = os.environ | {"ZHIYIN_DATABASE_URL": url, "ZHIYIN_MASTER_KEY": key}
    with ThreadPoolExecutor() as pool, shared.postgres.connect(url) as first:
        first.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        runs = [
            pool.submit(
                subprocess.run, [sys.executable, "-c", code], env=env | {"ZHIYIN_HOME": str(tmp_path / home)}
            )
            for home in "ab"
        ]
        waiting = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
        wait_until(lambda: shared.postgres.sql(waiting) == [(2,)], "both waiting")
        first.close()
    assert [run.result().returncode for run in runs] == [0, 0]
    assert shared.postgres.sql("SELECT version_num FROM alembic_version", url) == [(REVISION,)]


def test_a_role_that_may_not_enable_pgvector_does_without(shared, open_zhiyin):
    shared.postgres.sql(f"CREATE ROLE plain LOGIN PASSWORD '{PASSWORD}'")
    shared.postgres.sql("CREATE DATABASE plain OWNER plain")
    zhiyin = open_zhiyin(
        llm="off", database_url=shared.postgres.url("plain").replace("//zhiyin:", "//plain:")
    )
    assert not zhiyin._portal.call(zhiyin._app.store.read, nearest.available)
    assert zhiyin.chat("Work is too much lately", mode="counsel").stored


async def test_the_first_call_after_a_restart_works(store, shared):
    await asyncio.gather(*(store.write(counts.add, "n") for _ in range(4)))
    shared.postgres.restart()
    assert await store.read(counts.totals) == {"n": 4}


async def test_a_frozen_server_is_given_up_on_and_taken_back(store, shared):
    await store.read(counts.totals)
    postmaster = psutil.Process(shared.postgres.process.pid)
    frozen = [postmaster, *postmaster.children()]
    try:
        for each in frozen:
            with suppress(psutil.NoSuchProcess):
                each.send_signal(signal.SIGSTOP)
        with pytest.raises(OutageError, match="does not answer"):
            await store.read(counts.totals)
    finally:
        for each in frozen:
            with suppress(psutil.NoSuchProcess):
                each.send_signal(signal.SIGCONT)

    async def answers():
        with suppress(OutageError):
            return await store.read(counts.totals) == {}

    await until(answers, "its return")


def test_a_failure_to_connect_names_the_server_and_the_cause_but_no_password(shared):
    url = os.environ["ZHIYIN_DATABASE_URL"]
    for wrong, cause in (
        (url.replace(PASSWORD, "hunter2"), "password authentication failed"),
        (url.replace(f":{shared.postgres.port}/", f":{free_port()}/"), "refused"),
        (url + "x", "does not exist"),
    ):
        with pytest.raises(StoreError, match=f"127.0.0.1:.*{cause}") as caught:
            Store(settings.load(database_url=wrong))
        assert not any(secret in str(caught.value) for secret in (PASSWORD, "hunter2", "\n"))


async def test_limits_are_shared_and_outlast_redis(shared, start):
    first, second = (Limits(app.store) for app in (await start(), await start()))
    assert [await each.allow("try", "Mei", 2, 600) for each in (first, second, first)] == [True, True, False]
    with shared.redis.client() as redis:
        assert all(b"Mei" not in key and redis.ttl(key) > 0 for key in redis.keys("*limit*"))
    shared.redis.stop()
    try:
        assert [await first.allow("try", "Mei", 2, 600) for _ in range(2)] == [True, False]
    finally:
        shared.redis.start()


def test_doctor_checks_both_servers(shared, cli):
    wrong = shared.redis.url.replace(PASSWORD, "hunter2")
    done = cli("doctor", "--json", ZHIYIN_LLM="off", ZHIYIN_REDIS_URL=wrong)
    found = {each["part"]: each for each in map(json.loads, done.stdout.splitlines())}
    assert [found[part]["status"] for part in ("store", "pgvector", "redis")] == ["ok", "ok", "failed"]
    assert done.returncode == 1 and "password" in found["redis"]["detail"]
    assert not any(secret in done.stdout + done.stderr for secret in (PASSWORD, "hunter2"))
