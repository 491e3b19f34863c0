"""A person's course: everything that Sessions keeps, across all of its conversations."""

from pydantic import Field

from zhiyin.counsel.case import Case
from zhiyin.counsel.plan import Assignment, Goal, Item, Level, Proposal, Question, Revision, Value, Work
from zhiyin.counsel.questionnaires import Instrument, Score
from zhiyin.counsel.terms import Area, Reception
from zhiyin.emotion.feeling import Emotion
from zhiyin.library.card import Intensity, Phase, Problem
from zhiyin.situations.reader import UNSAFE
from zhiyin.text.language import Language

SHORTEST, USUAL, LONGEST = 8, 14, 30
MOST_RECORDS = 60
MOST_REVISIONS = 200
MOST_GOALS = 20
MOST_SCORES = 120
MOST_CONCERNS = 12
MOST_LINES = 600
MOST_CARDS = 100
DAY_S = 86400


class Concern(Value, frozen=True):
    """A trouble that they have brought, and how often."""

    problem: Problem = Problem.GENERAL
    situation: str = ""
    practical: bool = False
    mentions: int = 1
    conversation_id: str = ""


class Reflection(Value, frozen=True):
    """What the next agenda is to learn from a session. The lists are of techniques' ids."""

    worked: tuple[str, ...] = ()
    did_not_work: tuple[str, ...] = ()
    # It went badly, so the next one asks less.
    strained: bool = False
    # A model's own account, where there is one.
    note: str = Field(default="", repr=False)
    progress: str = Field(default="", repr=False)
    next_technique: str = ""


class Notes(Value, frozen=True):
    """What is noted of a session, while it runs and afterwards."""

    number: int = 1
    conversation_id: str = ""
    first_turn: int = 0
    last_turn: int = 0
    started_at: float = 0
    last_at: float = 0
    language: Language = "en"
    situations: tuple[str, ...] = ()
    statements: tuple[str, ...] = Field(default=(), repr=False)
    insights: tuple[str, ...] = Field(default=(), repr=False)
    feelings: tuple[Emotion, ...] = ()
    # How they had been since the last one: worse (-1), the same (0) or better (1).
    trend: int | None = None


class Record(Notes, frozen=True):
    phase: Phase = Phase.ASSESSMENT
    # Techniques that were begun, and those of them that were finished.
    interventions: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()
    summary: tuple[str, ...] = Field(default=(), repr=False)
    # From 1 to 5.
    rating: int | None = None
    reflection: Reflection = Reflection()
    dropped: bool = False


class Session(Notes, frozen=True):
    turns: int = 0
    # Turns added because they went on talking after the summary.
    extra: int = 0
    agenda: tuple[Item, ...] = ()
    # The latest is the one under way.
    works: tuple[Work, ...] = ()
    question: Question | None = None
    proposal: Proposal | None = None
    task: Assignment | None = None
    wish: str = Field(default="", repr=False)
    own_step: str = Field(default="", repr=False)
    # Zhiyin's latest practical suggestion, and the one that they said they would try.
    suggested: str = ""
    taken_up: str = ""
    reception: Reception = Reception.NEUTRAL
    # Since the last review, which was at this turn.
    negatives: int = 0
    reviewed_at: int = 0
    strained: bool = False
    # Questions in a row that got next to nothing.
    misses: int = 0
    # How often each question has been put, and each once-a-session thing done.
    counts: dict[str, int] = Field(default={})
    # Digests of the sentences said.
    said: tuple[str, ...] = ()
    echoed_at: int = -1
    # The summary has been given and the record written; at most the rating is left.
    recorded: bool = False
    closed: bool = False

    @property
    def item(self) -> Item | None:
        return next((item for item in self.agenda if not item.done), None)

    @property
    def work(self) -> Work | None:
        """The one that the current item is doing."""
        item = self.item
        return self.works[-1] if item and self.works and self.works[-1].technique == item.technique else None


class Course(Value, frozen=True):
    version: int = 1
    case: Case = Case()
    concerns: tuple[Concern, ...] = ()
    goals: tuple[Goal, ...] = ()
    phase: Phase = Phase.ASSESSMENT
    # The session in which the phase began.
    phase_since: int = 1
    ended: bool = False
    persona: str = "rational"
    length: int = USUAL
    readiness: Intensity = Intensity.MODERATE
    started_at: float = 0
    session: Session | None = None
    records: tuple[Record, ...] = ()
    homework: tuple[Assignment, ...] = ()
    revisions: tuple[Revision, ...] = ()
    progress: str = Field(default="", repr=False)
    # The exam that they came about has been sat, so nothing may speak of it as ahead.
    exam_over: bool = False
    scores: tuple[Score, ...] = ()
    # From a session that stopped partway.
    carried: Work | None = None
    # Reviews that found the work going badly, since it last went well or the goals were looked at.
    strained_reviews: int = 0
    # Never asked about again, whatever came of asking.
    explored: tuple[Area, ...] = ()
    impaired: bool = False
    # When human care was last suggested, for each reason.
    care_suggested: dict[str, float] = Field(default={})
    # The crisis protocol answered since Sessions last spoke.
    paused: bool = False
    # Digests of written lines, and ids of cards, the latest last.
    lines_said: tuple[str, ...] = ()
    cards_seen: tuple[str, ...] = ()

    @property
    def number(self) -> int:
        return self.session.number if self.session else 1

    @property
    def goal(self) -> Goal | None:
        """The one in focus."""
        return next((goal for goal in reversed(self.goals) if goal.live), None)

    @property
    def concern(self) -> Concern:
        """What the work is about: the goal's trouble, or else the one that they speak of most."""
        if goal := self.goal:
            practical = any(each.practical for each in self.concerns if each.situation == goal.situation)
            return Concern(problem=goal.problem, situation=goal.situation, practical=practical)
        allowed = (each for each in self.concerns if not self.case.profile.bars(each.situation))
        return max(allowed, key=lambda each: each.mentions, default=Concern())

    @property
    def mistreated(self) -> bool:
        """They have told of abuse or trauma, at any time."""
        return any(each.situation in UNSAFE for each in self.concerns)

    def latest_score(self, instrument: Instrument) -> Score | None:
        return next((each for each in reversed(self.scores) if each.instrument is instrument), None)

    def gaps(self) -> tuple[Area, ...]:
        return tuple(area for area in self.case.formulation.gaps() if area not in self.explored)

    def with_goal(self, goal: Goal) -> "Course":
        """In place of the one with its id, or as the new focus."""
        if any(each.id == goal.id for each in self.goals):
            return self.but(goals=tuple(goal if each.id == goal.id else each for each in self.goals))
        return self.but(goals=(*self.goals, goal)[-MOST_GOALS:])

    def with_homework(self, task: Assignment) -> "Course":
        if any(each.id == task.id for each in self.homework):
            return self.but(homework=tuple(task if each.id == task.id else each for each in self.homework))
        return self.but(homework=(*self.homework, task)[-MOST_RECORDS:])

    def with_revision(self, revision: Revision) -> "Course":
        """When there are too many, the oldest change of action goes first."""
        kept = [*self.revisions, revision]
        if len(kept) > MOST_REVISIONS:
            kept.remove(
                next((each for each in kept[: len(kept) // 2] if each.level is Level.ACTION), kept[0])
            )
        return self.but(revisions=tuple(kept))
