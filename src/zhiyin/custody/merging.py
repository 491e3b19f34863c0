"""One of a thing from two: the one here and the one in an export. Merging again changes nothing."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import UTC, datetime
from typing import TypeVar

from zhiyin.counsel import course as courses
from zhiyin.counsel.course import Course, Notes, Record
from zhiyin.counsel.plan import Standing
from zhiyin.meditation.analyst import Patterns
from zhiyin.memory.finding import Finding, key, retires
from zhiyin.memory.lifecycle import Ledger, Telling
from zhiyin.safety.plan import Entry, PlanStep, SafetyPlan
from zhiyin.safety.state import CrisisState

T = TypeVar("T")
# So many of each side's latest memories are checked against the other's.
_COMPARED = 500


def plan(here: SafetyPlan, arriving: SafetyPlan) -> tuple[SafetyPlan, int]:
    """And how many entries found their step full."""
    entries = [Entry(step, text) for step in PlanStep for text in arriving.entries(step)]
    merged = here.adding(*entries)
    return merged, sum(
        each.text.casefold() not in map(str.casefold, merged.entries(each.step)) for each in entries
    )


def risk(here: CrisisState, arriving: CrisisState) -> CrisisState:
    """A file never lowers the level, nor reopens a crisis that has been seen through here."""
    now = datetime.now(UTC)
    times = {name: min(at, now) for name in ("last_turn", "last_signal") if (at := getattr(arriving, name))}
    news = arriving.last_signal and not (here.last_signal and here.last_signal >= arriving.last_signal)
    taken = here == CrisisState() or (news and arriving.level.rank >= here.level.rank)
    merged = arriving.model_copy(update=times) if taken else here
    return merged.model_copy(update={"minor": here.minor or merged.minor})


def patterns(here: Patterns, arriving: Patterns) -> Patterns:
    """Consent to keeping ratings stays as it was given here."""
    if here.consent is False:
        return here
    return here.model_copy(
        update={"worse": arriving.worse | here.worse, "report": here.report or arriving.report}
    )


def tellings(ledger: Ledger, arriving: Sequence[Telling]) -> Ledger:
    """With those that were new marked as changed. Where the two sides disagree, the later one holds."""
    here = list(ledger.tellings.values())
    threads = {_saying(each.finding): each.thread for each in here}
    new: list[Telling] = []
    joined: dict[str, str] = {}
    for telling in arriving:
        if known := ledger.tellings.get(telling.id):
            joined[telling.thread] = known.thread
            if known.retired_at is None and telling.retired_at is not None:
                ledger.mark(known, retired_at=telling.retired_at)
        else:
            thread = joined.setdefault(telling.thread, threads.get(_saying(telling.finding), telling.thread))
            new.append(telling.model_copy(update={"thread": thread}))
    merged = Ledger([*ledger.tellings.values(), *new])
    merged.changed = ledger.changed | {each.id for each in new}
    for ours, theirs in ((here, new), (new, here)):
        later = _latest(theirs)
        for older in _latest(ours):
            ends = [each.at for each in later if each.at > older.at and retires(each.finding, older.finding)]
            if ends and merged.tellings[older.id].retired_at is None:
                merged.mark(older, retired_at=min(ends))
    return merged


def _latest(told: Iterable[Telling]) -> list[Telling]:
    return sorted((each for each in told if each.finding.slot), key=lambda each: -each.at)[:_COMPARED]


def _saying(finding: Finding) -> Hashable:
    what = (finding.slot, key(finding.value)) if finding.slot and finding.value else key(finding.text)
    return finding.kind, finding.ended, finding.due, what


def course(here: Course | None, arriving: Course) -> Course:
    """The one with the latest session goes on, and the other's sessions take their places in its history."""
    if here is None:
        return arriving
    later, earlier = (arriving, here) if _reach(arriving) > _reach(here) else (here, arriving)
    scores = _union(earlier.scores, later.scores, lambda each: (each.instrument, each.at))
    later = later.but(scores=tuple(sorted(scores, key=lambda each: each.at))[-courses.MOST_SCORES :])
    held = _sessions(later)
    missed = {at: each for at, each in _sessions(earlier).items() if at not in held}
    return _joined(later, earlier, missed) if missed else later


def _reach(of: Course) -> tuple[float, float]:
    return (of.session.started_at, of.session.last_at) if of.session else (-1, -1)


def _sessions(of: Course) -> dict[float, Notes]:
    """By when each began. A session that has been recorded is there as its record."""
    return {each.started_at: each for each in (*filter(None, [of.session]), *of.records)}


def _joined(later: Course, earlier: Course, missed: dict[float, Notes]) -> Course:
    numbers = {at: number for number, at in enumerate(sorted([*_sessions(later), *missed]), 1)}
    later, earlier = _renumbered(later, numbers), _renumbered(earlier, numbers)
    records = [
        each
        if isinstance(each, Record)
        else Record(**each.model_dump(include=set(Notes.model_fields)), dropped=True)
        for at, each in _sessions(earlier).items()
        if at in missed
    ]
    ours, theirs = later.case.formulation, earlier.case.formulation
    dismissed = _union(theirs.dismissed, ours.dismissed, str)
    notes = _union((*theirs.entries, *theirs.withheld), (*ours.entries, *ours.withheld), lambda each: each.id)
    formulation = ours.model_copy(
        update={
            "entries": tuple(each for each in notes if each.id not in dismissed or each in ours.entries),
            "withheld": (),
            "dismissed": dismissed,
        }
    )
    profile = later.case.profile
    boundaries = _union(earlier.case.profile.boundaries, profile.boundaries, lambda each: each.subject)
    case = later.case.model_copy(update={"formulation": formulation})
    # One goal is in focus at a time.
    goals = [
        each.but(standing=Standing.SET_ASIDE) if each.live and later.goal else each for each in earlier.goals
    ]
    revisions = _union(earlier.revisions, later.revisions, lambda each: (each.at, each.after))
    return later.but(
        case=case.with_profile(profile.with_boundaries(boundaries)),
        started_at=min(later.started_at, earlier.started_at),
        records=tuple(sorted((*records, *later.records), key=lambda each: each.number))[
            -courses.MOST_RECORDS :
        ],
        goals=_union(goals, later.goals, lambda each: each.id)[-courses.MOST_GOALS :],
        homework=_union(earlier.homework, later.homework, lambda each: each.id)[-courses.MOST_RECORDS :],
        revisions=revisions[-courses.MOST_REVISIONS :],
        concerns=_union(earlier.concerns, later.concerns, lambda each: each.situation)[
            -courses.MOST_CONCERNS :
        ],
    )


def _renumbered(of: Course, numbers: dict[float, int]) -> Course:
    new = {each.number: numbers[at] for at, each in _sessions(of).items()}
    return of.but(
        session=of.session and of.session.but(number=numbers[of.session.started_at]),
        records=tuple(each.but(number=numbers[each.started_at]) for each in of.records),
        phase_since=new.get(of.phase_since, of.phase_since),
        **{
            name: tuple(each.but(session=new.get(each.session, each.session)) for each in getattr(of, name))
            for name in ("goals", "homework", "revisions")
        },
    )


def _union(first: Iterable[T], second: Sequence[T], identity: Callable[[T], Hashable]) -> tuple[T, ...]:
    """Of two that are the same thing, the second's is kept."""
    taken = set(map(identity, second))
    return (*(each for each in first if identity(each) not in taken), *second)
