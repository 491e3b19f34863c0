"""A technique: a short piece of main work, as actions that can be planned, changed and extended."""

from typing import Literal

from pydantic import BaseModel

from zhiyin.counsel.terms import Area, Skill
from zhiyin.library.card import Approach, Intensity, Phase, Problem


class Action(BaseModel, frozen=True, extra="forbid"):
    """One reply's worth. Its answer is kept under its id, and later lines may quote it as {that_id}."""

    id: str
    skill: Skill
    # What a model is to do.
    aim: str
    # Variants. Each ends with its one question. The last quotes nothing, so there is always one to say.
    say: tuple[str, ...]
    # A smaller way in, after "I don't know": an example, or two things to choose between.
    easier: str
    # Variants of the sentence that receives a real answer, whatever it was.
    receive: tuple[str, ...] = ()
    # For an answer of "no", "none" or "never", where `receive` would ring false.
    receive_none: str = ""
    # What they can tap, and the sentence that receives each.
    choices: dict[str, str] = {}
    # It asks for a number up to this.
    scale: int | None = None
    # The heading of the formulation that its answer belongs under.
    area: Area | None = None
    # Its answer is an insight of theirs, for the summary.
    insight: bool = False
    # As in `Asked.rehearsal`.
    rehearsal: bool = False


class Homework(BaseModel, frozen=True, extra="forbid"):
    title: str
    # The idea behind it, then what to do. Variants, as in `Action.say`, but with no question.
    say: tuple[str, ...]
    # A two-minute version.
    smaller: str
    # Finishes "Last time you were going to ..." and "上次说好要试试……".
    recall: str
    # Asked when it was done.
    review: str
    days: int = 7


class Technique(BaseModel, frozen=True, extra="forbid"):
    """In one language. Ids, tags and the order of actions are the same in both."""

    id: str
    title: str
    approach: Approach
    problems: tuple[Problem, ...]
    phases: tuple[Phase, ...]
    intensity: Intensity
    style: Literal["thinking", "doing", "feeling"]
    # It suits a practical problem.
    practical: bool = False
    # It questions their thinking, so it is never used on abuse, trauma, grief or identity.
    disputes: bool = False
    # Why this helps, said before it begins.
    idea: str
    # More on how it works and on the evidence, for someone who asks why.
    why: str
    # The likely obstacle, and what Zhiyin says if it comes up.
    obstacle: str
    meet_obstacle: str
    actions: tuple[Action, ...]
    # Deeper ones, added while it is going well.
    extensions: tuple[Action, ...] = ()
    # For the session's summary. Variants, as in `Action.say`, but with no question.
    takeaway: tuple[str, ...]
    homework: tuple[Homework, ...]
