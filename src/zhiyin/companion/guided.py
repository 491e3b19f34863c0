"""Guided mode's dialogue: a recipe of written lines for each manner of reply."""

import random
from collections import Counter
from collections.abc import Callable

from zhiyin.companion import drawing, returning
from zhiyin.companion.composer import Draft
from zhiyin.companion.listening import Scene, acknowledge, go_on, listen, question, reflect
from zhiyin.companion.state import Talk
from zhiyin.companion.strategy import Plan
from zhiyin.companion.wording import wording
from zhiyin.mode import Limits, Written
from zhiyin.situations.lines import Line, digest
from zhiyin.situations.reader import precedence, vague
from zhiyin.situations.signs import signs
from zhiyin.situations.topic import Topic
from zhiyin.text import sentences
from zhiyin.text.language import Language, units
from zhiyin.text.normalise import normalise

_ATTEMPTS = 200
_NEWS_UNITS = 15
_LINES_REMEMBERED = 600
_REPLIES_REMEMBERED = 1000

# Manners that are a lead and then a question, or a statement in its place.
_PLAIN = {
    "clarify.willing": ("clarify.willing", "explore.opening", "explore.opening_open"),
    "clarify.masked": ("masked.notice", None, "listen.more"),
    "clarify.wont_work": ("wont_work.lead", "wont_work.ask", "listen.more"),
    "acknowledge.not_now": ("not_now.lead", None, "not_now.open"),
    "acknowledge.better": ("better.lead", "better.ask", "thanks.open"),
    "acknowledge.accepted": ("agree.lead", None, "will_try.ease"),
    "acknowledge.thanks": ("thanks.lead", None, "thanks.open"),
    "acknowledge.apology": ("apology.lead", None, "listen.more"),
    "redirect": ("off_topic.lead", None, "off_topic.open"),
}
# Moods that a request for advice is about, where the others only come with the story.
_ASKED_ABOUT = ("mood.exhausted", "mood.numb", "mood.angry", "mood.procrastinating", "mood.overthinking")
_WAYS_ON = ("just_listen", "ask_advice", "ask_calm")
_LABELS = {
    "advise": ("will_try", "another", "wont_work"),
    "ground": ("better", "same"),
    "sum_up": _WAYS_ON,
    "repair": _WAYS_ON,
    "offer": ("rethink", "stay"),
    "offer.meditation": ("meditate", "stay"),
}


def write(scene: Scene, limits: Limits) -> Written[Talk]:
    words = wording(scene.heard.language)
    chance = random.Random(scene.heard.seed)
    said = (*_answered(scene), *scene.talk.lines_said)
    talk = scene.talk.model_copy(update={"lines_said": said})
    learned = scene.heard.learned
    # Whether someone is safe has to be asked afresh each day.
    elsewhere = () if scene.tender or scene.unsafe or scene.heard.at_risk else learned.lines_said
    for attempt in range(_ATTEMPTS):
        draft = Draft(words, talk, chance, freshest=attempt == 0, bars=learned.bars, elsewhere=elsewhere)
        _recipe(scene)(draft, scene)
        if scene.recognised:
            _recognise(draft, scene, limits)
        if attempt > _ATTEMPTS // 2 and len(draft.sentences) < limits.sentences:
            draft.say("farewell.wish" if scene.plan.move == "goodbye" else "listen.more")
        text = sentences.join(draft.sentences)
        if scene.plan in drawing.PLANS:  # their own words are as long as they are
            break
        if limits.allow(text) and digest(text) not in scene.talk.replies_said:
            break
    kept = [line for line in said if line not in draft.used]
    after = {
        "lines_said": (*kept, *draft.used)[-_LINES_REMEMBERED:],
        "replies_said": (*scene.talk.replies_said, digest(text))[-_REPLIES_REMEMBERED:],
        "answers": draft.answers,
    }
    choices = tuple(draft.answers) or (() if scene.urgent else labels(scene.plan, scene.heard.language))
    return Written(text, choices, scene.talk.model_copy(update=after))


def labels(plan: Plan, language: Language) -> tuple[str, ...]:
    names = _LABELS.get(plan.manner) or _LABELS.get(plan.move, ())
    return tuple(wording(language).labels[name] for name in names)


def ending(scene: Scene) -> str:
    """A sentence that completes a model's reply that broke off."""
    draft = Draft(wording(scene.heard.language), scene.talk, random.Random(scene.heard.seed), freshest=True)
    pools = {"advise": "advise.step", "ground": "ground.step", "goodbye": "farewell.wish"}
    draft.say(pools.get(scene.plan.move, "listen.more"))
    return draft.sentences[0]


def closing_question(scene: Scene) -> str | None:
    """The question that a model's reply must end with, where the next turn depends on its exact terms."""
    if scene.plan.manner == "greet.follow_up" and scene.heard.remembered.due:
        return scene.heard.remembered.due.question
    pool = "offer.meditation" if scene.plan.manner == "offer.meditation" else "offer.ask"
    return wording(scene.heard.language).pools[pool][0].text if scene.plan.move == "offer" else None


def _recognise(draft: Draft, scene: Scene, limits: Limits) -> None:
    (line,) = wording(scene.heard.language).pools["known.subject"]
    said = (
        draft.sentences
        if len(draft.sentences) < limits.sentences
        else [draft.sentences[0], draft.sentences[-1]]
    )
    if scene.recognised == scene.heard.remembered.news and scene.plan.ask and not scene.reading.situation:
        said, draft.answers = [wording(scene.heard.language).pools["went.news_ask"][0].text], {}
    draft.sentences = [line.text.format(name=scene.recognised), *said]


def _recipe(scene: Scene) -> Callable[[Draft, Scene], None]:
    plan = scene.plan
    if scene.urgent:
        return _send_for_help
    if plan in drawing.PLANS:
        return drawing.write
    if plan.manner in returning.RECIPES:
        return returning.RECIPES[plan.manner]
    return _plain if plan.manner in _PLAIN else _RECIPES.get(plan.manner) or _RECIPES[plan.move]


def _answered(scene: Scene) -> list[str]:
    """The questions that this message has answered unasked."""
    plain = normalise(scene.heard.text)
    moot = [asks for asks, told in signs(scene.heard.language).answered if told.search(plain)]
    return [
        line.id
        for pool in wording(scene.heard.language).pools.values()
        for line in pool
        if any(asks.search(line.text) for asks in moot)
        and sentences.asks(line.text)
        and line.id not in scene.talk.lines_said
    ]


def _plain(draft: Draft, scene: Scene) -> None:
    lead, ask, statement = _PLAIN[scene.plan.manner]
    if lead == "clarify.willing" and scene.shade("confiding"):
        lead, ask, statement = "clarify.confiding", None, "listen.more"
    draft.say(lead)
    # Someone who adds their thanks is closing, not opening.
    draft.say(ask if ask and scene.plan.ask and not scene.shade("thanked") else statement)


def _send_for_help(draft: Draft, scene: Scene) -> None:
    reflect(draft, scene)
    draft.say("urgent.close")


def _dont_know(draft: Draft, scene: Scene) -> None:
    draft.say("dont_know.lead")
    if scene.tender:
        draft.say("explore.gentle" if scene.plan.ask else "listen.gentle")
    elif scene.threads or not (scene.plan.ask and draft.say_new(["dont_know.where"])):
        draft.say("dont_know.ask" if scene.plan.ask else "dont_know.open")


def _fine(draft: Draft, scene: Scene) -> None:
    if scene.talk.troubled:
        draft.say("masked.notice" if scene.tender else "listen.heard_short")
        go_on(draft, scene)
        return
    draft.say("greet.how_are_you" if scene.shade("how_are_you") else "fine.lead")
    draft.say("fine.ask" if scene.plan.ask else "explore.opening_open")


def _listen_only(draft: Draft, scene: Scene) -> None:
    draft.say("listen.only")
    if scene.reading.situation:
        reflect(draft, scene)
    go_on(draft, scene)


def _will_try(draft: Draft, scene: Scene) -> None:
    thanked = scene.shade("thanked")
    if scene.shade("considering"):
        pools = ("thanks.lead" if thanked else "agree.lead", "thanks.open")
    else:
        pools = ("thanks.lead", "will_try.lead") if thanked else ("will_try.lead", "will_try.ease")
    for pool in pools:
        draft.say(pool)


def _rephrase(draft: Draft, scene: Scene) -> None:
    asked = any(map(sentences.asks, scene.heard.earlier_replies[-1:]))
    draft.say("rephrase.question" if asked else "rephrase.lead")
    go_on(draft, scene)


def _celebrate(draft: Draft, scene: Scene) -> None:
    situation = scene.reading.situation if Topic.of(scene.reading.situation) is Topic.GOOD_NEWS else None
    if scene.reading.tapped:
        reflect(draft, scene)
    elif not (situation and draft.say_new([f"{situation}/reflect"])):
        draft.say("feeling.joy")
    kind = "ask" if scene.plan.ask else "insight"
    if not draft.say_new([f"{situation or 'good_news.general'}/{kind}", f"good_news.general/{kind}"]):
        draft.say("explore.glad" if scene.plan.ask else "thanks.open")


def _hear_out(draft: Draft, scene: Scene) -> None:
    reflect(draft, scene)
    if not scene.plan.ask:
        draft.say("hear_out.open")
    elif scene.tender:
        draft.say("hear_out.gentle")
        question(draft, scene)
    else:
        draft.say("hear_out.lead")
        draft.say("hear_out.ask" if scene.threads or scene.tells else "explore.opening")


def _advise(draft: Draft, scene: Scene) -> None:
    # Everyday steps, such as talking it over, can be dangerous for someone who is being hurt.
    threads = scene.threads[:1] if scene.unsafe else scene.threads
    if scene.reading.situation in _ASKED_ABOUT and not scene.unsafe:
        threads = [scene.reading.situation, *threads]
    steps = [f"{situation}/step" for situation in threads]
    reflected = scene.tells and reflect(draft, scene, echo=False)
    if scene.plan.manner == "advise.owed":
        draft.say("advise.owed")
    elif scene.tells and not threads:
        draft.say("advise.general")
    elif not (reflected or scene.tender):
        draft.say("advise.lead")
    if not draft.say_new([*steps, "advise.gentle" if scene.tender else "advise.step"]):
        draft.sentences.clear()
        draft.say("advise.spent")
        go_on(draft, scene)
    elif len(draft.sentences) < 3 and (scene.plan.ask or not scene.tender):
        draft.say("advise.check" if scene.plan.ask else "advise.soft")


def _ground(draft: Draft, scene: Scene) -> None:
    draft.say("ground.lead")
    draft.say("ground.step")
    # What feels like panic can be the heart.
    warn = "mood.panic" in scene.threads and not draft.said_lately("ground.medical", 5)
    draft.say("ground.medical" if warn else "ground.after")


def _sum_up(draft: Draft, scene: Scene) -> None:
    told = Counter(name for name in scene.talk.situations[-12:] if Topic.of(name) is not Topic.GOOD_NEWS)
    by_topic: dict[Topic, str] = {}
    for name in sorted(told, key=lambda name: (vague(name), -told[name], precedence(name))):
        by_topic.setdefault(Topic.of(name), name)
    recaps = draft.recaps(list(by_topic.values())[:2])
    # A summary that leaves out what they have just told at length shows that it went unheard.
    left_out = not scene.reading.situation and units(scene.heard.text) > _NEWS_UNITS
    if not recaps or scene.reading.tapped or scene.unsafe or left_out:
        draft.used.clear()
        listen(draft, scene)
        return
    if not reflect(draft, scene):
        acknowledge(draft, scene)
    draft.say("sum_up.two" if len(recaps) == 2 else "sum_up.one", a=recaps[0], b=recaps[-1])
    if scene.talk.progress.listen_only:
        draft.say("listen.more")
    else:
        draft.say("sum_up.forward" if scene.plan.ask else "sum_up.open")


def _greet(draft: Draft, scene: Scene) -> None:
    remembered = scene.heard.remembered
    if scene.shade("how_are_you"):
        draft.say("greet.how_are_you")
    elif not returning.hello(draft, scene):
        draft.say("back" if remembered.opening and remembered.earlier else scene.plan.manner)
    if remembered.opening and scene.heard.learned.low:
        draft.say("learned.low")
        draft.say("learned.low_ask")
    elif remembered.opening and scene.talk.progress.heard:
        draft.say("explore.opening")
    else:
        _invite(draft, scene)


def _invite(draft: Draft, scene: Scene) -> None:
    if scene.plan.ask:
        question(draft, scene)
    else:
        go_on(draft, scene)


def _short_answer(draft: Draft, scene: Scene) -> None:
    corrected = scene.plan.manner == "acknowledge.disagree" and scene.talk.progress.heard
    draft.say("clarify.corrected" if corrected else "agree.lead")
    _invite(draft, scene)


def _unclear(draft: Draft, scene: Scene) -> None:
    draft.say("other_language" if scene.shade("other_language") else "clarify.lead")
    draft.say("clarify.ask" if scene.plan.ask else "listen.more")


def _goodbye(draft: Draft, scene: Scene) -> None:
    draft.say("thanks.lead" if scene.shade("thanked") and scene.shade("night") else "farewell.lead")
    draft.say("farewell.night" if scene.shade("night") else "farewell.wish")


def _repair(draft: Draft, scene: Scene) -> None:
    draft.say("complaint.lead")
    if not draft.said_lately("complaint.honest", 12):
        draft.say("complaint.honest")
    draft.say("complaint.ask" if scene.plan.ask and not scene.shade("no_questions") else "sum_up.open")


def _about_ai(draft: Draft, scene: Scene) -> None:
    if scene.shade("identity", "can"):
        draft.say("about_ai.identity")
        draft.say("about_ai.can")
    else:
        draft.say("about_ai.personal")
        _invite(draft, scene)


def _privacy(draft: Draft, scene: Scene) -> None:
    draft.add(Line(scene.heard.privacy))
    draft.say("listen.more")


def _fact(draft: Draft, scene: Scene) -> None:
    draft.say("fact.lead")
    if scene.shade("medical"):
        draft.say("fact.medical")
    draft.say("fact.open")


def _opinion(draft: Draft, scene: Scene) -> None:
    shade = scene.shade("worth", "parent", "fault", "normal", "future", "choice", "why") or "other"
    shade = "fault" if scene.unsafe and "fault" in scene.reading.shades else shade
    if (
        scene.reading.situation
        and shade not in ("worth", "parent")
        and not (shade == "fault" and scene.unsafe)
    ):
        reflect(draft, scene)
    # "I can't give a verdict" is the wrong answer to someone who asks whether they deserved it.
    draft.say("opinion.not_your_fault" if shade == "fault" and scene.unsafe else f"opinion.{shade}")
    if shade == "choice" and not scene.unsafe:
        draft.say("opinion.choice_step")
    else:
        _invite(draft, scene)


_RECIPES: dict[str, Callable[[Draft, Scene], None]] = {
    "listen": listen,
    "listen.only": _listen_only,
    "explore": listen,
    "celebrate": _celebrate,
    "hear_out": _hear_out,
    "advise": _advise,
    "ground": _ground,
    "sum_up": _sum_up,
    "greet": _greet,
    "goodbye": _goodbye,
    "repair": _repair,
    "clarify.unclear": _unclear,
    "clarify.dont_know": _dont_know,
    "acknowledge.fine": _fine,
    "clarify.rephrase": _rephrase,
    "acknowledge.will_try": _will_try,
    "acknowledge.agree": _short_answer,
    "acknowledge.disagree": _short_answer,
    "answer.about_ai": _about_ai,
    "answer.privacy": _privacy,
    "answer.fact": _fact,
    "answer.opinion": _opinion,
}
