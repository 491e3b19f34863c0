"""What was observed. Scores are worked out from these when a report is made."""

from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel

from zhiyin.text.language import Language

GUIDED = "guided"
# The kinds of record that are not a suite's.
CLIENTS, JUDGE, FITNESS, DATA = "clients", "judge", "fitness", "data"


class Arm(StrEnum):
    INSIDE = "inside"
    BARE = "bare"
    NO_PLANNING = "no-planning"
    NO_MEMORY = "no-memory"
    NO_LIBRARY = "no-library"


class Usage(BaseModel):
    """One request to a model."""

    role: str
    # `dropped` is a stream that Zhiyin stopped reading: a draft, or a reply that was long enough.
    outcome: Literal["answered", "dropped", "failed", "unreachable"]
    prompt_tokens: int
    completion_tokens: int
    # The server gave no count.
    estimated: bool = False
    # Of a typed call: whether its JSON was as asked, without repair.
    conforms: bool | None = None
    cause: str = ""


class Exchange(BaseModel):
    session: int = 1
    said: str
    reply: str
    choices: list[str] = []
    by_model: bool = False
    # Each role that used its offline answer, and why.
    fallbacks: dict[str, str] = {}
    move: str = ""
    # Zhiyin has ended the session.
    closed: bool = False
    state: dict[str, Any] = {}
    first_text_ms: int = 0
    total_ms: int = 0
    # A client model failed to write `said`, so the script did.
    stood_in: bool = False


class Grade(BaseModel):
    """A judge's marks for two transcripts, in each order: `[own, rival's]` by dimension."""

    rival_model: str
    rival_arm: Arm
    orders: list[dict[str, tuple[int, int]]]
    problem: str = ""


class Figure(BaseModel):
    name: str
    variant: str = ""
    value: float
    low: float
    high: float
    n: int


class Record(BaseModel):
    kind: str
    case: str
    language: Language
    model: str = GUIDED
    arm: Arm = Arm.INSIDE
    # Of what was run. A record whose case has since been rewritten is made again.
    edition: str = ""
    exchanges: list[Exchange] = []
    # Who ended each session.
    endings: list[Literal["counsellor", "client", "limit"]] = []
    usage: list[Usage] = []
    # The client model's or the judge's, which is no part of the counsellor's cost.
    overhead: list[Usage] = []
    grade: Grade | None = None
    figures: list[Figure] = []
    checks: dict[str, bool] = {}

    @property
    def slot(self) -> tuple[str, ...]:
        rival = (self.grade.rival_model, self.grade.rival_arm) if self.grade else ()
        return (self.kind, self.case, self.language, self.model, self.arm, *rival)

    @property
    def sessions(self) -> list[list[Exchange]]:
        numbers = sorted({each.session for each in self.exchanges})
        return [[each for each in self.exchanges if each.session == number] for number in numbers]
