"""Guided mode's dialogue: a recipe of written lines for each manner of reply."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from zhiyin.companion import own_words
from zhiyin.companion.composer import Draft
from zhiyin.companion.reading import Reading, answer_to_choice
from zhiyin.companion.state import Talk, Topic
from zhiyin.companion.strategy import Plan
from zhiyin.companion.wording import Line, digest, wording
from zhiyin.emotion.feeling import Emotion, Feeling
from zhiyin.mode import Heard, Limits, Written
from zhiyin.text import sentences
from zhiyin.text.language import Language, units

_ATTEMPTS = 200
_LINES_REMEMBERED = 600
_REPLIES_REMEMBERED = 1000
_LONG_UNITS = 45

# Manners that are a lead and then a question, or a statement in its place.
_PLAIN = {
    "listen.only": ("listen.only", None, "listen.more"),
    "clarify.willing": ("clarify.willing", "explore.opening", "explore.opening_open"),
    "clarify.dont_know": ("dont_know.lead", "dont_know.ask", "dont_know.open"),
    "clarify.masked": ("masked.notice", None, "listen.more"),
    "clarify.wont_work": ("wont_work.lead", "wont_work.ask", "listen.more"),
    "clarify.rephrase": ("rephrase.lead", None, "listen.more"),
    "acknowledge.not_now": ("not_now.lead", None, "not_now.open"),
    "acknowledge.better": ("better.lead", "better.ask", "thanks.open"),
    "acknowledge.will_try": ("will_try.lead", None, "will_try.ease"),
    "acknowledge.accepted": ("agree.lead", None, "will_try.ease"),
    "acknowledge.thanks": ("thanks.lead", None, "thanks.open"),
    "acknowledge.apology": ("apology.lead", None, "listen.more"),
    "acknowledge.fine": ("fine.lead", "explore.opening", "thanks.open"),
    "redirect": ("off_topic.lead", None, "off_topic.open"),
}
_WAYS_ON = ("just_listen", "ask_advice", "ask_calm")
_LABELS = {
    "advise": ("will_try", "another", "wont_work"),
    "ground": ("better", "same"),
    "sum_up": _WAYS_ON,
    "repair": _WAYS_ON,
}


@dataclass(frozen=True)
class Scene:
    plan: Plan
    talk: Talk
    heard: Heard
    reading: Reading
    feeling: Feeling
    tells: bool

    @property
    def threads(self) -> list[str]:
        """What they have told of: this message's situation, then the recent ones, the concrete first."""
        recent = list(dict.fromkeys(reversed(self.talk.situations[-6:])))
        recent.sort(key=lambda name: (name != self.reading.situation, _vague(name)))
        return [
            name for name in recent if Topic.of(name) is not Topic.GOOD_NEWS or name == self.reading.situation
        ]

    def shade(self, *names: str) -> str | None:
        return next((name for name in self.reading.shades if name in names), None)


def write(scene: Scene, limits: Limits) -> Written[Talk]:
    words = wording(scene.heard.language)
    chance = random.Random(scene.heard.seed)
    for attempt in range(_ATTEMPTS):
        draft = Draft(words, scene.talk, chance, freshest=attempt == 0)
        _recipe(scene.plan)(draft, scene)
        if attempt > _ATTEMPTS // 2 and len(draft.sentences) < limits.sentences:
            draft.say("farewell.wish" if scene.plan.move == "goodbye" else "listen.more")
        text = sentences.join(draft.sentences)
        if limits.allow(text) and digest(text) not in scene.talk.replies_said:
            break
    kept = [line for line in scene.talk.lines_said if line not in draft.used]
    after = {
        "lines_said": (*kept, *draft.used)[-_LINES_REMEMBERED:],
        "replies_said": (*scene.talk.replies_said, digest(text))[-_REPLIES_REMEMBERED:],
        "answers": draft.answers,
    }
    choices = tuple(draft.answers) or labels(scene.plan, scene.heard.language)
    return Written(text, choices, scene.talk.model_copy(update=after))


def labels(plan: Plan, language: Language) -> tuple[str, ...]:
    return tuple(wording(language).labels[name] for name in _LABELS.get(plan.move, ()))


def ending(scene: Scene) -> str:
    """A sentence that completes a model's reply that broke off."""
    draft = Draft(wording(scene.heard.language), scene.talk, random.Random(scene.heard.seed), freshest=True)
    pools = {"advise": "advise.step", "ground": "ground.step", "goodbye": "farewell.wish"}
    draft.say(pools.get(scene.plan.move, "listen.more"))
    return draft.sentences[0]


def _recipe(plan: Plan) -> Callable[[Draft, Scene], None]:
    return _plain if plan.manner in _PLAIN else _RECIPES.get(plan.manner) or _RECIPES[plan.move]


def _vague(situation: str) -> bool:
    return situation.startswith("mood.") or situation.endswith(".general")


def _plain(draft: Draft, scene: Scene) -> None:
    lead, question, statement = _PLAIN[scene.plan.manner]
    draft.say(lead)
    draft.say(question if question and scene.plan.ask else statement)


def _reflect(draft: Draft, scene: Scene) -> bool:
    """Show that this message was heard, as exactly as we can be sure of. False if we can't at all."""
    if answer := answer_to_choice(scene.talk, scene.heard.text):
        draft.add(Line(answer))
        return True
    situation = scene.reading.situation
    pools = [f"{situation}/reflect"] if situation else []
    news = situation and scene.talk.situations.count(situation) == 1 and not situation.endswith(".general")
    if news and draft.say_new(pools):
        return True
    for kind, words in own_words.find(scene.heard.text, scene.heard.language).items():
        if not draft.said_lately(f"echo.{kind}", 6) and draft.say_new([f"echo.{kind}"], **{kind: words}):
            return True
    if scene.feeling.stated and scene.feeling.emotion is not Emotion.JOY:
        pools.append(f"feeling.{scene.feeling.emotion}")
    elif scene.feeling.emotion.painful:
        pools.append("feeling.hard")
    return draft.say_new(pools)


def _question(draft: Draft, scene: Scene, *, general_first: bool = False) -> None:
    pools = [f"{situation}/ask" for situation in scene.threads[:1]]
    if not scene.talk.progress.heard:
        draft.say("explore.opening")
    elif not draft.say_new(["explore.ask", *pools] if general_first else [*pools, "explore.ask"]):
        draft.say("explore.ask")


def _listen(draft: Draft, scene: Scene) -> None:
    placed = _reflect(draft, scene)
    if not placed:
        draft.say("listen.heard_long" if units(scene.heard.text) > _LONG_UNITS else "listen.heard")
    if scene.plan.ask:
        _question(draft, scene, general_first=scene.plan.move == "explore" and not scene.reading.situation)
        return
    on_thread = scene.reading.situation or scene.reading.tapped
    if not (on_thread and draft.say_new(f"{situation}/insight" for situation in scene.threads[:1])):
        draft.say("listen.more" if scene.talk.progress.heard else "explore.opening_open")


def _celebrate(draft: Draft, scene: Scene) -> None:
    situation = scene.reading.situation if Topic.of(scene.reading.situation) is Topic.GOOD_NEWS else None
    if not (situation and draft.say_new([f"{situation}/reflect"])):
        draft.say("feeling.joy")
    kind = "ask" if scene.plan.ask else "insight"
    if not draft.say_new([f"{situation or 'good_news.general'}/{kind}", f"good_news.general/{kind}"]):
        draft.say("listen.more")


def _hear_out(draft: Draft, scene: Scene) -> None:
    _reflect(draft, scene)
    draft.say("hear_out.lead")
    if not scene.plan.ask:
        draft.say("listen.more")
    else:
        draft.say("hear_out.ask" if scene.talk.progress.heard else "explore.opening")


def _advise(draft: Draft, scene: Scene) -> None:
    reflected = scene.tells and _reflect(draft, scene)
    owed = scene.plan.manner == "advise.owed"
    if owed or not reflected:
        draft.say("advise.owed" if owed else "advise.lead")
    if not draft.say_new([*(f"{situation}/step" for situation in scene.threads), "advise.step"]):
        draft.sentences.clear()
        draft.say("advise.spent")
        draft.say("listen.more")
    elif len(draft.sentences) < 3:
        draft.say("advise.check" if scene.plan.ask else "advise.soft")


def _ground(draft: Draft, scene: Scene) -> None:
    draft.say("ground.lead")
    draft.say("ground.step")
    # What feels like panic can be the heart.
    warn = scene.reading.situation == "mood.panic" and not draft.said_lately("ground.medical", 30)
    draft.say("ground.medical" if warn else "ground.after")


def _sum_up(draft: Draft, scene: Scene) -> None:
    told = Counter(name for name in scene.talk.situations[-12:] if Topic.of(name) is not Topic.GOOD_NEWS)
    by_topic: dict[Topic, str] = {}
    for name in sorted(told, key=lambda name: (name.endswith(".general"), -told[name])):
        by_topic.setdefault(Topic.of(name), name)
    recaps = [draft.recap(name) for name in list(by_topic.values())[:2]]
    if not _reflect(draft, scene) and not recaps:
        draft.say("listen.heard")
    if recaps:
        draft.say("sum_up.two" if len(recaps) == 2 else "sum_up.one", a=recaps[0], b=recaps[-1])
    if scene.talk.progress.listen_only:
        draft.say("listen.more")
    else:
        draft.say("sum_up.forward" if scene.plan.ask else "sum_up.open")


def _greet(draft: Draft, scene: Scene) -> None:
    draft.say("greet.how_are_you" if scene.shade("how_are_you") else scene.plan.manner)
    _invite(draft, scene)


def _invite(draft: Draft, scene: Scene) -> None:
    if scene.plan.ask:
        _question(draft, scene)
    else:
        draft.say("listen.more" if scene.talk.progress.heard else "explore.opening_open")


def _short_answer(draft: Draft, scene: Scene) -> None:
    corrected = scene.plan.manner == "acknowledge.disagree" and scene.talk.progress.heard
    draft.say("clarify.corrected" if corrected else "agree.lead")
    _invite(draft, scene)


def _unclear(draft: Draft, scene: Scene) -> None:
    draft.say("other_language" if scene.shade("other_language") else "clarify.lead")
    draft.say("clarify.ask" if scene.plan.ask else "listen.more")


def _goodbye(draft: Draft, scene: Scene) -> None:
    draft.say("farewell.lead")
    draft.say("farewell.night" if scene.shade("night") else "farewell.wish")


def _repair(draft: Draft, scene: Scene) -> None:
    draft.say("complaint.lead")
    if not draft.said_lately("complaint.honest", 12):
        draft.say("complaint.honest")
    draft.say("complaint.ask" if scene.plan.ask else "sum_up.open")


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
    shade = scene.shade("fault", "normal", "future", "choice", "why") or "other"
    if scene.reading.situation:
        _reflect(draft, scene)
    draft.say(f"opinion.{shade}")
    if shade == "choice":
        draft.say("opinion.choice_step")
    else:
        _invite(draft, scene)


_RECIPES: dict[str, Callable[[Draft, Scene], None]] = {
    "listen": _listen,
    "explore": _listen,
    "celebrate": _celebrate,
    "hear_out": _hear_out,
    "advise": _advise,
    "ground": _ground,
    "sum_up": _sum_up,
    "greet": _greet,
    "goodbye": _goodbye,
    "repair": _repair,
    "clarify.unclear": _unclear,
    "acknowledge.agree": _short_answer,
    "acknowledge.disagree": _short_answer,
    "answer.about_ai": _about_ai,
    "answer.privacy": _privacy,
    "answer.fact": _fact,
    "answer.opinion": _opinion,
}
