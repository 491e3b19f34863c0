"""The companion as the turn sees it: reading, then strategy, then dialogue."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import takewhile
from typing import Any

from pydantic import BaseModel

from zhiyin.companion import drawing, guided, remembering, settling, strategy, thoughts
from zhiyin.companion.intent import Intent
from zhiyin.companion.listening import Scene
from zhiyin.companion.reading import Reading, read, tells
from zhiyin.companion.state import Talk
from zhiyin.companion.wording import wording
from zhiyin.emotion.feeling import Feeling
from zhiyin.mode import Decision, HandOver, Heard, Limits, Result, Written
from zhiyin.situations.lines import digest
from zhiyin.situations.reader import EXAM_AHEAD, UNSAFE, exam_is_over, vague
from zhiyin.situations.topic import Topic
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import Language
from zhiyin.text.sentences import asks, join

_SITUATIONS_REMEMBERED = 40
_UNTROUBLED = (Topic.NONE, Topic.GOOD_NEWS)


class Judgement(BaseModel):
    intent: Intent
    topic: Topic


class Companion:
    id = "companion"
    state_type = Talk
    judgement_type = Judgement
    judging_tokens = 160
    temperature = 0.8
    drafts_early = True

    def judging_prompt(self, language: Language) -> str:
        return read_text("zhiyin.companion", f"prompts/appraise.{language}.md")

    def judging_brief(self, state: Talk, language: Language) -> str:
        return ""

    def speaking_prompt(self, state: Talk, language: Language) -> str:
        return read_text("zhiyin.companion", f"prompts/speak.{language}.md")

    def read(self, state: Talk, heard: Heard) -> Reading:
        return read(state, heard)

    def consults(self, state: Talk, heard: Heard, reading: Reading) -> None:
        return None

    def decide(
        self, state: Talk, heard: Heard, reading: Reading, feeling: Feeling, judgement: Judgement | None
    ) -> Decision[Talk]:
        intent, topic = _understood(reading, judgement)
        introduced = remembering.introduces(heard, reading)
        went = remembering.outcome(state, heard, intent)
        if not went and topic in _UNTROUBLED and remembering.went_well(state, heard, intent):
            went = "well"
        if introduced or went:
            # Neither a cat nor "it went well" is a trouble to be asked about.
            reading, topic = Reading(intent=intent), Topic.NONE
        cues = strategy.Cues(
            intent=intent,
            topic=topic,
            feeling=feeling,
            tells=not introduced and tells(intent, reading, heard.text, topic),
            questions_running=len(list(takewhile(asks, reversed(heard.earlier_replies)))),
            panic=reading.situation == "mood.panic",
            placed=reading.tapped or not vague(reading.situation or "mood.general"),
        )
        plan, progress = strategy.plan(state.progress, cues)
        pained = feeling.emotion.painful and (feeling.stated or cues.tells)
        after = _noted(state, reading, trouble=pained or topic not in _UNTROUBLED or went == "badly")
        if exam_is_over(heard):
            left = tuple(name for name in after.situations if name != EXAM_AHEAD)
            after = after.model_copy(update={"situations": left})
        after = thoughts.noticed(after.model_copy(update={"progress": progress}), heard, intent)
        due = None if feeling.emotion.painful and judgement else remembering.follow_up(heard, reading, intent)
        if went:
            plan = strategy.Plan(f"acknowledge.went_{went}", "they answered the follow-up", ask=True)
        elif introduced:
            plan = strategy.Plan(
                "acknowledge.introduced",
                "they told plain facts about themselves",
                ask=cues.questions_running < 2,
            )
        elif due:
            plan = strategy.Plan("greet.follow_up", "something they told of has come due")
        else:
            plan = (
                drawing.plan(after, heard, plan)
                or thoughts.plan(state, after, heard, plan, intent)
                or settling.plan(state, heard, plan, intent)
                or plan
            )
        after = after.model_copy(
            update={
                "progress": progress.model_copy(update={"last_manner": plan.manner}),
                "asked_about": due.kind if due and plan.manner == "greet.follow_up" else None,
                "offered": state.offered or plan in (thoughts.OFFER, thoughts.ON_REQUEST),
                "offered_meditation": state.offered_meditation or plan in (settling.OFFER, settling.ACCEPTED),
            }
        )
        if plan is drawing.BALANCED:
            after = after.model_copy(
                update={"recognised": (*after.recognised, digest(heard.learned.balanced))}
            )
        at_length = intent is Intent.ASK_MORE or "at_length" in reading.shades
        limits = Limits(8, 200, 400, plan.ask) if at_length else Limits(questions=plan.ask)
        scene = _recognising(Scene(plan, after, heard, reading, feeling, cues.tells))
        closing = guided.closing_question(scene)
        return Decision(
            move=plan.move,
            why=plan.why,
            guidance=_guidance(plan, heard.language, at_length),
            limits=Limits(2, questions=False, one_question=True) if closing else limits,
            choices=guided.labels(plan, heard.language),
            state=after.model_copy(update={"answers": {}}),
            ending=closing or guided.ending(scene),
            written=guided.write(scene, Limits(5, 90, 260) if closing else limits),
            follows_up=after.asked_about is not None,
            hand_over=_hand_over(plan, after, heard),
        )

    def fault(self, heard: Heard, sentence: str, before: Sequence[str]) -> str | None:
        return "boundary" if heard.learned.bars(sentence) else None

    def overhear(self, state: Talk, reading: Reading) -> Talk:
        """The state after a message that the safety layer answered: what it told must not be forgotten."""
        progress = state.progress.model_copy(
            update={
                "heard": state.progress.heard + 1,
                # A "yes" after the protocol's questions is no answer to what was asked before them.
                "last_manner": ""
                if state.progress.last_manner.startswith("offer")
                else state.progress.last_manner,
                "topic": Topic.of(reading.situation) if reading.situation else state.progress.topic,
            }
        )
        return _noted(state, reading, trouble=True).model_copy(
            update={"progress": progress, "answers": {}, "asked_about": None}
        )

    def take_over(self, state: Talk, hand_over: HandOver, heard: Heard) -> Written[Talk]:
        pools = wording(heard.language).pools
        text = join([pools[name][0].text for name in ("offer.returned", "offer.returned_ask")])
        return Written(text, (), state.model_copy(update={"answers": {}, "thoughts": ()}))

    def finished(self, state: Talk) -> bool:
        return False

    def result(self, state: Talk) -> Result:
        return Result(self.id)

    def without(self, state: Talk, forgotten: Callable[[str], bool]) -> Talk:
        """Its threads would lead back to the subject, so only a danger stays."""
        dangers = tuple(name for name in state.situations if name in UNSAFE)
        progress = state.progress.model_copy(
            update={"topic": Topic.NONE, "last_manner": "", "advice_owed": False}
        )
        cleared: dict[str, object] = {"thoughts": (), "recognised": (), "answers": {}, "asked_about": None}
        return state.model_copy(update={"situations": dangers, "progress": progress, **cleared})

    def public_state(self, state: Talk) -> dict[str, Any]:
        return state.progress.model_dump(mode="json", include={"topic", "turns", "listen_only"})


def _hand_over(plan: strategy.Plan, talk: Talk, heard: Heard) -> HandOver | None:
    if plan is thoughts.ACCEPTED:
        return thoughts.hand_over(talk, heard)
    return settling.hand_over(heard) if plan is settling.ACCEPTED else None


def _recognising(scene: Scene) -> Scene:
    fits = scene.plan.move in ("listen", "explore", "celebrate") and not (scene.unsafe or scene.heard.at_risk)
    news = "" if scene.tender else remembering.news(scene.talk, scene.heard)
    named = remembering.subject(scene.talk, scene.heard) if fits and not news else None
    if not (fits and (subject := named.value if named else news)):
        return scene
    talk = scene.talk.model_copy(update={"recognised": (*scene.talk.recognised, digest(subject))})
    return replace(scene, talk=talk, recognised=subject)


def _noted(state: Talk, reading: Reading, *, trouble: bool) -> Talk:
    # The last one leads the conversation, and sleeplessness leaves that to its cause.
    sleepless = Topic.of(reading.situation) is Topic.SLEEP
    told = [reading.situation, reading.also] if sleepless else [reading.also, reading.situation]
    kept = (name for name in state.situations if name in UNSAFE or Topic.of(name) not in reading.disowned)
    situations = (*kept, *filter(None, told))
    return state.model_copy(
        update={"situations": situations[-_SITUATIONS_REMEMBERED:], "troubled": state.troubled or trouble}
    )


def _understood(reading: Reading, judgement: Judgement | None) -> tuple[Intent, Topic]:
    """The model has the context, so it wins; but its nothing-to-report values don't undo a sure reading."""
    topic = Topic.of(reading.situation)
    if judgement is None:
        return reading.intent, topic
    keep = reading.tapped or (reading.certain and judgement.intent is Intent.SHARE)
    return (
        reading.intent if keep else judgement.intent,
        topic if judgement.topic is Topic.NONE else judgement.topic,
    )


@cache
def _guidance_table(language: Language) -> Any:
    return read_yaml("zhiyin.companion", f"prompts/guidance.{language}.yaml")


def _guidance(plan: strategy.Plan, language: Language, at_length: bool) -> str | None:
    """It holds nothing that the appraisal usually changes, so that the early draft can be kept."""
    if plan.manner in ("answer.privacy", "offer.asked", "hand_over") or plan in drawing.PLANS:
        return None
    table = _guidance_table(language)
    parts = (table["manners"][plan.manner], table["ask" if plan.ask else "no_question"])
    return "\n".join([*parts, table["long" if at_length else "short"]])
