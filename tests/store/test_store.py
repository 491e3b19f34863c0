import asyncio
import os
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from zhiyin import StoreError, Zhiyin, settings
from zhiyin.people import person as people
from zhiyin.store import leases
from zhiyin.store.database import REVISION, Store
from zhiyin.store.schema import metadata


@pytest.fixture
def store():
    with closing(Store(settings.load())) as opened:
        yield opened


def sql(home, statement):
    with closing(sqlite3.connect(home / "zhiyin.db")) as connection, connection:
        return connection.execute(statement).fetchall()


def used(**options):
    with Zhiyin(llm="off", **options) as zhiyin:
        return zhiyin.chat("It has been a long week at work.")


def test_the_migrations_build_the_schema(store):
    config = Config()
    config.set_main_option("script_location", "zhiyin.store:migrations")
    assert ScriptDirectory.from_config(config).get_current_head() == REVISION
    with store.engine.connect() as connection:
        # Only PostgreSQL has that table, which is derived from `cards`.
        options = {"include_name": lambda name, *_: name != "card_vectors"}
        assert compare_metadata(MigrationContext.configure(connection, opts=options), metadata) == []


def test_every_row_has_an_owner_and_goes_with_them():
    for table in metadata.tables.values():
        if table.name not in ("people", "books", "book_passages", "cards", "counts", "invitations"):
            (owner,) = table.c.person_id.foreign_keys
            assert (table.c.person_id.nullable, owner.target_fullname, owner.ondelete) == (
                False,
                "people.id",
                "CASCADE",
            )


@pytest.mark.sqlite
def test_no_personal_text_is_on_disk_in_clear(modelled, provider, home):
    provider.always(appraise={}, speak="You mention a quokka.", summarise='{"summary": "A quokka."}')
    for _ in range(21):
        modelled.chat("The quokka 短尾矮袋鼠 is my secret.", user="Quokka", message_id=None)
    modelled.chat("I want to kill myself, quokka.", user="Quokka", message_id="quokka")
    files = b"".join(path.read_bytes() for path in home.iterdir())
    assert len(files) > 50_000
    for word in ("quokka", "Quokka", "短尾矮袋鼠", "suicide", "listening"):
        assert word.encode() not in files


def test_the_home_and_its_key_are_private(home):
    used()
    assert [path.stat().st_mode & 0o777 for path in (home, home / "master.key")] == [0o700, 0o600]


def test_a_lost_key_is_never_replaced_and_the_data_waits_for_it(home):
    used()
    key = (home / "master.key").read_text()
    (home / "master.key").unlink()
    with pytest.raises(StoreError, match=r"master\.key is missing"):
        used()
    with pytest.raises(StoreError, match="master key is not the one"):
        used(master_key=os.urandom(32).hex())
    assert used(master_key=key).state["turns"] == 2
    assert not (home / "master.key").exists()


@pytest.mark.sqlite
def test_text_moved_to_another_row_does_not_open(home):
    used()
    sql(home, "UPDATE messages SET text = (SELECT text FROM messages WHERE role = 'user')")
    with pytest.raises(StoreError, match="damaged"):
        used()


@pytest.mark.sqlite
def test_a_home_from_a_newer_version_is_left_alone(home):
    used()
    sql(home, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Zhiyin"):
        used()


@pytest.mark.sqlite
def test_a_file_that_is_no_database_is_named_and_left_alone(home):
    home.mkdir()
    (home / "zhiyin.db").write_bytes(b"precious" * 100)
    with pytest.raises(StoreError, match="not a database"):
        used()
    assert (home / "zhiyin.db").read_bytes() == b"precious" * 100


@pytest.mark.anyio
async def test_a_lease_is_renewed_while_held_and_lapses_when_its_holder_dies(store, monkeypatch):
    monkeypatch.setattr(leases, "TERM_S", 1.5)
    person = await store.write(people.find_or_create, store.master, "Mei")
    order = []

    async def work(name, seconds):
        async with leases.hold(store, "turn", person.id):
            order.append(f"{name} in")
            await asyncio.sleep(seconds)
            order.append(f"{name} out")

    assert await leases.take(store, leases.Lease("turn", "a process that died"), person.id)
    await asyncio.gather(work("a", 2), work("a", 2))
    assert order == ["a in", "a out", "a in", "a out"]
