"""The conceptualiser: what this meditation is for, and which techniques serve that."""

from functools import cache
from typing import Any, Literal

from pydantic import BaseModel, create_model

from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Role
from zhiyin.meditation import cues, graph, phrases, prompting, reviewer
from zhiyin.meditation.contracts import (
    Approach,
    Assessment,
    Caution,
    Concept,
    Mood,
    Preference,
    Request,
    Target,
)
from zhiyin.meditation.messages import messages
from zhiyin.text.language import units

CONCEPTUALISE = Role("meditation_conceptualise", "judge", max_tokens=200, temperature=0.2, patience=2)

_SUGGESTED = "suggested"
_OVERWHELMING = 8
_ISSUE_UNITS = range(3, 46)
_BY_MOOD = {
    Mood.ANXIETY: Target.GROUNDING,
    Mood.SADNESS: Target.ACCEPTANCE,
    Mood.ANGER: Target.ACCEPTANCE,
    Mood.SHAME: Target.SELF_COMPASSION,
    Mood.LONELINESS: Target.CONNECTION,
    Mood.JOY: Target.SAVOURING,
}


class Leanings(BaseModel, frozen=True):
    """Techniques, as the person's earlier meditations bear on them."""

    avoid: tuple[str, ...] = ()
    prefer: tuple[str, ...] = ()
    recent: tuple[str, ...] = ()


def offline(request: Request, assessment: Assessment, leanings: Leanings, seed: str) -> Concept:
    return concept(_target(request, assessment), request, assessment, leanings, seed)


def _target(request: Request, assessment: Assessment) -> Target:
    mood, wishes = assessment.emotion, cues.targets(request.text) + [Target.VALUES] * assessment.adrift
    asked = [each for each in wishes if _suits(each, request, assessment)]
    if Target.SLEEP in asked:
        return Target.SLEEP
    if _alarmed(request, assessment):
        return Target.GROUNDING
    if mood is Mood.ANXIETY and assessment.sensations and assessment.intensity >= _OVERWHELMING:
        return Target.GROUNDING
    if asked:
        return asked[0]
    if cues.says("must_stay_awake", request.text):
        return Target.AUTOPILOT
    if assessment.thoughts and mood is not Mood.SHAME:
        return Target.DEFUSION
    if Caution.PAIN in assessment.cautions:
        return Target.ACCEPTANCE
    if mood is Mood.ANXIETY and not assessment.sensations and assessment.preference is not Preference.BODY:
        stirred = request.heart_rate or request.hrv or assessment.intensity >= _OVERWHELMING
        return Target.GROUNDING if stirred or not assessment.situation else Target.ACCEPTANCE
    # No practice of the present moment is an image.
    usual = Target.SELF_AS_CONTEXT if assessment.preference is Preference.IMAGERY else Target.PRESENT_MOMENT
    return _BY_MOOD.get(mood, usual)


def _alarmed(request: Request, assessment: Assessment) -> bool:
    shaken = assessment.emotion is Mood.ANXIETY and {Caution.PANIC, Caution.TRAUMA} & {*assessment.cautions}
    return bool(shaken) or assessment.situation == phrases.unspoken(request.language)


def _suits(target: Target, request: Request, assessment: Assessment) -> bool:
    """Whoever asks for it, the person or a model."""
    if target is Target.SLEEP:
        return not any(cues.says(each, request.text) for each in ("in_water", "on_foot", "must_stay_awake"))
    if _alarmed(request, assessment):
        return target is Target.GROUNDING
    return target is not Target.SAVOURING or assessment.emotion in (Mood.JOY, Mood.NEUTRAL)


def concept(
    target: Target,
    request: Request,
    assessment: Assessment,
    leanings: Leanings,
    seed: str,
    wanted: tuple[str, ...] = (),
) -> Concept:
    """Whatever is `wanted`, the techniques come from the graph and respect the cautions."""
    start = graph.enforce(wanted, assessment.cautions, leanings.avoid)
    start = tuple(each for each in start if graph.presumable(each, assessment))

    def path(avoid: set[str]) -> tuple[str, ...]:
        return graph.choose(
            assessment, target, request.minutes, avoid=avoid, prefer=leanings.prefer, seed=seed, start=start
        )

    techniques = path({*leanings.avoid, *set(leanings.recent).difference(leanings.prefer)})
    # Variety gives way to a technique that fits, and to keeping out one that felt worse.
    if target not in graph.techniques()[techniques[0]].targets or set(techniques) & set(leanings.avoid):
        techniques = path(set(leanings.avoid))
    words = messages(request.language)["issue"]
    about = words["about"] if assessment.situation else "{issue}"
    return Concept(
        core_issue=about.format(issue=words[target], situation=assessment.situation),
        target=target,
        approach=graph.techniques()[techniques[0]].approach,
        techniques=techniques,
        contraindications=assessment.cautions,
    )


def _open_to(name: str, target: Target) -> bool:
    """A model may not pick one that presumes something about them, or lull someone who must stay awake."""
    technique = graph.techniques()[name]
    return not technique.only_for and (technique.approach is Approach.SLEEP) == (target is Target.SLEEP)


@cache
def _output() -> type[Any]:
    technique: Any = Literal[(_SUGGESTED, *graph.techniques())]
    target: Any = Literal[(_SUGGESTED, *(each.value for each in Target))]
    return create_model(
        "Conception",
        core_issue=(str, ""),
        target=(target, ...),
        technique=(technique, _SUGGESTED),
        second_technique=(technique, _SUGGESTED),
    )


async def ask(
    model: Model, request: Request, assessment: Assessment, leanings: Leanings, seed: str
) -> Concept:
    language, words = request.language, prompting.guidance(request.language)
    suggested = offline(request, assessment, leanings, seed)
    usable = [each for each in graph.allowed(assessment.cautions) if each not in leanings.avoid]
    menu = [each for each in usable if each in suggested.techniques or _open_to(each, suggested.target)]
    instructions = (
        words["assessment"].format(**assessment.model_dump()),
        words["conceptualise"].format(
            target=suggested.target,
            suggested=", ".join(suggested.techniques),
            techniques="\n".join(f"- {each}: {graph.describe(each, language).suits}" for each in menu),
        ),
    )
    told, data = prompting.told(request, assessment), prompting.portrait(assessment, language)
    answer = await prompting.ask(model, CONCEPTUALISE, _output(), request, told, instructions, data)
    target = suggested.target if answer.target == _SUGGESTED else Target(answer.target)
    # Someone who asked for sleep is not woken with anything else.
    if suggested.target is Target.SLEEP or not _suits(target, request, assessment):
        target = suggested.target
    wanted = [each for each in (answer.technique, answer.second_technique) if each != _SUGGESTED]
    offered = suggested.techniques if target is suggested.target else ()
    if answer.technique == _SUGGESTED:
        wanted[:0] = offered[:1]
    wanted = [each for each in wanted if each in offered or _open_to(each, target)]
    # The main technique has to serve the target, or the opening would promise one thing and give another.
    if wanted and target not in graph.techniques()[wanted[0]].targets:
        wanted[:0] = concept(target, request, assessment, leanings, seed).techniques[:1]
    chosen = concept(target, request, assessment, leanings, seed, tuple(wanted))
    issue = " ".join(answer.core_issue.split())
    if round(units(issue)) in _ISSUE_UNITS and not reviewer.faults(issue, request, (), spoken=False):
        return chosen.model_copy(update={"core_issue": issue})
    return chosen
