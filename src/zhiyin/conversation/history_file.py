"""Reading a history to import: JSON Lines of `role`, `content` and optional `id`, `time`, `conversation`."""

import json
import re
from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from typing import Any, Literal

from zhiyin.errors import InputError
from zhiyin.text.tables import FILE_LIMIT, decode

LINE_LIMIT = 200_000
CONTENT_LIMIT = 32_000
_NAME_LIMIT = 200
_ROLES: dict[str, Literal["user", "assistant"] | None] = {
    "user": "user",
    "human": "user",
    "assistant": "assistant",
    "ai": "assistant",
    "bot": "assistant",
    "model": "assistant",
    "system": None,
    "developer": None,
    "tool": None,
}
_YEAR_FIRST = re.compile(r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)(?!\d)")


@dataclass(frozen=True)
class Line:
    role: Literal["user", "assistant"]
    content: str
    id: str | None
    time: float | None
    conversation: str | None
    # The time as written, which stays the same if the person's zone changes.
    written_time: str = ""


def read(data: bytes, name: str, now: datetime) -> tuple[list[Line], int]:
    """The messages, and how many lines were skipped. A time with no offset is in the zone of `now`."""
    if len(data) > FILE_LIMIT:
        raise InputError(
            f"{name} is larger than the limit of {FILE_LIMIT // 10**6} MB; split it.", "too_long"
        )
    rows = _rows(decode(data, name), name)
    if len(rows) > LINE_LIMIT:
        raise InputError(f"{name} has more than the limit of {LINE_LIMIT:,} messages; split it.", "too_long")
    lines = []
    for place, row in rows:
        try:
            lines.append(_line(row, now))
        except InputError as error:
            raise InputError(f"{name}, {place}: {error} Nothing was imported.") from None
    if not (kept := [line for line in lines if line]):
        raise InputError(f"{name} holds no messages.")
    return kept, len(lines) - len(kept)


def _rows(text: str, name: str) -> list[tuple[str, Any]]:
    try:
        whole = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        whole = None
    if isinstance(whole, list):
        return [(f"item {number}", row) for number, row in enumerate(whole, 1)]
    if isinstance(whole, dict):
        return [("line 1", whole)]
    rows = []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if line.strip():
            try:
                rows.append((f"line {number}", json.loads(line.strip(), strict=False)))
            except (ValueError, RecursionError):
                raise InputError(f"{name}, line {number}: not valid JSON. Nothing was imported.") from None
    return rows


def _line(row: Any, now: datetime) -> Line | None:
    if not isinstance(row, dict):
        raise InputError("it must be an object with `role` and `content`.")
    fields = {key.strip().casefold(): value for key, value in row.items()}
    for required in ("role", "content"):
        if required not in fields:
            raise InputError(f"there is no `{required}`.")
    written_role = str(fields["role"]).strip().casefold()
    if written_role not in _ROLES:
        raise InputError("`role` must be `user` or `assistant`.")
    if (role := _ROLES[written_role]) is None:
        return None
    content, written_time = _content(fields["content"]), _name(fields, "time") or ""
    time = _time(written_time, now.tzinfo) if written_time else None
    if time and time > now + timedelta(days=2):
        raise InputError("`time` is in the future.")
    line = Line(
        role,
        content,
        _name(fields, "id"),
        time.timestamp() if time else None,
        _name(fields, "conversation"),
        written_time,
    )
    return line if content else None


def _content(value: Any) -> str:
    if isinstance(value, list) and all(isinstance(part, dict) for part in value):
        value = "\n".join(part["text"] for part in value if isinstance(part.get("text"), str))
    if not isinstance(value, str):
        raise InputError("`content` must be a string.")
    if len(value) > CONTENT_LIMIT:
        raise InputError(
            f"`content` is too long ({len(value):,} characters; the limit is {CONTENT_LIMIT:,})."
        )
    return _encodable(value).replace("\r\n", "\n").strip()


def _name(fields: dict[str, Any], field: str) -> str | None:
    value = fields.get(field)
    if isinstance(value, bool | list | dict) or len(str(value)) > _NAME_LIMIT:
        raise InputError(f"`{field}` must be a string of at most {_NAME_LIMIT} characters.")
    return None if value is None else _encodable(str(value)).strip() or None


def _encodable(text: str) -> str:
    """Half an emoji, as left by a tool that cut the text short, becomes a question mark."""
    return text.encode(errors="replace").decode()


def _time(text: str, zone: tzinfo | None) -> datetime:
    if day := _YEAR_FIRST.match(text):
        text = f"{day[1]}-{day[2]:0>2}-{day[3]:0>2}{text[day.end() :]}"
    try:
        time = datetime.fromisoformat(text.upper().replace(" UTC", "Z"))
    except ValueError:
        time = None
    # Ten digits are a count of seconds, though a few such counts also read as a date and an hour.
    if time is None or time.year < 1971 or (text.isdigit() and len(text) != 8):
        raise InputError("`time` must be ISO 8601, such as 2026-03-14T21:30:00+08:00.")
    return time if time.tzinfo else time.replace(tzinfo=zone)
