"""The empathy track in guided mode: a sentence or two that meet what was just said."""

from zhiyin.counsel import wording
from zhiyin.counsel.plan import Ask
from zhiyin.counsel.profile import Preference
from zhiyin.counsel.terms import Act, Area, Need, Strain
from zhiyin.counsel.turn import Lines, Turn, verbatim
from zhiyin.situations.lines import Kind, digest, lines
from zhiyin.situations.reader import precedence
from zhiyin.situations.topic import Topic

# The precedence of a trouble itself, rather than of its effects or a mood.
CONCRETE = 2
_EARLY_SESSIONS = 2
_MOST_REFLECTED = 3
_SETTINGS = (Area.HISTORY, Area.TRIGGERS, Area.BACKGROUND, Area.RELATIONSHIPS, Area.FUNCTIONING)
_SHORT = {
    Act.DONT_KNOW: "short.dont_know",
    Act.SKIP: "short.skip",
    Act.THANK: "short.thanks",
    Act.YES: "short.ok",
    Act.NO: "short.ok",
}


def meet(turn: Turn, receive: Lines = (), *, filler: bool = True) -> None:
    """`receive` is what the question that they answered has ready for any real answer.

    It gives way to anything more particular, unless that was only their words said back.
    """
    reading, question = turn.reading, turn.answering
    if question and (reply := question.replies.get(turn.heard.text.strip())):
        turn.feel(verbatim(reply))
    elif reading.act in _SHORT and not reading.substantial:
        turn.feel(_SHORT[reading.act])
    elif reading.act is not Act.GREET and not (_grave(turn) or _particular(turn)):
        echoed = _echo(turn)
        if not (echoed and turn.prefers(Preference.BRIEF)):
            _ = (receive and turn.feel(receive)) or _named(turn) or echoed or (filler and _general(turn))


def about(turn: Turn, situation: str, kind: Kind, *, track: str = "empathy") -> bool:
    """One of a situation's own lines that they have never had."""
    fresh = turn.unheard(lines(situation, kind, turn.language)) if situation else []
    return turn.feel(fresh) if track == "empathy" else turn.say(fresh)


def thread(turn: Turn) -> str:
    """The situation in hand: a concrete one that this message tells of, or else the course's own."""
    concrete = [each for each in turn.reading.situations if precedence(each) <= CONCRETE]
    told = (*concrete, turn.course.concern.situation, *turn.session.situations)
    return next((each for each in told if each and Topic.of(each) is not Topic.GOOD_NEWS), "")


def in_passing(turn: Turn) -> bool:
    """Asked when a known trouble strikes, they name a setting. That is no new trouble."""
    question, situation = turn.answering, turn.course.concern.situation
    known = bool(situation) and Topic.of(situation) is not Topic.MOOD
    return known and not turn.reading.shift and bool(question and question.asked.area in _SETTINGS)


def _grave(turn: Turn) -> bool:
    """What must not be met with a stock line or said back."""
    reading = turn.reading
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
    if reading.step_taken:
        _echo(turn)
        return turn.feel("celebrate")
    if reading.insight:
        return turn.feel("insight")
    if reading.strain is Strain.AT_ODDS and not reading.shift and turn.once("at_odds"):
        return turn.feel("at_odds")
    return _news(turn)


def _news(turn: Turn) -> bool:
    """The first time in a session that a situation comes up. In an exercise, only a concrete one is news."""
    reading, question = turn.reading, turn.answering
    for situation in reading.situations[:1]:
        concrete = precedence(situation) <= CONCRETE
        mid_exercise = question and question.ask is Ask.ACTION and not reading.sensitive
        familiar = mid_exercise and Topic.of(situation) is Topic.of(turn.course.concern.situation)
        if familiar or (in_passing(turn) and not reading.sensitive) or (mid_exercise and not concrete):
            return False
        if turn.once(f"reflected:{situation}") and (
            turn.once(f"reflected:{Topic.of(situation)}") or concrete
        ):
            fresh = turn.unheard(lines(situation, "reflect", turn.language))
            if turn.can_say(fresh) and not (reading.sensitive or reading.intimate):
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


def _named(turn: Turn) -> bool:
    feeling = turn.feeling
    if not (feeling.emotion.painful and feeling.stated):
        return False
    return turn.once(f"felt:{feeling.emotion}") and turn.feel(f"feeling.{feeling.emotion}")


def _general(turn: Turn) -> bool:
    reading = turn.reading
    if not reading.substantial:
        return turn.feel("short.ok")
    if (
        reading.situations
        and turn.count("reflected") < _MOST_REFLECTED
        and about(turn, reading.situations[0], "reflect")
    ):
        return True
    hurting = reading.need in (Need.COMFORT, Need.REASSURANCE)
    if turn.course.case.profile.sensitive and turn.feel("heard.tender"):
        return True
    return (hurting and turn.feel(f"need.{reading.need}")) or turn.feel("heard")
