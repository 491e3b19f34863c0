"""The local reading of a message: guided mode's coordinator."""

from dataclasses import replace

from zhiyin.mode import Heard
from zhiyin.reframe import ahead, catalogue, cues, evidence, guessing, telling
from zhiyin.reframe.reading import Act, Reading, Snag
from zhiyin.reframe.record import BEFORE, EVIDENCE, RATINGS, TOLD, Part
from zhiyin.reframe.stages import Stage
from zhiyin.reframe.state import Exercise, Status, Tender
from zhiyin.reframe.wording import tapped
from zhiyin.text.language import units

LONG_AWAY_S = 6 * 3600
_READ = 3000
_BRIEF_UNITS = 30
_TELLING_UNITS = 4
# Said on the way to an answer: "no, but she did call".
_IN_PASSING = (Act.YES, Act.NO, Act.DONT_KNOW, Act.GREETING, Act.THANKS, Act.RESUME, Act.STEADIER)
_YES_OR_NO = (Part.DISTORTIONS, Part.ACCEPTED)


def read(state: Exercise, heard: Heard) -> Reading:
    text = heard.text.strip()[:_READ]
    if choice := tapped(text):
        act, _, part = choice.partition(".")
        return Reading(act=Act(act), tapped=True, pointed=Part(part) if part in TOLD else None)
    if state.closed or state.status is Status.STOPPED:
        # Whatever they tell now begins another exercise, unless it corrects this one.
        state = state if cues.has("correction", text) else state.afresh()
    act, rest = _act(text, state)
    if act in (Act.ANSWER, Act.NO, Act.DONT_KNOW) and (corrected := _correction(text, state)):
        reading = corrected
    elif act in (Act.ANSWER, *_IN_PASSING) and _is_another_problem(rest, state):
        reading = Reading(act=Act.OTHER_PROBLEM)
    else:
        reading = answer(rest, state, direct=act in (Act.ANSWER, *_IN_PASSING))
        decides = act in (Act.YES, Act.NO) and (state.asked in _YES_OR_NO or state.aside or state.held)
        if act not in _IN_PASSING or decides or not (reading.gives or reading.snag is not Snag.NONE):
            reading = reading.model_copy(update={"act": act})
    empty = reading.act is Act.ANSWER and not reading.gives and reading.snag is Snag.NONE
    if empty and state.asked and not state.aside and evidence.is_hollow(text):
        reading = reading.model_copy(update={"act": Act.DONT_KNOW})
    if reading.act is Act.MEANING:
        term = next((name for name in cues.names("term.") if cues.has(name, text)), "")
        reading = Reading(act=Act.MEANING, pointed=Part(term[5:])) if term else reading
    extras = {
        "agrees": any(
            cues.is_only("agrees", clause.text) for clause in cues.clauses(ahead.split(text)[1] or text)
        ),
        "tender": _tender(text, state),
        "guesses": guessing.guesses(heard, reading.words.get(Part.THOUGHT, "")),
        "named": catalogue.named_in(text),
    }
    return reading.model_copy(update=extras)


def reread(state: Exercise, heard: Heard, text: str) -> Reading:
    """The reading of something they said earlier, now that its turn has come."""
    return read(state, replace(heard, text=text, distortions={}))


def lapsed(state: Exercise, heard: Heard) -> Exercise:
    """The offer of an experiment gives way to a long break, or to another story."""
    if state.stage is not Stage.DONE or state.closed or tapped(heard.text.strip()):
        return state
    told = telling.parse(heard.text[:_READ])
    story = cues.has("self_label", told.thought) or (told.situation and told.thought and told.feeling)
    if not story and heard.at - state.last_at <= LONG_AWAY_S:
        return state
    record = state.record.skip(Part.EXPERIMENT)
    status = Status.WORKING if state.status is Status.PAUSED else state.status
    return state.but(record=record, status=status, asked=None, aside=None, held="")


def answer(text: str, state: Exercise, *, direct: bool) -> Reading:
    """What the text gives. Only a direct answer is assumed to be what was asked for."""
    record = state.record
    asked = state.asked or (None if record.situation else Part.SITUATION)
    rated = _all_rated(text, state)
    side = asked if direct and asked in EVIDENCE else None
    if direct and not rated.ratings:
        side = side or ahead.volunteered_side(text, state)
    weighed = asked is not Part.EXPERIMENT and not ahead.only_rates(text)
    words, snag = evidence.parse(text if weighed else "", side, record.thought)
    if Part.BALANCED in words:
        words[Part.BALANCED] = ahead.sentence(words[Part.BALANCED])
    elif side and (early := ahead.balanced_early(text, record)):
        words, snag = early, Snag.NONE
    if asked in RATINGS and direct and not (rated.ratings or words) and units(text) >= _TELLING_UNITS:
        snag = Snag.NONE if evidence.is_blank(text) else Snag.STILL_TELLING
    elif side is not asked:
        snag = Snag.NONE
    if state.stage is Stage.IDENTIFY:
        told = _told(_before_evidence(text), state, asked if direct and not words else None)
        snag = snag if told.snag is Snag.NONE else told.snag
        return rated.model_copy(update={"words": told.words | words, "snag": snag, "restated": told.restated})
    if state.stage is not Stage.EXAMINE and direct and not words and units(text) >= 2:
        own = ahead.sentence(text)
        shortest = 6 if asked is Part.ACCEPTED or state.aside else 2
        if asked in (Part.BALANCED, Part.ACCEPTED) and units(own) >= shortest and not evidence.is_blank(own):
            words = {Part.BALANCED: cues.after("rewording", own)}
        elif asked is Part.EXPERIMENT and not (
            rated.ratings or cues.has("not_a_plan", own) or evidence.is_hollow(own) or ahead.only_rates(text)
        ):
            words = {Part.EXPERIMENT: own}
    return rated.model_copy(
        update={"words": {part: said for part, said in words.items() if said}, "snag": snag}
    )


def _all_rated(text: str, state: Exercise) -> Reading:
    first, second = ahead.split(text)
    if not second or state.stage.rank >= Stage.REFRAME.rank:
        return _rated(text, state)
    before = _rated(_before_evidence(first), state)
    after = _rated(second, state.but(stage=Stage.REFRAME, asked=None))
    return before.model_copy(update={"ratings": before.ratings | after.ratings})


def _act(text: str, state: Exercise) -> tuple[Act, str]:
    """What the message does, and the text that is left once that is taken out."""
    if cues.has("overwhelmed", text) and (state.asked is not Part.FEELING or cues.has("right_now", text)):
        return Act.DISTRESS, text
    names = cues.names("act.")
    if whole := next((name for name in names if cues.is_only(name, text)), None):
        act = _meant(Act(whole[4:]), text, state)
        return act, text if act is Act.ANSWER or state.asked in RATINGS else ""
    acts, rest = [], []
    for clause in cues.clauses(text):
        name = next((name for name in names if cues.is_only(name, clause.text)), None)
        act = _meant(Act(name[4:]), clause.text, state) if name else Act.ANSWER
        if act is not Act.ANSWER and (units(text) <= _BRIEF_UNITS or act in (*_IN_PASSING, Act.PAUSE)):
            acts.append(act)
        elif cues.tidy(clause.text):
            rest.append(clause)
    acts.sort(key=lambda act: (act in _IN_PASSING, names.index(f"act.{act}")))
    return acts[0] if acts else Act.ANSWER, cues.span(text, rest) + "?" * text.endswith(("?", "？"))


def _meant(act: Act, text: str, state: Exercise) -> Act:
    """Some words are an answer to one question and a remark after another."""
    if state.status is not Status.WORKING:
        return Act.RESUME if act is Act.BACK and state.status is Status.PAUSED else act
    if act in (Act.TRUE, Act.YES, Act.NO) and state.asked in RATINGS and _rated(text, state).ratings:
        return Act.ANSWER
    if act is Act.TRUE and state.asked in _YES_OR_NO:
        return Act.YES if state.asked is Part.ACCEPTED or not cues.has("contrast", text) else act
    if act is Act.OPINION and not state.record.thought and cues.has("self_question", text):
        return Act.ANSWER
    return act


def _rated(text: str, state: Exercise, asked: Part | None = None) -> Reading:
    asked = asked or (state.asked if state.asked in RATINGS else None)
    found = telling.rated(text, asked and BEFORE.get(asked, asked), in_hundreds=state.rates_in_hundreds)
    values = {part: min(each.value, 100) for part, each in found.items()}
    weighed = state.stage.rank >= Stage.REFRAME.rank or (
        state.stage is Stage.EXAMINE and state.record.both_sides
    )
    if asked in BEFORE or (weighed and not asked):
        values = {after: values[before] for after, before in BEFORE.items() if before in values}
    if asked in BEFORE and cues.has("no_change", text) and not any(map(str.isdigit, text)):
        before = state.record.get(BEFORE[asked])
        values = {} if before is None else {asked: before}
    return Reading(ratings=values, assumed_tens=any(each.assumed for each in found.values()))


def _told(text: str, state: Exercise, asked: Part | None) -> Reading:
    told, record = telling.parse(text), state.record
    if evidence.is_hollow(told.situation):
        told = replace(told, situation="", vague=True)
    if evidence.is_hollow(told.thought):
        told = replace(told, thought="", stated=False, vague=True)
    if evidence.is_hollow(told.rest):
        told = replace(told, rest="", vague=told.vague or not (told.situation or told.thought))
    words = {Part.SITUATION: told.situation, Part.THOUGHT: told.thought, Part.FEELING: told.feeling}
    snag, pressed = Snag.NONE, bool(asked and state.missed(asked))
    if asked is Part.SITUATION and not told.situation:
        if (
            (pressed or told.thought or told.question)
            and units(told.rest) >= 4
            and evidence.content(told.rest) >= 2
            and not told.vague
        ):
            words[Part.SITUATION] = told.rest
        elif not told.thought and (told.vague or told.rest or told.feeling):
            placed = not told.vague and any(cues.has(name, told.rest) for name in cues.names("area."))
            snag = Snag.ONLY_AN_AREA if placed else Snag.VAGUE
    elif asked is Part.THOUGHT and cues.is_only("when_or_where", text):
        snag = Snag.EVENT_FOR_THOUGHT
    elif asked is Part.THOUGHT and told.thought and not (told.stated or told.feeling or told.question):
        brief = units(text) <= _BRIEF_UNITS / 2 and not any(map(str.isdigit, text))
        words[Part.THOUGHT] = telling.as_thought(text) if brief else told.thought
    elif asked is Part.THOUGHT and not told.thought and not told.question:
        if units(told.rest) >= (5 if told.feeling else 1.5) or (
            told.situation and (pressed or not cues.has("happened", text))
        ):
            words[Part.THOUGHT] = telling.as_thought(told.situation or told.rest)
        elif told.situation:
            snag = Snag.EVENT_FOR_THOUGHT
        elif told.feeling:
            snag = Snag.FEELING_FOR_THOUGHT
        elif told.vague:
            snag = Snag.VAGUE
    elif asked is Part.FEELING and not told.feeling:
        own = cues.tidy(cues.after("feeling_talk", text))
        if (told.thought or cues.has("insult", text)) and not pressed:
            snag = Snag.THOUGHT_FOR_FEELING
        elif (
            0 < units(own) <= (8 if pressed else 4)
            and evidence.content(own, moods=True)
            and not (told.situation or cues.has("reported", text))
            and not telling.rated(text, Part.BELIEF, in_hundreds=False)
        ):
            words[Part.FEELING] = own
    if told.question and not (record.thought or words[Part.THOUGHT]):
        snag = Snag.QUESTION_FOR_THOUGHT
    fresh = {part: said for part, said in words.items() if said and not record.has(part)}
    if told.stated and told.thought and asked is Part.SITUATION:
        fresh[Part.THOUGHT] = told.thought
    return Reading(words=fresh, snag=snag, restated=telling.restated(told.question))


def _correction(text: str, state: Exercise) -> Reading | None:
    plain = cues.has("correction", text)
    if not state.trail or not (plain or cues.opens("second_thoughts", text)):
        return _afterthought(text, state)
    said = [clause for clause in cues.clauses(text) if cues.tidy(cues.after("correction_talk", clause.text))]
    said = [clause for clause in said if not cues.opens("retracted", clause.text)] or said
    rest = cues.after("correction_talk", cues.span(text, said))
    last = state.trail[-1]
    pointed = next((part for part in TOLD if cues.has(f"points_at.{part}", text)), None)
    last_rating = next((part for part in reversed(state.trail) if part in RATINGS), None)
    if last_rating and units(rest) <= 8 and (plain or state.asked not in RATINGS):
        rated = _rated(rest, state, last_rating)
        if rated.ratings and (last in RATINGS or plain) and not telling.parse(rest).situation:
            return rated.model_copy(update={"act": Act.CORRECT})
    told = telling.parse(rest)
    only_feeling = told.feeling and not (told.thought or told.situation)
    if only_feeling and state.record.feeling and (plain or not state.record.evidence_for):
        return Reading(act=Act.CORRECT, words={Part.FEELING: told.feeling})
    if not plain:
        return None
    if not pointed and told.thought and not state.record.evidence_for:
        pointed = Part.THOUGHT
    part = pointed or last
    if units(rest) < 1.5 or part in (*RATINGS, *_YES_OR_NO) or evidence.is_blank(rest):
        return Reading(act=Act.CORRECT, pointed=pointed)
    return Reading(act=Act.CORRECT, words={part: telling.as_thought(rest) or rest})


def _afterthought(text: str, state: Exercise) -> Reading | None:
    """The real thought, or a better word for the feeling, often comes a question late."""
    if state.asked not in (Part.FEELING, Part.INTENSITY, Part.BELIEF) or _rated(text, state).ratings:
        return None
    told, record = telling.parse(text), state.record
    if told.thought and (told.stated or not told.feeling) and not cues.has("thought_shape", record.thought):
        misfiled = told.stated or cues.has("dated", record.thought)
        sharper = cues.has("thought_shape", told.thought) and (misfiled or state.asked is not Part.FEELING)
        return Reading(act=Act.CORRECT, words={Part.THOUGHT: told.thought}) if sharper else None
    if told.feeling and state.asked is Part.INTENSITY and units(text) < _TELLING_UNITS:
        feelings = telling.listed(telling.feelings(f"{record.feeling}, {text}"))
        return (
            Reading(act=Act.CORRECT, words={Part.FEELING: feelings}) if feelings != record.feeling else None
        )
    return None


def _is_another_problem(text: str, state: Exercise) -> bool:
    record = state.record
    if not (record.situation or record.thought) or state.status is Status.SUPPORTING:
        return False
    if cues.has("another_problem", text):
        return evidence.leaning(text) <= 0
    areas = {name for name in cues.names("area.") if cues.has(name, text)}
    elsewhere = areas and not any(cues.has(name, f"{record.situation} {record.thought}") for name in areas)
    troubled = telling.feelings(text) or evidence.leaning(text) < 0
    if not (elsewhere and troubled and record.situation):
        return False
    if state.asked in EVIDENCE:
        return cues.opens("by_the_way", text) or (
            cues.opens("besides", text) and bool(telling.feelings(text))
        )
    return cues.opens("besides", text)


def _tender(text: str, state: Exercise) -> Tender:
    if cues.has("abuse", text):
        return Tender.ABUSE
    telling_it = state.stage is Stage.IDENTIFY and state.asked not in RATINGS
    return Tender.GRIEF if telling_it and cues.has("grief", text) else Tender.NONE


def _before_evidence(text: str) -> str:
    for clause in cues.clauses(text):
        bare = cues.after("filler", clause.text)
        if any(cues.opens(name, bare) for name in cues.names("label.")):
            return text[: clause.start]
    return text
