"""Files of messages as people save them: text, JSON Lines or CSV, in the usual encodings."""

import codecs
import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zhiyin.errors import InputError

FILE_LIMIT = 50_000_000
_COLUMN = "text"
_DELIMITERS = ",;\t|，"
_HEADER_WITHIN_ROWS = 20
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook, document or archive",
    b"\xd0\xcf\x11\xe0": "an Office file",
    b"%PDF": "a PDF",
    b"\x1f\x8b": "compressed",
}
_END = "\x00"
# Left by copying from a terminal or a chat window.
_PASTED = re.compile(r"\x1b\[[0-9;]*m|^```\w*(?=\r?$)", re.M)
_LINE_END = re.compile(r"\r\n|\r|\n")


def decode(data: bytes, name: str) -> str:
    for magic, kind in _NOT_TEXT.items():
        if data.startswith(magic):
            raise InputError(f"{name} is {kind}, not text; save it as UTF-8 text.")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise InputError(f"{name}, line {line}: not valid {encoding.upper()}; save it as UTF-8.") from None
    # Files that were joined keep a mark at each seam, and old editors end with Ctrl-Z or padding.
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if "\x00" in text and encoding != "utf-8":
        raise InputError(f"{name} is not a text file.")
    return text.replace("\x00", "")


def _encoding(data: bytes) -> str:
    """By a fixed order of tests: statistical detectors take short GB18030 files for Big5, silently."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    as_utf8, body = data.decode(errors="replace"), data.rstrip(b"\x00")
    if body.count(0) > (0 if "\ufffd" in as_utf8 else len(body) // 4):
        return "utf-16-be" if body[::2].count(0) > body[1::2].count(0) else "utf-16-le"
    if 3 * as_utf8.count("\ufffd") <= len(as_utf8) - len(as_utf8.encode("ascii", "ignore")):
        return "utf-8"
    if not re.search(rb"[\x80-\xff]{2}.?[\x80-\xff]|[\xb0-\xf7][\xa1-\xfe]", data):
        return "cp1252"
    # Big5's punctuation and commonest characters fall in GB18030's private and kana areas.
    as_gb = data.decode("gb18030", "replace")
    strange = len(re.findall(r"[\ue000-\uf8ff\u3041-\u30ff]", as_gb))
    return "cp950" if 10 * strange > len(re.findall(r"[\u4e00-\u9fff]", as_gb)) else "gb18030"


def messages(path: Path) -> list[str]:
    """A line of text that is blank is no message; a row whose `text` is blank is kept, so rows line up."""
    try:
        with path.open("rb") as file:
            data = file.read(FILE_LIMIT + 1)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > FILE_LIMIT:
        raise InputError(f"{path} is larger than the limit of {FILE_LIMIT // 10**6} MB; split it.")
    text, suffix = decode(data, str(path)), path.suffix.lower()
    text = _PASTED.sub("", text)
    lines = _LINE_END.split(text)
    if not text.strip():
        found = []
    elif suffix in (".jsonl", ".ndjson", ".json") or re.match(r'\s*(?:\[\s*)?\{\s*"', text):
        found = [_text_of(row, f"{path}, {place}") for place, row in _json_rows(text, lines, path)]
    elif (column := _csv_column(lines, path, expected=suffix in (".csv", ".tsv"))) is not None:
        found = column
    else:
        found = [line for line in lines if line.strip()]
    if not found:
        raise InputError(f"{path} holds no messages.")
    return [message.strip() for message in found]


def _json_rows(text: str, lines: list[str], path: Path) -> Iterator[tuple[str, Any]]:
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError):
        whole = None
    if isinstance(whole, list | dict):
        rows = whole if isinstance(whole, list) else [whole]
        yield from ((f"item {number}", row) for number, row in enumerate(rows, 1))
        return
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield f"line {number}", json.loads(line.strip(), strict=False)
            except (ValueError, RecursionError):
                raise InputError(f"{path}, line {number}: not a valid JSON object.") from None


def _text_of(row: Any, place: str) -> str:
    fields = {_name(key): value for key, value in row.items()} if isinstance(row, dict) else {}
    if _COLUMN not in fields:
        raise InputError(f"{place}: there is no `{_COLUMN}` field.")
    value = fields[_COLUMN]
    if isinstance(value, list | dict):
        raise InputError(f"{place}: `{_COLUMN}` must be a string.")
    # Half an emoji, as left by a tool that cut the text short, cannot be encoded.
    return "" if value is None else str(value).encode(errors="replace").decode()


def _name(header: str) -> str:
    return header.strip().strip('"').strip().casefold()


def _csv_column(lines: list[str], path: Path, *, expected: bool) -> list[str] | None:
    """Without a telling file name, only a first line that heads several columns makes it a table."""
    for number, line in enumerate(lines[: _HEADER_WITHIN_ROWS if expected else 1]):
        splits = {delimiter: list(map(_name, line.split(delimiter))) for delimiter in _DELIMITERS}
        for delimiter, names in splits.items():
            if _COLUMN in names and (expected or (delimiter in line and " " not in line)):
                return list(_cells(lines, number, delimiter, path))
    if expected:
        raise InputError(f"{path} has no column named `{_COLUMN}` in its first {_HEADER_WITHIN_ROWS} rows.")
    return None


def _cells(lines: list[str], header_line: int, delimiter: str, path: Path) -> Iterator[str]:
    csv.field_size_limit(FILE_LIMIT)
    # An unclosed quotation would swallow every later row, and with them this last one.
    source = io.StringIO("\n".join([*lines[header_line:], _END]))
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=delimiter in lines[header_line])
    names = list(map(_name, next(reader)))
    if names.count(_COLUMN) != 1:
        raise InputError(f"{path} must have exactly one column named `{_COLUMN}`.")
    at, line = names.index(_COLUMN), header_line + 2
    for row in reader:
        if row == [_END]:
            return
        if row and row[-1].endswith(_END):
            raise InputError(f"{path}, line {line}: a quotation mark is not closed.")
        # A single column may have been typed by hand, with no quotes around its commas.
        cells = [delimiter.join(row)] if len(names) == 1 else row
        if any(cell.strip() for cell in cells[len(names) :]):
            raise InputError(f"{path}, line {line}: more cells than the header has; quote the text.")
        filled = any(cell.strip() for cell in row) or lines[line - 1] == '""'
        if filled and (len(names) == 1 or list(map(_name, row)) != names):
            yield cells[at] if at < len(cells) else ""
        line = header_line + reader.line_num + 1
