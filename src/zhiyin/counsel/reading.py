"""What is made of one message, by the local reader or with a model's help."""

from pydantic import BaseModel, Field

from zhiyin.counsel.terms import Act, Area, Done, Need, Reception, Strain
from zhiyin.library.card import Problem


class Note(BaseModel, frozen=True):
    """Something that belongs in the formulation."""

    area: Area
    # A clause or sentence of the message, unchanged.
    words: str
    # What it is about, where that has a name: a situation such as "work.overload".
    subject: str = ""
    # Whom it speaks of as "he" or "she", by the names in subjects.yaml, so that a later boundary finds it.
    about: tuple[str, ...] = ()


class Asked(BaseModel, frozen=True):
    """What the last reply asked, which decides what a bare "yes" or "not really" means."""

    area: Area | None = None
    # It could be answered with yes or no.
    closed: bool = False
    # It asked for a number, up to this.
    scale: int | None = None
    homework: bool = False
    # It proposed something: a goal, an exercise, a hypothesis or homework.
    proposal: bool = False
    # It asked for words meant for someone else, so a "you" in the answer is not Zhiyin.
    rehearsal: bool = False


class Reading(BaseModel, frozen=True):
    """It goes into the trace, so the fields that hold their words are left out when it is dumped."""

    act: Act = Act.TELL
    # The cues leave no doubt, so a model's nothing-to-report values don't undo it.
    certain: bool = False
    reception: Reception = Reception.NEUTRAL
    strain: Strain = Strain.NONE
    need: Need = Need.UNDERSTANDING
    # It says enough to count as an answer to an open question.
    substantial: bool = False
    situations: tuple[str, ...] = ()
    # Likeliest first.
    problems: tuple[Problem, ...] = ()
    # The trouble is a matter of money, papers, time or health care more than of thoughts and feelings.
    practical: bool = False
    # They say that the real trouble is another one: `situations[0]` and `problems[0]`.
    shift: bool = False
    # They confide something shameful, painful or never told before.
    intimate: bool = False
    # Abuse, trauma, a death or identity: not to be probed or disputed.
    sensitive: bool = False
    step_taken: bool = False
    insight: bool = False
    homework: Done = Done.UNSAID
    # How they have been: worse (-1), the same (0) or better (1).
    trend: int | None = None
    # They can no longer manage work, study, food, sleep or washing.
    impaired: bool = False
    number: int | None = None
    persona: str = ""
    # The subject of SET_BOUNDARY or LIFT_BOUNDARY.
    boundary: str = Field(default="", exclude=True, repr=False)
    notes: tuple[Note, ...] = Field(default=(), exclude=True, repr=False)
    # The heart of the message, turned to be said back: "you lie awake going over it". Empty when in doubt.
    echo: str = Field(default="", exclude=True, repr=False)
    # Something that they propose to do, in their words.
    own_step: str = Field(default="", exclude=True, repr=False)
    # What they want to be different, as a verb phrase that can be said back.
    wish: str = Field(default="", exclude=True, repr=False)
