"""Main work: a technique's actions, or plain listening."""

from zhiyin.counsel import answers, empathy, planning, safety_check, wording
from zhiyin.counsel.answers import Fit
from zhiyin.counsel.course import Session
from zhiyin.counsel.plan import Ask, Item, Level, Part, Question, Reason, Work
from zhiyin.counsel.profile import Preference
from zhiyin.counsel.quoting import quote
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.technique import Action, Technique
from zhiyin.counsel.terms import Act, Area, Skill, Strain
from zhiyin.counsel.turn import MOST_TRIES, Turn, filled, verbatim
from zhiyin.library.card import Phase
from zhiyin.library.excerpt import excerpt
from zhiyin.library.inquiry import is_asked_about
from zhiyin.situations.lines import Line, lines

MOST_INSIGHTS = 4
_MOST_MISSES = 2
_MOST_ASIDES = 2
_OPENING_ACTIONS = 2
_SAFETY = "safety"


def actions(technique: Technique) -> dict[str, Action]:
    return {action.id: action for action in (*technique.actions, *technique.extensions)}


def work(turn: Turn, item: Item) -> bool:
    current = turn.session.work or _begin(turn, item)
    if not current:
        return listen(turn, item)
    technique = turn.techniques.get(current.technique)
    if not technique or not planning.suits(turn, technique):
        turn.say("work.set_down")
        turn.revise(
            Level.AGENDA, item.name, Part.LISTEN, Reason.RISK if turn.heard.at_risk else Reason.STRAIN
        )
        planning.replace_main(turn, [Item(part=Part.LISTEN, turns=2)])
        return listen(turn, item)
    strayed = current.asides or turn.digressed or not asked_action(turn, turn.answering)
    returning = current.introduced and current.queue and strayed
    if not current.introduced:
        _introduce(turn, technique, current)
    while current := _extended(turn, technique):
        action = actions(technique).get(current.queue[0])
        if action and _ask(turn, action, current):
            if returning and turn.say("work.back"):
                turn.guidance[-2:] = reversed(turn.guidance[-2:])
            return True
        # The later actions build on the first.
        turn.change_work(queue=current.queue[1:] if current.answered else ())
    # What they make of it, in their words, is what the summary should hold.
    unsaid = turn.session.works[-1].finished and not turn.session.insights and turn.turns_left > 0
    return unsaid and turn.once("takeaway") and turn.ask(Ask.TAKEAWAY, "work.takeaway", skill=Skill.SUMMARISE)


def answer_takeaway(turn: Turn, question: Question) -> bool:
    """What they draw from an exercise or from their homework."""
    reading = turn.reading
    if (
        reading.substantial
        and turn.fit is Fit.ANSWER
        and not (reading.intimate or turn.heard.at_risk)
        and (words := quote(turn.heard.text))
    ):
        keep_insight(turn, words)
    empathy.meet(turn, "homework.learned" if question.ask is Ask.REVIEW else "work.taken")
    return True


def keep_insight(turn: Turn, words: str) -> None:
    kept = filter(None, (*turn.session.insights, words))
    turn.note(insights=tuple(dict.fromkeys(kept))[-MOST_INSIGHTS:])


def _begin(turn: Turn, item: Item) -> Work | None:
    """The technique is settled only now, since what they have said since the agenda was made counts."""
    planned = turn.techniques.get(item.technique)
    technique = planned if planned and turn.session.strained and planning.suits(turn, planned) else None
    begun = [each.technique for each in turn.session.works]
    if not technique or technique.id in begun:
        technique = planning.choose(turn)
    if not technique or (turn.turns_left < 2 and begun):
        turn.change_item(part=Part.LISTEN, technique="")
        return None
    carried = turn.course.carried
    needless = _SAFETY if safety_check.asked(turn) else None
    queue = (
        each.id for each in technique.actions if answers.form(question_of(technique.id, each)) != needless
    )
    fresh = Work(technique=technique.id, queue=tuple(queue))
    resumed = (
        carried and carried.technique == technique.id and carried.but(introduced=False, misses=0, asides=0)
    )
    turn.change(carried=None)
    turn.change_item(technique=technique.id)
    turn.note(works=(*turn.session.works, resumed or fresh))
    return turn.session.work


def _introduce(turn: Turn, technique: Technique, current: Work) -> None:
    turn.change_work(introduced=True)
    if current.answered:
        turn.say("work.resume", title=technique.title)
        return
    if turn.course.concern.practical and technique.practical and not turn.course.records:
        turn.say("work.practical")
    elif not turn.guidance and technique.phases != (Phase.CLOSING,):
        turn.say("work.another" if len(turn.session.works) > 1 else "work.begin")
    turn.say(verbatim(technique.idea))
    if turn.prefers(Preference.DETAIL):
        turn.say(verbatim(technique.why))
    turn.aims.append("aim.idea")


def _extended(turn: Turn, technique: Technique) -> Work | None:
    """The work, while it has an action to come. It grows for as long as it is being taken well."""
    current = turn.session.works[-1]
    if current.queue:
        return current
    current = turn.change_work(
        finished=current.finished or (current.answered > 0 and current.misses < _MOST_MISSES)
    )
    going_well = current.finished and not (current.objections or current.misses or turn.heard.at_risk)
    if not (going_well and turn.turns_left > 0 and current.extended < len(technique.extensions)):
        return None
    turn.why.append("actions extended")
    return turn.change_work(queue=(technique.extensions[current.extended].id,), extended=current.extended + 1)


def _ask(turn: Turn, action: Action, current: Work) -> bool:
    question = question_of(current.technique, action)
    about = question.about
    tries = turn.tries(Ask.ACTION, about)
    # A question of their own is no failure to answer, so it doesn't cost them the exercise.
    held_over = turn.digressed and tries == MOST_TRIES and asked_action(turn, turn.answering) == action
    if not (held_over or turn.may_ask(Ask.ACTION, about)):
        return False
    wordings = (action.easier,) if tries and not held_over else action.say
    asked = turn.ask(
        Ask.ACTION,
        [Line(text, action.choices) for text in wordings],
        about=about,
        skill=action.skill,
        asked=question.asked,
        slots=current.answers,
        again=held_over,
    )
    if asked:
        turn.move = action.skill.value
    return asked


def asked_action(turn: Turn, question: Question | None) -> Action | None:
    current = turn.session.work
    if not (question and question.ask is Ask.ACTION and current and current.technique in turn.techniques):
        return None
    return actions(turn.techniques[current.technique]).get(question.about.partition(".")[2])


def answer_action(turn: Turn, question: Question) -> bool:
    reading, action, current = turn.reading, asked_action(turn, question), turn.session.work
    if not (action and current):
        return False
    talks_on = reading.substantial and reading.act is not Act.SKIP and reading.strain is not Strain.AVOIDANCE
    if action.skill is Skill.PLAN_STEP and _harmful(turn.heard.text):
        turn.insist("work.harmful")
        turn.exact = True
    elif talks_on and not turn.reply_to_choice and answers.is_obstacle(question, turn.heard.text):
        _obstacle(turn, question, action)
    elif turn.fit is not Fit.ASIDE and answers.form(question) == _SAFETY and not turn.reply_to_choice:
        _keep(turn, action)
        safety_check.answer(turn, question)
    elif turn.fit is not Fit.ASIDE:
        _keep(turn, action)
        receive = (filled(each, turn.session.works[-1].answers) for each in action.receive)
        empathy.meet(turn, [line for each in receive if each for line in verbatim(each)])
        _pass_over_answered(turn)
    elif reading.act is Act.NO and action.receive_none:
        turn.change_work(queue=current.queue[1:], answered=current.answered + 1, misses=0, asides=0)
        turn.feel([action.receive_none])
    elif talks_on and (opening := _late_moment(turn, current)):
        turn.change_work(queue=(opening.id, *current.queue))
        turn.fit = Fit.ANSWER
        return answer_action(turn, question_of(current.technique, opening))
    elif talks_on and not answers.has("remark", turn.heard.text):
        _aside(turn, question, current)
    else:
        _unanswered(turn, question, current)
    return True


def _late_moment(turn: Turn, current: Work) -> Action | None:
    """The opening action, if the moment that it asked for has only now come to them."""
    first = turn.techniques[current.technique].actions[0]
    wanted = answers.form(question_of(current.technique, first)) == "event"
    untold = first.id not in (*current.answers, *current.queue) and current.answered <= 1
    told = wording.shows("dated", turn.heard.text) and answers.takes_form("event", turn.heard.text)
    return first if wanted and untold and told and not answers.has("another", turn.heard.text) else None


def _obstacle(turn: Turn, question: Question, action: Action) -> None:
    """It is no step, so it is never kept as one. The easier question follows, once."""
    turn.fit = Fit.UNSURE
    again = turn.may_ask(Ask.ACTION, question.about)
    if not again:
        _keep(turn, action)
    if turn.reading.sensitive or turn.reading.intimate or turn.heard.at_risk:
        empathy.meet(turn)
    else:
        turn.feel("work.obstacle" if again else "work.obstacle.stays")


def _harmful(step: str) -> bool:
    """It must not be praised, or come back as homework."""
    return wording.shows("harmful_step", step) and not wording.shows("cutting_down", step)


def _keep(turn: Turn, action: Action) -> None:
    """Move on from the action, with their words if they surely answer it."""
    current, reading = turn.session.works[-1], turn.reading
    words = str(reading.number) if action.scale and reading.number is not None else quote(turn.heard.text)
    repeatable = words and turn.fit is Fit.ANSWER and not (reading.intimate or turn.heard.at_risk)
    turn.change_work(
        queue=current.queue[1:],
        answers=current.answers | ({action.id: words} if repeatable else {}),
        answered=current.answered + 1,
        misses=0,
        asides=0,
    )
    if action.insight and repeatable and reading.substantial and not turn.reply_to_choice:
        keep_insight(turn, words)
    if (following := _next_action(turn)) and f"{{{action.id}}}" in following.say[0] and repeatable:
        # The next question says it back, and once is enough.
        turn.note(echoed_at=turn.session.turns)


def _next_action(turn: Turn) -> Action | None:
    current = turn.session.works[-1]
    return actions(turn.techniques[current.technique]).get(current.queue[0]) if current.queue else None


def _pass_over_answered(turn: Turn) -> None:
    """Telling what happened, people often go on to say what they felt and thought."""
    while action := _next_action(turn):
        current = turn.session.works[-1]
        wanted = answers.form(question_of(current.technique, action))
        thoughts = [quote(note.words) for note in turn.reading.notes if note.area is Area.THOUGHTS]
        felt = turn.heard.feeling.stated and turn.heard.feeling.emotion.painful
        early = len(current.queue) > 1 and current.answered <= _OPENING_ACTIONS and turn.fit is Fit.ANSWER
        thought = thoughts[0] if thoughts and thoughts[0] not in current.answers.values() else ""
        if not (early and ((wanted == "feeling" and felt) or (wanted == "thought" and thought))):
            return
        kept = {action.id: thought} if wanted == "thought" and not turn.reading.intimate else {}
        turn.change_work(
            queue=current.queue[1:], answers=current.answers | kept, answered=current.answered + 1
        )


def question_of(technique: str, action: Action) -> Question:
    asked = Asked(area=action.area, scale=action.scale, rehearsal=action.rehearsal)
    return Question(ask=Ask.ACTION, about=f"{technique}.{action.id}", skill=action.skill, asked=asked)


def _aside(turn: Turn, question: Question, current: Work) -> None:
    """Meet it and come back. If they go their own way again, go with them."""
    empathy.meet(turn)
    current = turn.change_work(asides=current.asides + 1)
    if current.asides >= _MOST_ASIDES or not turn.may_ask(Ask.ACTION, question.about):
        turn.count("own_way")
        turn.say("work.follow")
        turn.revise(Level.ACTION, question.about, Part.LISTEN, Reason.NO_ANSWER)
        planning.replace_main(turn, [Item(part=Part.LISTEN, turns=2)])


def _unanswered(turn: Turn, question: Question, current: Work) -> None:
    """First an easier way in, then the next action, and then something else altogether."""
    avoided = turn.reading.act is Act.SKIP or turn.reading.strain is Strain.AVOIDANCE
    if avoided:
        turn.feel("short.skip")
    else:
        empathy.meet(turn)
    if not (avoided or current.finished) and turn.may_ask(Ask.ACTION, question.about):
        return
    current = turn.change_work(queue=current.queue[1:], misses=current.misses + 1)
    if current.misses >= _MOST_MISSES or not current.answered:
        turn.change_work(queue=(), misses=_MOST_MISSES)
        turn.say("work.set_down")
        turn.revise(Level.ACTION, question.about, Part.LISTEN, Reason.STRAIN if avoided else Reason.NO_ANSWER)
        planning.replace_main(turn, [Item(part=Part.LISTEN, turns=2)])


def listen(turn: Turn, item: Item) -> bool:
    if item.part is Part.LISTEN and item.spent >= item.turns:
        return False
    if (
        turn.course.phase is Phase.CLOSING
        and not turn.reading.situations
        and turn.ask(Ask.FREE, "listen.closing")
    ):
        return True
    situation = empathy.thread(turn)
    if not turn.guidance and not turn.prefers(Preference.BRIEF):
        # Someone with few words is better served by being given something than by being asked again.
        _ = tell_card(turn) or empathy.about(
            turn, situation, "step" if turn.session.misses > 1 else "insight", track="guidance"
        )
    quiet = turn.prefers(Preference.FEWER_QUESTIONS) or turn.prefers(Preference.LISTEN_FIRST)
    if not ((quiet or "just_listen" in turn.session.counts) and turn.ask(Ask.FREE, "listen.open")):
        own = turn.unheard(lines(situation, "ask", turn.language)) if situation else []
        own = [each for each in own if _unknown(turn, answers.asked_by(each.text).area)]
        if safety_check.asked(turn):
            own = [each for each in own if not wording.shows("asks_if_safe", each.text)]
        easy = turn.session.misses > 1 and turn.ask(Ask.FREE, "listen.easy")
        _ = easy or turn.ask(Ask.FREE, own) or turn.ask(Ask.FREE, "listen.ask", again=True)
    turn.move = "listen"
    return turn.has_asked


def _unknown(turn: Turn, area: Area | None) -> bool:
    return area is None or (
        area in turn.course.gaps() and not (turn.course.mistreated and area is not Area.COPING)
    )


def open_to_an_idea(session: Session) -> bool:
    """Unasked, one card a session is enough, and none for someone who only wants to be heard."""
    return not (session.strained or session.negatives or session.counts.keys() & {"card", "just_listen"})


def tell_card(turn: Turn, *, asked: bool = False) -> bool:
    if not (asked or open_to_an_idea(turn.session)):
        return False
    for card in turn.heard.cards:
        if not asked and set(card.problems).isdisjoint(turn.reading.problems[:1]):
            continue
        passage = excerpt(card.passage, turn.heard.text) if asked and not card.point else ""
        # They may ask about the same part of their book twice.
        say = turn.insist if asked and is_asked_about(card, turn.heard.text) else turn.say
        if say(verbatim(card.point)) if card.point else say("card.passage", book=card.book, passage=passage):
            turn.count("card")
            turn.draw_on(card)
            return True
    return False
