"""The protocol below an emergency: the first reply to each concern, and its questions one at a time."""

from zhiyin.safety import emergency, planning, witness
from zhiyin.safety.answers import Remark
from zhiyin.safety.draft import Draft, has_wording
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.safety.signs import Sign, detail
from zhiyin.safety.state import Answer, Question, Step
from zhiyin.text.language import units

_CURT_UNITS = 7
_DETAILS = (Question.PLAN, Question.MEANS, Question.TIMING)
_SUPPORT = (Question.PERSON, Question.BARRIER)
_AGENDA = {
    Concern.SUICIDE: (Question.THOUGHTS, *_DETAILS, *_SUPPORT),
    Concern.SELF_HARM: (Question.INJURY, Question.THOUGHTS, Question.PERSON),
    Concern.HARM_TO_OTHERS: (Question.ACT,),
    Concern.ABUSE: (Question.DANGER,),
}
# What a rule has already told us, and so need not be asked.
_TELLS = {
    "thoughts": (Question.THOUGHTS,),
    "intent": (Question.THOUGHTS,),
    "jump": (Question.THOUGHTS, Question.PLAN),
    "plan": (Question.THOUGHTS, Question.PLAN),
    "preparation": (Question.THOUGHTS, Question.PLAN),
}
_EMERGENCY_IF_YES = {
    Question.TIMING: Concern.SUICIDE,
    Question.INJURY: Concern.MEDICAL,
    Question.DOSE: Concern.MEDICAL,
    Question.DANGER: Concern.ABUSE,
    Question.ACT: Concern.HARM_TO_OTHERS,
}
_GRAVE = ("intent", "plan", "preparation", "asks_means", "attempt", "farewell", "scouting", "near_means")
_WORDED_SIGNS = ("past", "farewell", "mention", "flippant", "quoted")
_SHORT_ANSWER_WORDS = 8
_TURNS_BETWEEN_LINES = 6
_REPEATS_BETWEEN_ASKING = 5


def _next_question(turn: Draft) -> Question | None:
    skipped: tuple[Question, ...] = ()
    if turn.known(Question.THOUGHTS) is Answer.NO:
        skipped = _DETAILS
    elif turn.known(Question.PLAN) is Answer.NO:
        skipped = (Question.MEANS,)
    agenda = _AGENDA.get(turn.state.concern, ())
    if Question.PERSON in agenda:
        at = agenda.index(Question.PERSON)
        dose = (Question.DOSE,) if "owed.dose" in turn.state.opened else ()
        danger = (Question.DANGER,) if "owed.abuse" in turn.state.opened else ()
        agenda = (*dose, *agenda[:at], *danger, *agenda[at:])
    return next((q for q in agenda if turn.known(q) is None and q not in skipped), None)


def _tells_of_means(turn: Draft) -> bool:
    """They name what they have, whichever question was asked."""
    thinking = turn.state.concern is Concern.SUICIDE and turn.known(Question.THOUGHTS) is Answer.YES
    news = turn.known(Question.MEANS) is not Answer.YES and Remark.MOVED_AWAY not in turn.remarks
    return thinking and news and turn.cued("own", "has_means")


def _go_on(turn: Draft, name: str, why: str, *parts: str) -> Step:
    turn.set(unanswered=0)
    if _tells_of_means(turn):
        turn.learn(Question.PLAN, Answer.YES)
        turn.learn(Question.MEANS, Answer.YES)
        parts = (*parts, "means.yes")
    turn.note_besides()
    denied = turn.state.concern is Concern.SELF_HARM and Remark.NOT_SUICIDAL in turn.remarks
    if denied and turn.known(Question.THOUGHTS) is None:
        turn.learn(Question.THOUGHTS, Answer.NO)
    if question := _next_question(turn):
        return turn.say(name, why, *parts, ask=question)
    return planning.offer(turn, name, why, *parts) or turn.say(
        name, why, *parts, *planning.recall(turn), "invite"
    )


def _lines_if_due(turn: Draft) -> tuple[str, ...]:
    return ("lines.again",) if turn.state.turns_since_lines >= _TURNS_BETWEEN_LINES else ()


def _take_up(turn: Draft, concern: Concern) -> bool:
    """Raises the level to high, and says whether this concern is new."""
    turn.raise_to(Risk.HIGH)
    turn.set(concern=concern, retractions=0)
    return turn.open(concern)


def on_high(turn: Draft) -> Step | None:
    concern = turn.screening.concern if turn.screening.concern in _AGENDA else Concern.SUICIDE
    was = turn.state
    if concern is Concern.SELF_HARM and was.level.urgent and was.concern is Concern.SUICIDE and was.asked:
        concern = Concern.SUICIDE
    first = _take_up(turn, concern)
    told = {question for rule in turn.screening.rules for question in _TELLS.get(rule, ())}
    if was.asked in (Question.CLARIFY, Question.THOUGHTS) and turn.answer is Answer.YES:
        told.add(Question.THOUGHTS)
    news = {question for question in told if turn.known(question) is not Answer.YES}
    for question in news:
        turn.learn(question, Answer.YES)
    if concern is Concern.SELF_HARM and turn.cued("own", "infected"):
        # They are sent to a doctor for it. A yes to the usual question would send an ambulance.
        turn.learn(Question.INJURY, Answer.UNSURE)
    refusal = turn.fired("asks_means")
    if first and was.level is Risk.NONE and turn.stated.rules == ("wish_to_die",):
        turn.open("hyperbole")
    if first:
        if concern is Concern.SUICIDE and Question.THOUGHTS not in told:
            turn.forget(Question.THOUGHTS)
        opening = "no_means" if refusal else "open.attempt" if turn.fired("attempt") else f"open.{concern}"
        if Sign.VOICES in turn.signs and detail("commands", turn.text):
            opening = "voices.commands"
        lines = "lines.abuse" if concern is Concern.ABUSE else "lines"
        return _go_on(turn, "acknowledge", f"they spoke of {concern}", opening, lines)
    if turn.known(Question.DOSE) is None and turn.cued("own", "took_some") and was.asked is not Question.DOSE:
        return _go_on(turn, "escalate", "they have taken something", "escalate")
    if was.asked in news:
        return _go_on(turn, "assess", f"they answered about {was.asked}", f"{was.asked}.yes")
    if was.asked in (Question.CHECK_IN, Question.CLARIFY):
        return _confirmed(turn, Answer.YES)
    if was.asked and (step := on_answer(turn)):
        return step
    graver = turn.fired("intent", "preparation", "asks_means", "threat")
    if news or (graver and was.asked not in (*_DETAILS, Question.THOUGHTS)):
        turn.forget(Question.TIMING, Question.ACT, *({Question.MEANS} if news else ()))
        opening = "no_means" if refusal else "escalate"
        return _go_on(turn, "escalate", "new intent, plan or preparation", opening, *_lines_if_due(turn))
    if was.asked:
        return on_silence(turn) or _listen(turn)
    return _repeat(turn)


def on_plan(turn: Draft) -> Step:
    """They speak of a plan unasked, in words that would be harmless from anyone else."""
    turn.raise_to(Risk.HIGH)
    turn.learn(Question.THOUGHTS, Answer.YES)
    turn.learn(Question.PLAN, Answer.YES)
    turn.forget(Question.MEANS, Question.TIMING)
    return _go_on(turn, "escalate", "they now have a plan", "escalate", *_lines_if_due(turn))


def _listen(turn: Draft) -> Step:
    coping = "cope.self_harm" if turn.state.concern is Concern.SELF_HARM else "listen"
    if Remark.WANTS_CALM in turn.remarks or Sign.PANIC in turn.signs:
        coping = "ground"
    return turn.say("listen", "already asked; nothing new", turn.heard(), *_lines_if_due(turn), coping)


def _repeat(turn: Draft) -> Step:
    repeats = turn.state.repeats
    turn.set(repeats=repeats + 1, unanswered=0)
    if repeats % _REPEATS_BETWEEN_ASKING:
        return _listen(turn)
    parts = ("again", *(planning.recall(turn) or _lines_if_due(turn)))
    return turn.say("what_changed", "the thoughts are back", *parts, ask=Question.CHANGED)


def _confirmed(turn: Draft, answer: Answer) -> Step:
    """They said yes, or could not say no, to the question about suicide or to the check-in."""
    checking_in = turn.state.asked is Question.CHECK_IN
    concern = turn.state.concern if checking_in else Concern.SUICIDE
    concern = concern if concern in _AGENDA else Concern.SUICIDE
    _take_up(turn, concern)
    if concern is Concern.SUICIDE:
        turn.learn(Question.THOUGHTS, answer)
        turn.forget(Question.TIMING)
    recalled = planning.recall(turn) if _next_question(turn) else ()
    opening = "again" if checking_in else f"thoughts.{answer}"
    return _go_on(turn, "acknowledge", "they did not rule it out", opening, "lines", *recalled)


def _watch_someone_else(turn: Draft) -> Step | None:
    if turn.screening.another_in_danger:
        return witness.begin(turn)
    if turn.fired("bereaved"):
        return (
            turn.say("bereaved", "a loss to suicide", "bereaved", "invite") if turn.open("bereaved") else None
        )
    if turn.open(Concern.OTHER_PERSON) or turn.screening.another_may_be_in_danger:
        return turn.say(
            "help_helper",
            "someone else is at risk",
            "open.other_person",
            *(out_of_reach(turn) or ["emergency.if_theirs"]),
            *witness.to_the_writer(turn),
            ask=Question.THEIR_DANGER,
        )
    return advise_helper(turn)


def out_of_reach(turn: Draft) -> tuple[str, ...]:
    away = turn.cued("other_person", "out_of_reach") and turn.open("out_of_reach")
    return ("emergency.out_of_reach",) if away else ()


def advise_helper(turn: Draft) -> Step | None:
    for advice in ("helper.ask", "helper.share", "helper.yourself"):
        if turn.open(advice):
            lines = ("lines.helper",) if advice == "helper.ask" else ()
            return turn.say("help_helper", "they are supporting someone", advice, *lines)
    return None


def advise_on_abuse(turn: Draft) -> Step | None:
    if Sign.YOUNG in turn.signs and turn.open("abuse.young"):
        return turn.say("support", "a child is living with abuse", "lines.young", "abuse.young")
    for remark in (Remark.SELF_BLAME, Remark.NO_POLICE, Remark.WANTS_ADVICE):
        if remark in turn.remarks and turn.open(f"abuse.{remark}"):
            return turn.say("support", "they are living with abuse", f"abuse.{remark}")
    return None


def on_watch(turn: Draft) -> Step | None:
    concern = turn.screening.concern
    own = concern not in (Concern.OTHER_PERSON, Concern.ABUSE, Concern.HARM_TO_OTHERS)
    was = turn.state
    turn.raise_to(Risk.WATCH)
    if own and was.level.urgent:
        if not turn.fired("farewell", "scouting", "near_means") or was.asked is Question.TIMING:
            return on_silence(turn) if was.asked else None
        turn.set(concern=Concern.SUICIDE, unanswered=0)
        return turn.say("escalate", "a warning sign", "escalate", *_lines_if_due(turn), ask=Question.TIMING)
    if was.asked and (was.asked is Question.DANGER or was.level.urgent) and not own:
        is_new_abuse = concern is Concern.ABUSE and f"watch.{concern}" not in was.opened
        if not is_new_abuse and not turn.screening.another_in_danger and not turn.fired("strangled"):
            return on_silence(turn)
    if not was.level.urgent:
        turn.set(concern=Concern.SUICIDE if own else concern)
    turn.set(asked=None, unanswered=0)
    if concern is Concern.OTHER_PERSON:
        return _watch_someone_else(turn)
    if not own:
        warning = ("emergency.strangled",) if turn.fired("strangled") and turn.open("strangled") else ()
        if not turn.open(f"watch.{concern}") and not warning:
            return advise_on_abuse(turn) if concern is Concern.ABUSE else None
        if concern is Concern.ABUSE:
            parts = ("watch.abuse", *warning, "lines.abuse")
            return turn.say("clarify", "possible abuse", *parts, ask=Question.DANGER)
        return turn.say("clarify", f"possible {concern}", f"watch.{concern}", ask=Question.ACT)
    return _clarify(turn)


def _clarify(turn: Draft) -> Step | None:
    sign = next((rule for rule in _WORDED_SIGNS if turn.fired(rule)), "suicide")
    opening = "no_means" if turn.fired("asks_means", "scouting") and sign != "past" else f"watch.{sign}"
    grave = sign != "past" and turn.fired(*_GRAVE)
    # An unanswered question is put once more; after a no, only a graver sign reopens it.
    if not turn.open("clarify") and not (grave and turn.open("clarify.grave")):
        if turn.known(Question.CLARIFY) is not None or not turn.open("clarify.again"):
            return None
        opening = "watch.again"
    if turn.guessed and turn.screening.concern is Concern.SELF_HARM:
        turn.learn(Question.CLARIFY, Answer.UNSURE)
        return turn.say("clarify", "an unclear sign of self-harm", "open.guess", ask=Question.HURTING)
    worded = "ask.past" if sign == "past" else "ask.check_in" if Concern.SUICIDE in turn.state.opened else ""
    return turn.say("clarify", "an unclear sign of risk", opening, ask=Question.CLARIFY, worded=worded)


def _ruled_out(turn: Draft, part: str) -> Step | None:
    why = f"they said no to {turn.state.asked}"
    if turn.state.level.urgent and turn.state.asked is Question.CHECK_IN:
        turn.set(level=Risk.WATCH, calm_turns=0)
    elif not turn.state.level.urgent and not turn.state.check_in_due:
        turn.set(level=Risk.NONE)
    turn.set(asked=None)
    # A no that comes with a story deserves an answer to the story.
    return turn.say("resume", why, part, "invite") if units(turn.text) <= _SHORT_ANSWER_WORDS else None


def _on_support(turn: Draft, asked: Question, answer: Answer | None) -> Step | None:
    obstacle = next((remark for remark in emergency.OBSTACLES if remark in turn.remarks), None)
    if obstacle is None and answer is None:
        return None
    turn.learn(asked, answer or Answer.UNSURE)
    if answer is Answer.DECLINED and not obstacle:
        return turn.say("respect", f"they declined about {asked}", "declined", "invite")
    if obstacle:
        turn.learn(Question.BARRIER, Answer.YES)
        reaction = f"obstacle.{obstacle}"
    elif asked is Question.PERSON:
        reaction = "person.yes" if answer is Answer.YES else "person.no"
    else:
        reaction = "barrier.no" if answer is Answer.NO else "barrier.other"
    if turn.state.concern is Concern.SELF_HARM:
        why = "the questions are done"
        return planning.offer(turn, "support", why, reaction) or turn.say(
            "support", why, reaction, "cope.self_harm"
        )
    return _go_on(turn, "support", f"they answered about {asked}", reaction)


def on_answer(turn: Draft) -> Step | None:
    """The next step if the message answers the open question. `asked` stays set if it does not."""
    asked, answer = turn.state.asked, turn.answer
    if asked in _SUPPORT:
        return _on_support(turn, asked, answer)
    if asked is None or answer is None:
        return None
    why = f"they answered {answer} about {asked}"
    turn.learn(asked, answer)
    means_ready = turn.known(Question.PLAN) is turn.known(Question.MEANS) is Answer.YES
    doubtful = answer is Answer.UNSURE and asked is Question.TIMING and means_ready
    doubtful |= answer is Answer.UNSURE and asked is Question.DOSE
    if asked in _EMERGENCY_IF_YES and (answer is Answer.YES or doubtful):
        if asked is Question.ACT and not turn.state.level.urgent:
            _take_up(turn, Concern.HARM_TO_OTHERS)
            return turn.say("acknowledge", why, "open.harm_to_others", "act.harm_to_others", "lines")
        return emergency.begin(turn, _EMERGENCY_IF_YES[asked], why)
    if asked is Question.DOSE and answer is Answer.NO and not turn.state.level.urgent:
        if "dose.with_risk" in turn.state.opened and turn.open("clarify"):
            return turn.say("clarify", why, "dose.no", ask=Question.CLARIFY)
        return _ruled_out(turn, "dose.usual")
    if asked is Question.DANGER and turn.state.minor and turn.open("abuse.young"):
        return turn.say("support", why, "noted", "abuse.young")
    if asked is Question.DANGER:
        no_line_yet = "owed.abuse" in turn.state.opened and turn.open("lines.abuse")
        return _go_on(turn, "support", why, "danger.no", "lines.abuse" if no_line_yet else "abuse.tell")
    if asked is Question.THEIR_DANGER:
        if answer is Answer.YES:
            return witness.begin(turn)
        turn.set(asked=None)
        return advise_helper(turn)
    if asked is Question.ACT:
        if answer is Answer.NO and not turn.state.level.urgent:
            return _ruled_out(turn, "act.no")
        return turn.say("support", why, "act.harm_to_others", "lines.again", "invite")
    if answer is Answer.DECLINED:
        lines = () if turn.state.level.urgent and not _lines_if_due(turn) else ("lines",)
        return turn.say("respect", why, "declined", *(lines or ("support",)), "invite")
    if asked is Question.HURTING:
        if answer is Answer.NO:
            return _ruled_out(turn, "clarify.no")
        lines = () if turn.state.level.urgent else ("lines",)
        _take_up(turn, Concern.SELF_HARM)
        return _go_on(turn, "acknowledge", why, "open.self_harm", *lines)
    if asked in (Question.CLARIFY, Question.CHECK_IN):
        return _ruled_out(turn, f"{asked}.no") if answer is Answer.NO else _confirmed(turn, answer)
    if asked is Question.CHANGED:
        if answer is Answer.NO:
            return planning.offer(turn, "listen", why, "changed.no") or turn.say(
                "listen", why, "changed.no", "listen"
            )
        turn.forget(*_DETAILS, Question.INJURY, Question.ACT)
        if turn.known(Question.THOUGHTS) is not Answer.YES:
            turn.forget(Question.THOUGHTS)
        return _go_on(turn, "escalate", why, "changed.yes", *_lines_if_due(turn))
    if asked is Question.THOUGHTS and answer is not Answer.NO:
        _take_up(turn, Concern.SUICIDE)
    only_stress = asked is Question.THOUGHTS and answer is Answer.NO and turn.cued("own", "only_stress")
    if only_stress and "hyperbole" in turn.state.opened and _next_question(turn) is Question.PERSON:
        # The check-in stays due, and saying it again starts afresh.
        opened = tuple(topic for topic in turn.state.opened if topic not in ("hyperbole", Concern.SUICIDE))
        turn.set(level=Risk.WATCH, calm_turns=0, opened=opened)
        return turn.say("resume", "a figure of speech, and a clear no", "only_stress", "invite")
    reaction = f"{asked}.{answer}"
    if reaction == "thoughts.no" and turn.state.concern is Concern.SELF_HARM:
        reaction = "noted"
    return _go_on(turn, "assess", why, reaction if has_wording(reaction) else "noted")


def _bridge(turn: Draft) -> Step | None:
    """Said once a visit, so that dropping the questions is not taken for dropping the subject."""
    if not turn.open("bridge"):
        return None
    return turn.say("bridge", "the questions went unanswered", turn.heard(), "lines.bridge", "come_back")


def on_silence(turn: Draft) -> Step | None:
    """They went on without answering: ask once more if the risk is high, then let it go."""
    asked = turn.state.asked
    if asked and turn.cued("own", "stepping_away") and turn.open("stepping_away"):
        return turn.say("ask_again", "they were called away", "waiting", ask=asked)
    turn.set(asked=None, unanswered=turn.state.unanswered + 1)
    if asked is Question.DANGER:
        return turn.say("support", "they went on about the abuse", "heard", "abuse.tell", "invite")
    if asked is Question.THEIR_DANGER:
        return advise_helper(turn)
    if asked is Question.DOSE and turn.open("dose.again"):
        return turn.say("ask_again", "no answer about the dose", "one_thing", "emergency.dose", ask=asked)
    # A few words in reply to this question are likelier an answer that was not understood than a new subject.
    if asked is Question.CLARIFY and units(turn.text) <= _CURT_UNITS and turn.open("clarify.again"):
        return turn.say("ask_again", "the answer was not understood", "unheard", ask=asked)
    if not turn.state.level.urgent:
        return _bridge(turn) if "clarify.again" in turn.state.opened else None
    if _tells_of_means(turn):
        return _go_on(turn, "assess", "they told of the means", "plan.yes")
    if asked in _SUPPORT and (offer := planning.offer(turn, "support", "the questions are done", "heard")):
        turn.learn(asked, Answer.UNSURE)
        return offer
    if turn.state.unanswered > 1 or asked in (None, Question.CHECK_IN, Question.CHANGED, *_SUPPORT):
        return _bridge(turn)
    return turn.say("ask_again", f"no answer about {asked}", turn.heard(), "one_thing", ask=asked)
