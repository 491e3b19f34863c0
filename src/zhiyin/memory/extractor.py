"""The role that proposes memories. What it proposes is checked in `verification`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from pydantic import BaseModel, Field

from zhiyin.llm.call import Call
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Prompt, Role, clip, estimate
from zhiyin.memory.discretion import discreet
from zhiyin.memory.finding import Finding, Kind, same
from zhiyin.memory.lexicon import cue, fold
from zhiyin.memory.verification import Claim, may_replace, repeats, verify
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import detect

REMEMBER = Role("remember", "judge", max_tokens=900, temperature=0.0, patience=4, background=True)
_BATCH_TOKENS = 900
_KNOWN_TOKENS = 400
_MOST_NOTES = 8


@dataclass(frozen=True)
class Said:
    id: str
    text: str
    at: datetime


@dataclass(frozen=True)
class Proposal:
    message_id: str
    finding: Finding
    # Indexes into `known`.
    replaces: tuple[int, ...] = ()


class Found(StrEnum):
    nothing = "nothing"
    fact = "fact"
    emotion = "emotion"
    promise = "promise"
    event = "event"
    preference = "preference"


class Note(BaseModel):
    kind: Found
    evidence: str = ""
    text: str = ""
    slot: str = ""
    value: str = ""
    ended: bool = False
    importance: int = Field(default=3, ge=1, le=5)
    replaces: int = Field(default=0, ge=0)


class Notes(BaseModel):
    memories: list[Note] = Field(max_length=_MOST_NOTES)


async def propose(model: Model, said: Sequence[Said], known: Sequence[Finding], call: Call) -> list[Proposal]:
    """Verified memories, in the order told. `known` is most relevant first. Raises ModelError."""
    shown = _shown(known)
    proposals = []
    for batch in _batches([each for each in said if not cue("bare").fullmatch(fold(each.text).strip())]):
        proposals += await _read(model, batch, known, shown, call)
    order = {message.id: place for place, message in enumerate(said)}
    return sorted(proposals, key=lambda proposal: order[proposal.message_id])


async def _read(
    model: Model, batch: list[Said], known: Sequence[Finding], shown: list[int], call: Call
) -> list[Proposal]:
    language = detect(" ".join(message.text for message in batch))
    system = read_text("zhiyin.memory", f"prompts/remember.{language}.md")
    words = read_yaml("zhiyin.memory", "prompts/remember.yaml")[language]
    lines = [
        words["known"],
        *(f"{number}. {known[index].text}" for number, index in enumerate(shown, 1)),
        words["messages"],
        *(f"- {clip(message.text, _BATCH_TOKENS)}" for message in batch),
    ]
    prompt = Prompt(system, "\n".join(lines), words["guidance"].format(most=_MOST_NOTES), as_transcript=True)
    proposals: list[Proposal] = []
    for note in (await model.ask(REMEMBER, prompt, Notes, call)).memories:
        proposal = None if note.kind is Found.nothing else _checked(note, batch, known, shown)
        if proposal and not any(same(proposal.finding, other.finding) for other in proposals):
            proposals.append(proposal)
    for proposal in proposals[::-1]:
        others = (other for other in proposals if other is not proposal)
        if not proposal.replaces and any(repeats(proposal.finding, other.finding) for other in others):
            proposals.remove(proposal)
    return proposals


def _checked(note: Note, batch: list[Said], known: Sequence[Finding], shown: list[int]) -> Proposal | None:
    claim = Claim(
        Kind(note.kind), note.text, note.evidence, note.importance, note.slot, note.value, note.ended
    )
    for message in reversed(batch):
        finding = verify(claim, message.text, message.at)
        for kept in discreet([finding] if finding else [], message.text):
            named = shown[note.replaces - 1 : note.replaces] if note.replaces else []
            return Proposal(message.id, kept, tuple(i for i in named if may_replace(kept, known[i])))
    return None


def _shown(known: Sequence[Finding]) -> list[int]:
    shown, tokens = [], 0
    for index, finding in enumerate(known):
        if not finding.sensitive and (tokens := tokens + estimate(finding.text) + 3) <= _KNOWN_TOKENS:
            shown.append(index)
    return shown


def _batches(said: Sequence[Said]) -> Iterator[list[Said]]:
    batch: list[Said] = []
    tokens = 0
    for message in said:
        size = min(estimate(message.text), _BATCH_TOKENS)
        if batch and tokens + size > _BATCH_TOKENS:
            yield batch
            batch, tokens = [], 0
        batch.append(message)
        tokens += size
    if batch:
        yield batch
