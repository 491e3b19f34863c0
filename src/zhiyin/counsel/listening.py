"""The local reading of a message in a session."""

from zhiyin.counsel.case import Case
from zhiyin.counsel.hearing import acts, boundaries, echo, notes, troubles
from zhiyin.counsel.hearing.message import Message, parse
from zhiyin.counsel.reading import Asked, Reading
from zhiyin.counsel.terms import Act, Area, Done, Need, Reception, Strain
from zhiyin.mode import Heard
from zhiyin.situations.reader import UNSAFE
from zhiyin.situations.topic import Topic
from zhiyin.text.language import units

_SUBSTANTIAL_UNITS = 3
_STRONG = 7
_MOST_TURNS = 60
_TENDER = (Topic.GRIEF, Topic.TRAUMA, Topic.IDENTITY)
_PRACTICAL = ("money.", "work.job_search")
_TRENDS = {"same": 0, "worse": -1, "better": 1}
_INFORMATION = (
    *(Act.ASK_WHY, Act.ASK_ADVICE, Act.ASK_KNOWLEDGE, Act.ASK_DIAGNOSIS, Act.ASK_IDENTITY),
    *(Act.ASK_PRIVACY, Act.ASK_RECAP, Act.ASK_HUMAN_CARE, Act.NOT_UNDERSTOOD),
)
_ANSWERS = (Act.TELL, Act.YES, Act.NO)
_RESOURCES = (Area.COPING, Area.STRENGTHS)
# The clauses that make up such a message tell nothing of their life.
_FORMULAS = ("yes", "no", "nothing", "dont_know", "cold", "greeting", "thanks")
_GRIPES = ("dismissal", "bleak", "aimed", "bare_gripe", "another_way")


def read(case: Case, asked: Asked, heard: Heard) -> Reading:
    message = parse(heard.text, heard.language)
    act, boundary = _act(message, case, asked, heard)
    profile = case.profile.lifting(boundary) if act is Act.LIFT_BOUNDARY else case.profile
    if act is Act.SET_BOUNDARY:
        profile = profile.barring(boundary)
    everything = _story(message, act)
    story = boundaries.open_part(everything, profile, heard)
    barred = story.clauses != everything.clauses

    earlier = case.formulation.situations()
    shift = troubles.real_trouble(message, heard, earlier) if story.clauses and not barred else None
    named = asked.area is Area.PROBLEMS and act is Act.TELL
    odd = troubles.at_odds(story, earlier)
    told = shift[1] if shift else troubles.situations(_unwell(story), heard, earlier, named=named)
    told = [each for each in told if not profile.bars(each)]
    # "Work is fine. My parents expect so much" says the same in other words.
    if odd and told and not shift and Topic.of(told[0]) not in (Topic.MOOD, *map(Topic.of, earlier)):
        shift = _unwell(story), told
    # A boundary never hides that someone is in danger.
    danger = (
        [each for each in troubles.situations(everything, heard, earlier) if each in UNSAFE] if barred else []
    )
    if shift and act in (Act.YES, Act.SKIP):
        act = Act.TELL

    homework = _homework(message, act, asked)
    trend = None if asked.proposal else _trend(story)
    about = shift[0] if shift else story
    step_taken = _theirs_to_claim("step_taken", story) and homework is not Done.NOT_DONE
    # News of a step taken answers no question but one about their resources.
    aside = shift or acts.curt(message, asked) or (step_taken and asked.area not in _RESOURCES)
    filed = notes.take(
        story,
        asked.area if act in _ANSWERS and not aside else None,
        [(each, troubles.telling_of(each, about)) for each in told if Topic.of(each) is not Topic.GOOD_NEWS],
        lambda clause: boundaries.about(clause, message, heard),
    )
    intimate = message.has("intimate")
    sensitive = bool(danger) or _sensitive(message, told)
    insight = act is not Act.PUSH_BACK and message.has("insight")
    strain = _strain(message, act, asked, heard, odd=(odd and trend is None) or bool(shift and earlier))
    reception = _reception(message, act, asked, heard, moved=step_taken or insight or homework is Done.DONE)
    speaks_back = message.cues.language == heard.language and not (heard.at_risk or sensitive or barred)
    return Reading(
        act=act,
        certain=act is not Act.TELL or bool(shift),
        reception=reception,
        strain=strain,
        need=_need(
            message,
            act,
            heard,
            strain,
            tender=sensitive or intimate,
            proud=step_taken or homework is Done.DONE,
        ),
        substantial=not acts.curt(message, asked)
        and (units(everything.whole) >= _SUBSTANTIAL_UNITS or bool(filed)),
        situations=tuple(dict.fromkeys((*danger, *told))),
        problems=troubles.problems(message if act in _INFORMATION else _unwell(about), told),
        practical=story.has("practical") or any(each.startswith(_PRACTICAL) for each in told[:1]),
        shift=bool(shift and earlier),
        intimate=intimate,
        sensitive=sensitive,
        step_taken=step_taken,
        insight=insight,
        homework=homework,
        trend=trend,
        impaired=_theirs_to_claim("impaired", everything),
        number=_number(message, act, asked),
        persona=_persona(message) if act is Act.CHANGE_PERSONA else "",
        boundary=boundary,
        notes=filed,
        echo=echo.echo(about, filed, a_thought=asked.area is Area.THOUGHTS)
        if speaks_back
        and act in _ANSWERS
        and not (intimate or asked.scale or reception is Reception.NEGATIVE)
        else "",
        wish=echo.wish(story) if speaks_back else "",
    )


def _act(message: Message, case: Case, asked: Asked, heard: Heard) -> tuple[Act, str]:
    """With the subject of a boundary."""
    act = acts.act(message, asked, heard)
    subject = boundaries.requested(message, case.formulation, asked, heard)
    if subject and not (act is Act.PUSH_BACK and not boundaries.names_a_subject(subject)):
        return Act.SET_BOUNDARY, subject
    if subject is not None:
        return (act if act in (Act.PUSH_BACK, Act.END_SESSION) else Act.SKIP), ""
    if subject := boundaries.lifted(message, case.profile):
        return Act.LIFT_BOUNDARY, subject
    return act, ""


def _story(message: Message, act: Act) -> Message:
    """The clauses that are about their life, rather than about this conversation."""
    cues = message.cues
    own = [f"act.{act}"] if f"act.{act}" in cues.table and act not in (Act.ASK_ADVICE, Act.CORRECT) else []
    formulas = (*_FORMULAS, *own, *(_GRIPES if act is Act.PUSH_BACK else ()))
    if act is not Act.TELL and any(map(message.is_only, formulas)):
        return message.keeping([])
    kept = [each for each in message.clauses if not any(cues.has(name, each.plain) for name in formulas)]
    if act in (Act.SET_BOUNDARY, Act.LIFT_BOUNDARY, Act.SKIP):
        request = "lifting" if act is Act.LIFT_BOUNDARY else "boundary"
        kept = [each for each in kept if not any(cues.captures(request, each.plain))]
    by_shared_rule = act not in (*_ANSWERS, Act.ASK_ADVICE, Act.CORRECT) and len(message.clauses) == 1
    return message.keeping([] if by_shared_rule else kept)


def _unwell(story: Message) -> Message:
    """Without "work is fine"."""
    return story.keeping([each for each in story.clauses if not story.cues.has("all_well", each.plain)])


def _theirs_to_claim(cue: str, story: Message) -> bool:
    own = (each for each in story.clauses if not (each.theirs or each.asks))
    return any(story.cues.affirms(cue, each.plain) for each in own)


def _sensitive(message: Message, told: list[str]) -> bool:
    return any(each in UNSAFE or Topic.of(each) in _TENDER for each in told) or message.cues.affirms(
        "sensitive", message.lines
    )


def _homework(message: Message, act: Act, asked: Asked) -> Done:
    if act not in (*_ANSWERS, Act.PUSH_BACK, Act.FEARS_BOTHERING) or not (
        asked.homework or message.has("homework")
    ):
        return Done.UNSAID
    if not asked.homework:
        message = message.keeping([each for each in message.clauses if not each.theirs])
    if message.has("done.partly"):
        return Done.PARTLY
    # The first word on it decides: "I did it, but I didn't have time to think".
    for clause in message.clauses:
        for done in (Done.NOT_DONE, Done.DONE):
            if message.cues.has(f"done.{done}", clause.plain):
                return done
    return (
        {Act.YES: Done.DONE, Act.NO: Done.NOT_DONE}.get(act, Done.UNSAID) if asked.homework else Done.UNSAID
    )


def _trend(story: Message) -> int | None:
    """The last word on it decides: "better at first, but worse since"."""
    cues = story.cues
    for clause in reversed(story.clauses):
        if not (clause.asks or clause.theirs or cues.has("hoping", clause.plain)):
            for name, trend in _TRENDS.items():
                if cues.affirms(f"trend.{name}", clause.plain):
                    return trend
    return None


def _number(message: Message, act: Act, asked: Asked) -> int | None:
    if act in (Act.SHORTER, Act.LONGER):
        return acts.number(message, _MOST_TURNS) if message.has("turns") else None
    return acts.number(message, asked.scale) if asked.scale else None


def _persona(message: Message) -> str:
    cues = message.cues
    return next(
        (name for name in cues.kinds("persona") if cues.affirms(f"persona.{name}", message.lines)), ""
    )


def _strain(message: Message, act: Act, asked: Asked, heard: Heard, *, odd: bool) -> Strain:
    if act is Act.PUSH_BACK or acts.objects(message, asked):
        return Strain.RESISTANCE
    if odd or act is Act.CORRECT:
        return Strain.AT_ODDS
    evades = (
        act is Act.SKIP or message.is_only("cold") or (message.is_only("deflection") and not asked.closed)
    )
    return Strain.AVOIDANCE if evades or acts.stonewalls(message, asked, heard) else Strain.NONE


def _reception(message: Message, act: Act, asked: Asked, heard: Heard, *, moved: bool) -> Reception:
    spurned = act in (Act.PUSH_BACK, Act.CORRECT) or (message.is_only("cold") and not asked.proposal)
    # A boundary or a shift can come with pushback: "this isn't helping, and leave my dad out of it".
    if spurned or acts.complains(message, asked) or acts.objects(message, asked):
        return Reception.NEGATIVE
    if acts.stonewalls(message, asked, heard) or (asked.homework and message.has("no_help")):
        return Reception.NEGATIVE
    warm = act not in (Act.NO, Act.SKIP) and message.cues.affirms("warm", message.lines)
    return Reception.POSITIVE if moved or warm or (act is Act.YES and asked.proposal) else Reception.NEUTRAL


def _need(message: Message, act: Act, heard: Heard, strain: Strain, *, tender: bool, proud: bool) -> Need:
    if act is Act.SET_BOUNDARY or strain is Strain.AVOIDANCE:
        return Need.SPACE
    if act is Act.FEARS_BOTHERING or message.has("doubting") or message.has("intimate"):
        return Need.REASSURANCE
    if act in _INFORMATION:
        return Need.INFORMATION
    if proud:
        return Need.RECOGNITION
    hurting = (
        heard.feeling.emotion.painful and heard.feeling.intensity >= _STRONG and act is not Act.PUSH_BACK
    )
    return Need.COMFORT if tender or hurting else Need.UNDERSTANDING
