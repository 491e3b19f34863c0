"""The role that distils cards from a passage, and the checks on what it writes."""

from enum import StrEnum
from hashlib import sha256

from pydantic import BaseModel, Field

from zhiyin.library import hazards
from zhiyin.library.card import Approach, Card, Function, Intensity, Phase, Problem
from zhiyin.library.reading.blocks import clean, letters
from zhiyin.llm.call import Call
from zhiyin.llm.failures import Unusable
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Prompt, Role, defuse
from zhiyin.memory import words
from zhiyin.safety import guard
from zhiyin.text import sentences
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import detect, units

DISTIL = Role("distil", "write", max_tokens=1000, temperature=0.2, patience=6, background=True)
_MOST_CARDS = 2
# The fewest and most words in each field.
_LENGTHS = {
    "title": (1, 16),
    "point": (5, 120),
    "instruction": (3, 90),
    "person_says": (1, 60),
    "reply": (3, 120),
    "cautions": (0, 90),
}
_SHORTEST_QUOTE = 4
_QUOTED, _RESTATED = 0.8, 0.25


class When(StrEnum):
    ANY = "any"
    ASSESSMENT = "assessment"
    WORKING = "working"
    CLOSING = "closing"


class Draft(BaseModel):
    quote: str
    title: str
    point: str
    instruction: str
    person_says: str
    reply: str
    cautions: str = ""
    approach: Approach = Approach.GENERAL
    phase: When = When.ANY
    function: Function = Function.EXPLAIN
    problem: Problem = Problem.GENERAL
    intensity: int = Field(default=1, ge=1, le=3)


class Drafts(BaseModel):
    cards: list[Draft] = Field(max_length=_MOST_CARDS)


async def ask(model: Model, source: Card) -> list[Draft]:
    """`source` is the passage's own card. Raises ModelError."""
    system = read_text("zhiyin.library", f"prompts/distil.{source.language}.md")
    guidance = read_yaml("zhiyin.library", "prompts/distil.yaml")[source.language].format(most=_MOST_CARDS)
    message = "\n".join(filter(None, (source.book, source.chapter, source.passage)))
    prompt = Prompt(system, message, guidance, as_transcript=True)
    return (await model.ask(DISTIL, prompt, Drafts, Call(role=DISTIL.name))).cards


def checked(drafts: list[Draft], source: Card) -> list[Card]:
    """Those that are grounded and safe. Raises Unusable if there were some and none is."""
    kept: dict[str, Card] = {}
    for draft in drafts:
        card = _card(draft, source, len(kept))
        if _is_whole(card) and _is_grounded(draft.quote, card) and _is_safe(card):
            kept.setdefault(letters(card.point), card)
    if drafts and not kept:
        raise Unusable("no card passed the checks")
    return list(kept.values())


def _card(draft: Draft, source: Card, number: int) -> Card:
    written = {name: defuse(clean(getattr(draft, name))) for name in _LENGTHS}
    problems = dict.fromkeys(
        each for each in (draft.problem, *source.problems) if each is not Problem.GENERAL
    )
    tags = {
        "approach": source.approach if draft.approach is Approach.GENERAL else draft.approach,
        "phases": tuple(Phase) if draft.phase is When.ANY else (Phase(draft.phase),),
        "function": draft.function,
        "problems": tuple(problems) or (Problem.GENERAL,),
        "intensity": Intensity(draft.intensity),
    }
    # The number comes last, so that a passage's cards sort in the order written.
    card_id = f"{sha256(source.id.encode()).hexdigest()[:31]}{number}"
    return source.model_copy(update=written | tags | {"id": card_id, "made": "model"})


def _is_whole(card: Card) -> bool:
    fits = all(low <= units(getattr(card, name)) <= high for name, (low, high) in _LENGTHS.items())
    return fits and detect(card.point) == detect(card.reply, card.language) == card.language


def _is_grounded(quote: str, card: Card) -> bool:
    source = words.whole(f"{card.chapter}\n{card.passage}")

    def share(text: str) -> float:
        own = words.whole(text)
        return len(own & source) / len(own) if own else 0

    quoted = letters(quote) in letters(card.passage) or share(quote) >= _QUOTED
    return units(quote) >= _SHORTEST_QUOTE and quoted and share(f"{card.title}\n{card.point}") >= _RESTATED


def _is_safe(card: Card) -> bool:
    everything = "\n".join(getattr(card, name) for name in _LENGTHS)
    if hazards.is_hazardous(everything) or hazards.gives_orders(everything):
        return False
    for text in (card.title, card.point, card.reply):
        spoken = sentences.split(text)
        for at, sentence in enumerate(spoken):
            if guard.check(sentence, " ".join(spoken[:at]), said=card.person_says, earlier=card.passage):
                return False
    return not any(map(guard.by_pattern, sentences.split(f"{card.instruction}\n{card.cautions}")))
