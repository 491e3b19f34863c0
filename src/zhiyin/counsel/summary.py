"""What a session was about, and its summary: their words, an insight, a strength and the goal."""

from collections.abc import Iterable

from zhiyin.counsel import empathy, planning, wording
from zhiyin.counsel.course import Notes
from zhiyin.counsel.empathy import CONCRETE, weight
from zhiyin.counsel.plan import Outcome, Standing
from zhiyin.counsel.quoting import quote
from zhiyin.counsel.terms import Area
from zhiyin.counsel.turn import Turn, filled
from zhiyin.situations.lines import recap
from zhiyin.situations.reader import precedence, vague
from zhiyin.situations.topic import Topic

# A session shorter than this has nothing to draw a lesson from.
_FEWEST_TURNS = 4


def subject(turn: Turn, notes: Notes) -> str:
    """What a session was about, as a noun phrase that crosses no boundary."""
    concern = turn.course.concern
    told = sorted(notes.situations, key=lambda each: (each != concern.situation, precedence(each)))
    told = [each for each in told if not turn.bars(each)]
    dwelt_on = {each.situation for each in turn.course.concerns if each.mentions > weight(each.situation)}
    main = [each for each in told if each == concern.situation or precedence(each) <= CONCRETE]
    main = [each for each in main if each == main[0] or each in dwelt_on]
    told = main or [*filter(None, [concern.situation]), *(each for each in told if not vague(each))][:2]
    told = [each for each in told if not turn.bars(each)]
    by_topic = {Topic.of(each): each for each in reversed(told) if each}
    phrases = [recap(each, turn.language) for each in told if each in by_topic.values()]
    phrases = [each for each in phrases if not turn.bars(each)][:2]
    name = planning.template(turn.course, concern.problem, turn.language).name
    return wording.listed(phrases, turn.language) or (
        turn.words.labels["subject"] if turn.bars(name) else name
    )


def own_words(turn: Turn, said: Iterable[str]) -> str:
    return next((each for each in said if not turn.bars(each)), "")


def tell(turn: Turn) -> list[str]:
    """Say it, and return what was said."""
    session, start = turn.session, len(turn.guidance)
    turn.insist(
        "summary.subject.again" if session.extra else "summary.subject", subject=subject(turn, session)
    )
    takeaway = _takeaway(turn)
    insight = own_words(turn, (each for each in reversed(session.insights) if each not in takeaway))
    fresh = (each for each in session.statements if each not in takeaway and each != insight)
    turn.say("summary.words", words=own_words(turn, fresh))
    told = turn.say(["{takeaway}"], takeaway=takeaway)
    told = ("“" not in takeaway and turn.say("summary.insight", words=insight)) or told
    if session.turns >= _FEWEST_TURNS:
        if not told:
            empathy.about(turn, empathy.thread(turn), "insight", track="guidance")
        _strength(turn)
    goal = turn.course.goal
    if goal and goal.session == session.number:
        turn.say(
            "summary.goal" if goal.standing is Standing.AGREED else "summary.goal.working", goal=goal.text
        )
    return turn.guidance[start:]


def _takeaway(turn: Turn) -> str:
    for work in sorted(turn.session.works, key=lambda each: -each.answered)[:1]:
        if work.finished and work.technique in turn.techniques and not work.objections:
            wordings = (filled(each, work.answers) for each in turn.techniques[work.technique].takeaway)
            return next((each for each in wordings if each and not turn.bars(each)), "")
    return ""


def _strength(turn: Turn) -> None:
    """One that they named today, or else one that they showed."""
    course, session = turn.course, turn.session
    named = (
        quote(each.text)
        for each in course.case.formulation.under(Area.STRENGTHS)
        if each.evidence and each.evidence[0].source.at >= session.started_at
    )
    said = " ".join(turn.guidance)
    words = own_words(turn, (each for each in named if each not in said))
    practised = any(
        each.session == session.number - 1 and each.status in (Outcome.DONE, Outcome.PARTLY)
        for each in course.homework
    )
    shown = [name for name in ("step", "confided", "spoke_up") if f"strength.{name}" in session.counts]
    shown += ["practised"] * practised + ["worked"] * any(each.finished for each in session.works)
    _ = turn.say("summary.strength", words=words) or any(
        turn.say(f"summary.strength.{name}") for name in (*shown, "came")
    )
