import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zhiyin.errors import InputError
from zhiyin.text import tables

MESSAGES = ["我不想活了", 'She said "no", then left; I’m sad', "今天还好，就是累"]


@pytest.fixture
def read(tmp_path):
    def read(name, content, encoding="utf-8"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return tables.messages(tmp_path / name)

    return read


def table(rows, delimiter=",", end="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator=end).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be"])
def test_every_format_reads_the_same_however_it_was_saved(read, encoding, end):
    lines = [json.dumps({"id": 1, "Text": text}, ensure_ascii=False) for text in MESSAGES]
    rows = [["Week 3 export"], [], ["ID", " TEXT "], *enumerate(MESSAGES), ["", ""]]
    assert read("a.txt", end.join([*MESSAGES, "", ""]), encoding) == MESSAGES
    assert read("a.jsonl", end.join(lines), encoding) == MESSAGES
    for delimiter in ",;\t":
        assert read("a.csv", table(rows, delimiter, end), encoding) == MESSAGES


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("想死", "gb18030"), ("累", "gb18030"), ("我不想活了，真的", "big5"), ("I can’t — “no” café", "cp1252")],
)
def test_a_short_file_in_a_legacy_encoding_is_not_misread(read, text, encoding):
    assert read("a.txt", text, encoding) == [text]


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", 'text\n"two\nlines"\nsad, and tired\n', ["two\nlines", "sad, and tired"]),
        ("a.csv", "id,text\n1,\n2,hello\n", ["", "hello"]),
        ("a.csv", 'text\n""\nhello\n', ["", "hello"]),
        ("a.csv", 'text\n"fine" she said\n', ["fine she said"]),
        ("a.json", '[\n{"text": "a"},\n{"text": null}]', ["a", ""]),
        ("export", "id,text\n1,hello\n", ["hello"]),
        ("a.txt", "no call, text, nothing\ntext\n", ["no call, text, nothing", "text"]),
        ("a.txt", "我很累\x00\n\x1b[32mI am tired\x1b[0m\n", ["我很累", "I am tired"]),
        ("a.csv", "```csv\nid,text\n1,hello\n```\n", ["hello"]),
        ("a.txt", "one\u2028message\n", ["one\u2028message"]),
    ],
)
def test_rows_line_up_with_the_file(read, name, content, expected):
    assert read(name, content) == expected


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", " \n", "no messages"),
        ("a.csv", "id,message\n1,secret\n", "no column named `text`"),
        ("a.csv", "text,Text\nsecret,b\n", "exactly one column"),
        ("a.csv", 'id,text\n1,ok\n2,"secret\n3,c\n', "line 3: a quotation mark"),
        ("a.csv", "id,text\n1,secret, and more\n", "line 2: more cells"),
        ("a.jsonl", '{"text": "a"}\n{"text": "secret\n', "line 2: not a valid JSON"),
        ("a.jsonl", '{"text": "a"}\n{"body": "secret"}\n', "line 2: there is no `text`"),
        ("a.jsonl", '{"text": ["secret"]}\n', "must be a string"),
        ("a.txt", "今天很难过，不想说话\n".encode() + b"\xff\n", "line 2: not valid UTF-8"),
        ("a.xlsx", b"PK\x03\x04secret", "workbook"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_none_of_its_text(read, name, content, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        read(name, content)
    assert "secret" not in str(refusal.value)


@given(st.lists(st.text('ab 我,;"\n', min_size=1).map(str.strip).filter(bool), min_size=1))
def test_whatever_a_spreadsheet_writes_is_read_back(tmp_path, texts):
    (tmp_path / "a.csv").write_bytes(table([["id", "text"], *enumerate(texts)]).encode("gb18030"))
    assert tables.messages(tmp_path / "a.csv") == texts
