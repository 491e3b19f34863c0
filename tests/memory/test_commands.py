import json

import pytest

from tests.memory.people import at, jsonl


@pytest.fixture
def history(tmp_path):
    lines = [
        at("2024-03-02T10:00:00Z", "My cat is called Tuanzi.", id="m1"),
        at("2024-03-02T10:01:00Z", "我住在杭州。", id="m2"),
        *(f"The [bold]boiler\x1b[2J broke on day {day}." for day in range(60)),
    ]
    (path := tmp_path / "old.jsonl").write_bytes(jsonl(*lines))
    return str(path)


def objects(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_import_list_search_correct_and_forget(cli, history):
    def memory(*arguments, **options):
        return objects(cli("--user", "Mei", "memory", *arguments, "--json", **options))

    imported = cli("import", history, "--json", "--user", "Mei")
    assert objects(imported) == [
        {"messages": 62, "conversations": 1, "duplicates": 0, "skipped": 0, "memories": 2, "meditations": 0}
    ]
    assert "62 of 62" in imported.stderr
    assert objects(cli("memory", "list", "--json")) == []
    city, cat = memory("list")
    assert (cat["kind"], cat["source"], cat["evidence"]) == ("fact", "m1", "My cat is called Tuanzi.")
    found = memory("search", stdin="my cat\n\n杭州\nvolcano\n")
    assert [[hit["source"] for hit in each["hits"]] for each in found] == [["m1"], [], ["m2"], []]
    assert memory("pin", cat["id"][:8])[0]["pinned"]
    assert memory("correct", cat["id"], "My cat is called Mochi")[0]["tellings"][0]["by"] == "person"
    assert memory("forget", city["id"]) == [{"memories": 1, "messages": 1}]
    assert [each["status"] for each in memory("list", "--all")] == ["current", "retired"]


def test_the_plain_view_keeps_text_as_text(cli, history):
    assert "Messages imported: 62." in cli("import", history).stdout
    (line,) = (line for line in cli("memory").stdout.splitlines() if "Tuanzi" in line)
    assert "“My cat is called Tuanzi.”  m1" in cli("memory", "show", line.split()[0]).stdout
    found = cli("memory", "search", "boiler").stdout
    assert "[bold]boiler" in found and "\x1b" not in found


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        (["import", "missing.jsonl"], "Cannot read missing.jsonl"),
        (["memory", "forget", "0000"], "no such memory"),
        (["memory", "forget"], "give ids"),
        (["memory", "forget", "--everything"], "add --yes"),
    ],
)
def test_a_mistake_is_one_line(cli, arguments, fault):
    done = cli(*arguments, "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert fault in done.stderr
