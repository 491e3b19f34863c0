"""The export file: one JSON document. Reading it trusts nothing."""

import json
import re
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, ValidationError
from pydantic_core import from_json

from zhiyin.conversation.history_file import CONTENT_LIMIT
from zhiyin.counsel.course import Course
from zhiyin.errors import InputError
from zhiyin.meditation.analyst import Patterns
from zhiyin.meditation.machine import Meditation
from zhiyin.memory.lifecycle import Telling
from zhiyin.mood.check_in import CheckIn
from zhiyin.safety.plan import SafetyPlan
from zhiyin.safety.state import CrisisState
from zhiyin.text.language import Language
from zhiyin.text.tables import decode

FORMAT = "zhiyin-export"
VERSION = 1
# Of an upload, which a server holds in memory while it checks it.
LIMIT = 100_000_000
FILE_LIMIT = 1_000_000_000
_MOST_CONVERSATIONS = 200_000
_MOST_OF_A_KIND = 100_000
_CLOCK_SLACK_S = 2 * 86400
_MARK = re.compile(rb'"format"\s*:\s*"' + FORMAT.encode() + b'"')
# Deeper than this, a value goes on one line. Turns and memories are above it; traces are below.
_INDENTED = 5
# JSON allows these raw, but editors drop them or break lines at them.
_FRAGILE = re.compile("[\ufeff\x85\u2028\u2029]")


def _past(moment: datetime) -> datetime:
    if moment.year < 1970 or moment.year > 9000 or moment.timestamp() > time.time() + _CLOCK_SLACK_S:
        raise ValueError("the time is in the future, or before 1970")
    return moment


Id = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]
Moment = Annotated[AwareDatetime, AfterValidator(_past)]
Count = Annotated[int, Field(ge=0, le=10**9)]


class Turn(BaseModel):
    id: Id
    time: Moment
    said: str = Field(min_length=1, max_length=CONTENT_LIMIT)
    # None if no reply was begun. With no outcome, it was not finished.
    reply: str | None = None
    # Left out of prompts.
    withheld: bool = False
    # What must not be remembered: this message, or the words of either side wherever they are imported from.
    tombstones: frozenset[Literal["message", "said", "reply"]] = frozenset()
    # Whether recall may find it, or only a search.
    recall: Literal["no", "yes", "on_request"] = "no"
    # The id that it had in an imported chat history.
    source: str | None = Field(default=None, max_length=200)
    outcome: dict[str, Any] | None = None
    trace: dict[str, Any] = {}


class Mark(BaseModel):
    turn: Count
    failures: Count = 0
    redo: bool = False


class Conversation(BaseModel):
    id: Id
    mode: str = Field(max_length=16)
    began: Moment
    updated: Moment
    turns: list[Turn] = Field(min_length=1)
    summary: str = Field(default="", max_length=CONTENT_LIMIT)
    state: dict[str, Any] | None = None
    watermarks: dict[Annotated[str, Field(pattern=r"^[a-z_.]{1,16}$")], Mark] = Field({}, max_length=16)


class Surroundings(BaseModel):
    """All that an import takes from a profile. Name, age and consent are each server's own to ask."""

    language: Language | None = None
    timezone: str | None = Field(default=None, max_length=100)
    region: str | None = Field(default=None, max_length=100)


class Archive(BaseModel):
    profile: Surroundings
    safety_plan: SafetyPlan
    memories: list[Telling] = Field(max_length=_MOST_OF_A_KIND)
    conversations: list[Conversation] = Field(max_length=_MOST_CONVERSATIONS)
    course: Course | None
    meditations: list[Meditation] = Field(max_length=_MOST_OF_A_KIND)
    meditation_patterns: Patterns
    moods: list[CheckIn] = Field([], max_length=_MOST_OF_A_KIND)
    risk: CrisisState


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)


def write(content: dict[str, Any]) -> bytes:
    text = "".join(_laid_out({"format": FORMAT, "version": VERSION} | content, 0)) + "\n"
    return _FRAGILE.sub(lambda found: f"\\u{ord(found[0]):04x}", text).encode()


def _laid_out(value: Any, depth: int) -> Iterator[str]:
    if depth >= _INDENTED or not (isinstance(value, dict | list) and value):
        yield json.dumps(value, ensure_ascii=False)
        return
    named = isinstance(value, dict)
    for place, (name, each) in enumerate(value.items() if isinstance(value, dict) else enumerate(value)):
        yield ("," if place else "{" if named else "[") + "\n" + " " * (depth + 1)
        yield f"{json.dumps(name, ensure_ascii=False)}: " if named else ""
        yield from _laid_out(each, depth + 1)
    yield "\n" + " " * depth + ("}" if named else "]")


def is_export(data: bytes) -> bool:
    # Without its zeros, the mark reads the same in UTF-16 and UTF-32.
    return bool(_MARK.search(data.replace(b"\x00", b"")))


def read(data: bytes, name: str) -> Archive:
    try:
        whole = from_json(decode(data, name), allow_inf_nan=False)
    except ValueError as error:
        ended = data.replace(b"\x00", b"").rstrip(b"\x1a \t\r\n").endswith(b"}")
        if not ended or str(error).startswith("EOF"):
            raise refusal(name, "is cut short; download or copy it again", "truncated") from None
        place = re.search(r"line \d+", str(error))
        raise refusal(name, "is not valid JSON" + (f" at {place[0]}" if place else "")) from None
    version = whole.get("version") if isinstance(whole, dict) else None
    if type(version) is not int or version < 1:
        raise refusal(name, "does not say which version of the format it is in")
    if version > VERSION:
        raise refusal(name, "was made by a newer Zhiyin; upgrade to import it", "newer_format")
    try:
        return Archive.model_validate(whole)
    except ValidationError as error:
        problem = error.errors()[0]
    # A key may be their words.
    path = (each for each in map(str, problem["loc"]) if re.fullmatch(r"[a-z_0-9]{1,24}", each))
    raise refusal(name, f"is damaged at {'.'.join(path)} ({problem['type'].replace('_', ' ')})")


def refusal(name: str, fault: str, code: str = "damaged") -> InputError:
    return InputError(f"{name} {fault}. Nothing was imported.", code)
