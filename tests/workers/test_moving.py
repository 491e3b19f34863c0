import json
import os

import pytest

from tests.library.conftest import Shelf, Thesaurus, in_process  # noqa: F401
from zhiyin import Zhiyin, settings
from zhiyin.errors import InputError, SettingError, StoreError
from zhiyin.library import nearest
from zhiyin.store import moving, schema

BOOK = (
    "# Anger\n\n"
    + "Anger that is fed all evening grows into a bonfire, and is hard to put out by night. " * 4
)


@pytest.fixture
def lived_in(shared, home):
    with Zhiyin(llm="off", database_url=f"sqlite:///{home}/zhiyin.db") as zhiyin:
        zhiyin.chat("My cat is called Tuanzi.")
        zhiyin.chat("最近总是睡不着", user="mei", mode="counsel")
        zhiyin.chat("I want to kill myself.", user="lin")
        yield zhiyin


def rows(shared, table):
    return shared.postgres.sql(f"SELECT count(*) FROM {table}", os.environ["ZHIYIN_DATABASE_URL"])[0][0]


def test_a_moved_home_goes_on_where_it_was(lived_in, shared, cli, open_zhiyin, tmp_path, in_process):  # noqa: F811
    lived_in._app.embedder.encoder = Thesaurus()
    Shelf(lived_in, tmp_path).stock(BOOK, "anger.md")
    before = Shelf(lived_in, tmp_path).find("inferno")
    assert "bonfire" in before[0].passage
    lived_in.close()

    counts = json.loads(cli("move", "--json").stdout)["rows"]
    assert counts.keys() == schema.metadata.tables.keys() - {"leases"}
    assert counts["messages"] == rows(shared, "messages") == 6
    with pytest.raises(InputError, match="in use"):
        moving.move(settings.load())

    moved = open_zhiyin(llm="off")
    assert "Tuanzi" in moved.chat("What is my cat called?").reply
    assert moved.chat("yes", user="lin").move == "safety.assess"
    moved._app.embedder.encoder = Thesaurus()
    shelf = Shelf(moved, tmp_path)
    assert shelf.run(shelf.app.store.write, nearest.catch_up) == counts["cards"] > 0
    assert shelf.find("inferno") == before
    # It was pgvector that found it.
    shared.postgres.sql("DELETE FROM card_vectors", os.environ["ZHIYIN_DATABASE_URL"])
    assert before[0] not in shelf.find("inferno")


def test_a_copy_that_differs_is_not_committed(lived_in, shared):
    lived_in.close()
    shared.postgres.sql(
        "CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS "
        "'BEGIN NEW.created_at := NEW.created_at + 0.001; RETURN NEW; END';"
        "CREATE TRIGGER spoil BEFORE INSERT ON messages FOR EACH ROW EXECUTE FUNCTION spoil()",
        os.environ["ZHIYIN_DATABASE_URL"],
    )
    with pytest.raises(StoreError, match="messages did not arrive"):
        moving.move(settings.load())
    assert rows(shared, "people") == 0


def test_it_says_what_is_missing(shared, monkeypatch):
    with pytest.raises(InputError, match="nothing to move"):
        moving.move(settings.load())
    monkeypatch.delenv("ZHIYIN_DATABASE_URL")
    with pytest.raises(SettingError, match="ZHIYIN_DATABASE_URL"):
        moving.move(settings.load())
