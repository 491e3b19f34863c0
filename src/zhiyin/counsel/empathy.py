"""The empathy track in guided mode: a sentence or two that meet what was just said."""

from zhiyin.counsel import answers, safety_check, wording
from zhiyin.counsel.answers import Fit
from zhiyin.counsel.plan import Ask
from zhiyin.counsel.profile import Preference
from zhiyin.counsel.terms import Act, Area, Need, Reception, Skill, Strain
from zhiyin.counsel.turn import Lines, Turn, verbatim
from zhiyin.situations.lines import Kind, digest, lines
from zhiyin.situations.reader import EXAM_AHEAD, UNSAFE, exam_is_over, precedence
from zhiyin.situations.topic import Topic

# The precedence of a trouble itself, rather than of its effects or a mood.
CONCRETE = 2
# What the question is about that invites them to tell of the one who died.
STORY = "story"
# And the one that asks whether a suggestion would suit them.
SUGGESTION = "suggestion"
_EARLY_SESSIONS = 2
_MOST_REFLECTED = 3
_SETTINGS = (Area.HISTORY, Area.TRIGGERS, Area.BACKGROUND, Area.RELATIONSHIPS, Area.FUNCTIONING)
_RECEIVED = (Area.HISTORY, Area.THOUGHTS, Area.COPING, Area.CARE, Area.STRENGTHS)
_PAINFUL = (Area.TRIGGERS, Area.THOUGHTS)
_OF_PARENTS = ("family.expectations",)
_SHORT = {
    Act.DONT_KNOW: "short.dont_know",
    Act.SKIP: "short.skip",
    Act.THANK: "short.thanks",
    Act.YES: "short.ok",
    Act.NO: "short.ok",
}


def meet(turn: Turn, receive: Lines = (), *, filler: bool = True) -> None:
    """`receive` is what the question has ready for a real answer.

    In an exercise only something graver displaces it. Elsewhere, news of a situation does too.
    """
    reading, question = turn.reading, turn.answering
    receive = receive if turn.fit is Fit.ANSWER else ()
    if turn.reply_to_choice and not (reading.intimate or reading.sensitive):
        turn.feel(verbatim(turn.reply_to_choice))
    elif question and question.ask is Ask.FREE and question.skill is Skill.PLAN_STEP and turn.agrees:
        turn.feel("short.willing")
        turn.note(taken_up=turn.session.suggested)
    elif reading.act in _SHORT and not reading.substantial:
        turn.feel(_SHORT[reading.act])
    elif question and question.about == STORY and reading.substantial and not reading.intimate:
        turn.feel("receive.story")
    elif answers.has("remark", turn.heard.text) and not receive:
        turn.feel("trend.better" if reading.trend == 1 else "short.ok")
    elif not (reading.act is Act.GREET or _grave(turn) or _particular(turn)):
        in_exercise = receive and question and question.ask is Ask.ACTION
        if not ((not in_exercise and _news(turn)) or (receive and turn.feel(receive))):
            _reflect(turn, filler=filler)


def receiving(turn: Turn, area: Area) -> Lines:
    """The lines for an answer under this heading."""
    long = area is Area.HISTORY and wording.shows("long_time", turn.heard.text)
    long = long and not wording.shows("ago", turn.heard.text)
    names = (f"receive.{area}.long" * long, f"receive.{area}.tender" * turn.in_pain, f"receive.{area}")
    return next((name for name in names if name in turn.words.pools), ())


def _reflect(turn: Turn, *, filler: bool) -> None:
    if wording.shows("own_idea", turn.heard.text) and turn.feel("heard.idea"):
        return
    echoed = _echo(turn)
    if not (echoed and turn.prefers(Preference.BRIEF)):
        _ = _volunteered(turn) or _named(turn) or echoed or (filler and _general(turn))


def about(turn: Turn, situation: str, kind: Kind, *, track: str = "empathy") -> bool:
    """One of a situation's own lines that they have never had."""
    fresh = turn.unheard(lines(situation, kind, turn.language)) if situation else []
    if track == "empathy":
        return turn.feel(fresh)
    said = turn.say(fresh)
    if said and kind == "step":
        turn.note(suggested=turn.guidance[-1])
    return said


def thread(turn: Turn) -> str:
    """The situation in hand: a concrete one that this message tells of, or else the course's own."""
    concrete = [each for each in turn.reading.situations if precedence(each) <= CONCRETE]
    told = (*concrete, turn.course.concern.situation, *turn.session.situations)
    troubles = (each for each in told if each and Topic.of(each) is not Topic.GOOD_NEWS)
    # These lines say "they" for both parents, so one who is off limits rules them out.
    closed = _OF_PARENTS if turn.bars("parents") else ()
    found = next((each for each in troubles if not turn.bars(each) and each not in closed), "")
    return "study.general" if found == EXAM_AHEAD and turn.course.exam_over else found


def weight(situation: str) -> int:
    """Danger outweighs everything, and a concrete trouble outweighs a passing mention of its effects."""
    return 10 if situation in UNSAFE else 3 if situation and precedence(situation) <= CONCRETE else 1


def in_passing(turn: Turn) -> bool:
    """Asked when a known trouble strikes, they name a setting. That is no new trouble."""
    question, situation = turn.answering, turn.course.concern.situation
    known = bool(situation) and Topic.of(situation) is not Topic.MOOD
    return known and not turn.reading.shift and bool(question and question.asked.area in _SETTINGS)


def _grave(turn: Turn) -> bool:
    """What must not be met with a stock line or said back."""
    reading = turn.reading
    blames = turn.course.mistreated and wording.shows("self_blame", turn.heard.text)
    if blames and turn.feel("not_your_fault"):
        return True
    if turn.course.mistreated and safety_check.says_safe(turn) and turn.feel("safety.safe"):
        return True
    if reading.intimate:
        early = turn.session.number <= _EARLY_SESSIONS and turn.once("intimate")
        _news(turn)
        return turn.feel("intimate.early" if early else "intimate")
    if reading.sensitive:
        return _news(turn) or turn.feel("sensitive")
    return False


def _particular(turn: Turn) -> bool:
    reading = turn.reading
    if wording.shows("self_attack", turn.heard.text) and turn.feel("self_attack"):
        return True
    bereaved = Topic.of(turn.course.concern.situation) is Topic.GRIEF
    if bereaved and wording.shows("anniversary", turn.heard.text) and turn.feel("anniversary"):
        return True
    relieved = not (reading.situations or turn.heard.feeling.emotion.painful) or reading.trend == 1
    if relieved and exam_is_over(turn.heard) and turn.once("exam_over"):
        return turn.feel("trend.better" if reading.trend == 1 else "exam_over")
    if reading.step_taken:
        _echo(turn)
        return turn.feel("celebrate")
    if reading.insight:
        return turn.feel("insight")
    if reading.strain is Strain.AT_ODDS and not reading.shift and turn.once("at_odds"):
        return turn.feel("at_odds")
    return False


def _news(turn: Turn) -> bool:
    """The first time in a session that a situation comes up. In an exercise, only a concrete one is news."""
    reading, question = turn.reading, turn.answering
    for situation in reading.situations[:1]:
        concrete = precedence(situation) <= CONCRETE
        mid_exercise = question and question.ask is Ask.ACTION and turn.fit is not Fit.ASIDE
        mid_exercise = mid_exercise and not reading.sensitive
        familiar = mid_exercise and Topic.of(situation) is Topic.of(turn.course.concern.situation)
        if familiar or (in_passing(turn) and not reading.sensitive) or (mid_exercise and not concrete):
            return False
        if turn.once(f"reflected:{situation}") and (
            turn.once(f"reflected:{Topic.of(situation)}") or concrete
        ):
            fresh = turn.unheard(lines(situation, "reflect", turn.language))
            # A session's first reply has enough else to say.
            if turn.can_say(fresh) and not (reading.sensitive or reading.intimate or turn.session.turns == 1):
                _echo(turn)
            return turn.feel(fresh)
    return False


def _echo(turn: Turn) -> bool:
    """Never twice running, which would be parroting."""
    echo = turn.reading.echo
    if not echo or turn.session.echoed_at >= turn.session.turns - 1:
        return False
    if not (turn.once(f"echo:{digest(echo)}") and turn.feel("echo", echo=echo)):
        return False
    turn.note(echoed_at=turn.session.turns)
    return True


def _volunteered(turn: Turn) -> bool:
    """They have answered a question that was not the one asked."""
    asked = turn.answering.asked.area if turn.answering else None
    areas = (note.area for note in turn.reading.notes if note.area is not asked or turn.fit is Fit.ANSWER)
    return any(area in _RECEIVED and turn.feel(receiving(turn, area)) for area in areas)


def _named(turn: Turn) -> bool:
    feeling = turn.feeling
    if not (feeling.emotion.painful and feeling.stated):
        return False
    return turn.once(f"felt:{feeling.emotion}") and turn.feel(f"feeling.{feeling.emotion}")


def _general(turn: Turn) -> bool:
    reading = turn.reading
    if not reading.substantial:
        return turn.feel("heard.tender" if turn.in_pain and turn.fit is Fit.ANSWER else "short.ok")
    if reading.wish and turn.feel("heard.wish"):
        return True
    question = turn.answering
    reasoning = question and question.ask is Ask.ACTION and question.asked.area not in _PAINFUL
    if reasoning and turn.fit is Fit.UNSURE and not turn.in_pain and turn.feel("heard.working"):
        return True
    if (
        reading.situations
        and turn.count("reflected") < _MOST_REFLECTED
        and about(turn, reading.situations[0], "reflect")
    ):
        return True
    hurting = reading.need in (Need.COMFORT, Need.REASSURANCE)
    if turn.course.case.profile.sensitive and turn.feel("heard.tender"):
        return True
    if hurting and turn.feel(f"need.{reading.need}"):
        return True
    hard = turn.heard.feeling.emotion.painful and reading.reception is not Reception.POSITIVE
    return (hard and turn.feel("heard.hard")) or turn.feel("heard") or turn.feel("short.ok")
