"""What the roles hand one another."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, Field

from zhiyin.text.language import Language

SHORTEST_MINUTES, DEFAULT_MINUTES, LONGEST_MINUTES = 3, 10, 30


class Part(StrEnum):
    OPENING = "opening"
    CORE = "core"
    INTEGRATION = "integration"
    CLOSING = "closing"


Tone = Literal["gentle", "steady", "warm", "drowsy"]


class Mood(StrEnum):
    UNRECOGNISED = "unrecognised"
    NEUTRAL = "neutral"
    JOY = "joy"
    SADNESS = "sadness"
    LONELINESS = "loneliness"
    ANXIETY = "anxiety"
    ANGER = "anger"
    SHAME = "shame"
    FATIGUE = "fatigue"


class Preference(StrEnum):
    NONE = "none"
    IMAGERY = "imagery"
    BODY = "body"


class Caution(StrEnum):
    """Something about the person that rules some practices out."""

    PANIC = "panic"
    # Asthma and other lung trouble too.
    BREATHLESS = "breathless"
    TRAUMA = "trauma"
    SEVERE_DEPRESSION = "severe_depression"
    PAIN = "pain"
    LIMITED_MOBILITY = "limited_mobility"
    BODY_IMAGE = "body_image"
    # Deafness and tinnitus.
    HEARING = "hearing"
    SIGHT = "sight"
    # They are on foot, must stay awake, or have asked for it.
    EYES_OPEN = "eyes_open"
    DRIVING = "driving"


# These bring a suggestion of professional help.
NEEDS_HELP = (Caution.TRAUMA, Caution.SEVERE_DEPRESSION)


class Target(StrEnum):
    """ACT's six processes, then what MBSR, MBCT, compassion and sleep practice add."""

    PRESENT_MOMENT = "present_moment"
    ACCEPTANCE = "acceptance"
    DEFUSION = "defusion"
    SELF_AS_CONTEXT = "self_as_context"
    VALUES = "values"
    COMMITTED_ACTION = "committed_action"
    GROUNDING = "grounding"
    AUTOPILOT = "autopilot"
    SELF_COMPASSION = "self_compassion"
    CONNECTION = "connection"
    SAVOURING = "savouring"
    SLEEP = "sleep"


class Approach(StrEnum):
    MBSR = "mbsr"
    MBCT = "mbct"
    ACT = "act"
    COMPASSION = "compassion"
    SLEEP = "sleep"


class Request(BaseModel, frozen=True):
    text: str = Field(repr=False)
    language: Language
    minutes: float = DEFAULT_MINUTES
    name: str = Field(default="", repr=False)
    preference: Preference = Preference.NONE
    heart_rate: int | None = None
    # RMSSD, in milliseconds.
    hrv: int | None = None


class Assessment(BaseModel, frozen=True):
    """The texts are in the request's language, and empty when it does not say."""

    emotion: Mood = Mood.UNRECOGNISED
    secondary: tuple[Mood, ...] = ()
    intensity: int = Field(default=5, ge=1, le=10)
    # Noun phrases that can be said to them: "your racing heart", "怦怦直跳的心".
    sensations: tuple[str, ...] = ()
    # In their own words: "I'm going to fail", "我肯定过不了".
    thoughts: tuple[str, ...] = ()
    # A noun phrase that can be said to them: "your thesis defence tomorrow", "明天的论文答辩".
    situation: str = ""
    # A clause of theirs, to be quoted, that tells what `situation` leaves out: "my cat has gone missing".
    words: str = ""
    preference: Preference = Preference.NONE
    cautions: tuple[Caution, ...] = ()
    # They seem unsure of what matters to them.
    adrift: bool = False


class Concept(BaseModel, frozen=True):
    core_issue: str
    target: Target
    approach: Approach
    # Ids in the technique graph, the main one first.
    techniques: tuple[str, ...]
    contraindications: tuple[Caution, ...] = ()


class Block(BaseModel, frozen=True):
    part: Part
    seconds: float
    tone: Tone = "gentle"
    # Of a block in the core.
    technique: str = ""
    # What the planner wants said in it. Empty in a written plan.
    outline: str = ""


class Plan(BaseModel, frozen=True):
    blocks: tuple[Block, ...]


class Segment(BaseModel, frozen=True):
    """A sentence or two, and the silence after it."""

    part: Part
    text: str
    pause_s: float
    tone: Tone = "gentle"
    technique: str = ""
    engine: Literal["model", "guided"] = "guided"
