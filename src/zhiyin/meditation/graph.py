"""The technique graph: what each practice suits, who must not be given it, and what may follow it."""

import random
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files

from pydantic import BaseModel

from zhiyin.meditation import phrases
from zhiyin.meditation.contracts import Approach, Assessment, Caution, Mood, Preference, Target, Tone
from zhiyin.meditation.wording import PACKAGE, Line
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

_FOLDER = "content/techniques"
# The longest meditation, in minutes, that one technique carries, then two, and so on.
_CARRIES = (8.5, 15.5, 20.5, 25)


class Description(BaseModel, frozen=True, extra="forbid"):
    title: str
    suits: str
    steps: tuple[str, ...]


class Wording(Description, frozen=True):
    lines: tuple[Line, ...]


class Technique(BaseModel, frozen=True, extra="forbid"):
    id: str
    approach: Approach
    # The one it serves best comes first, here and in `emotions`.
    targets: tuple[Target, ...]
    emotions: tuple[Mood, ...]
    style: Preference = Preference.NONE
    # Above this intensity it asks too much of someone.
    up_to: int = 10
    # It works on a thought, or on a sensation, and is better when the person has named one.
    uses: tuple[str, ...] = ()
    # One of the `kinds` in content/phrases.*.yaml: some techniques presume a situation, or jar with one.
    only_for: str = ""
    not_for: str = ""
    contraindications: tuple[Caution, ...] = ()
    alternatives: tuple[str, ...]
    followed_by: tuple[str, ...]
    tone: Tone
    wording: dict[Language, Wording]


@cache
def techniques() -> Mapping[str, Technique]:
    names = sorted(file.name.removesuffix(".yaml") for file in files(PACKAGE).joinpath(_FOLDER).iterdir())
    return {name: Technique(id=name, **read_yaml(PACKAGE, f"{_FOLDER}/{name}.yaml")) for name in names}


def describe(technique: str, language: Language) -> Description:
    wording = techniques()[technique].wording[language]
    return Description(title=wording.title, suits=wording.suits, steps=wording.steps)


def allowed(cautions: Iterable[Caution]) -> tuple[str, ...]:
    """Nothing is allowed while driving."""
    present = set(cautions)
    if Caution.DRIVING in present:
        return ()
    return tuple(each.id for each in techniques().values() if present.isdisjoint(each.contraindications))


def enforce(ids: Iterable[str], cautions: Iterable[Caution], avoid: Iterable[str] = ()) -> tuple[str, ...]:
    """Without unknown ids or repeats, and with an alternative in place of each barred or avoided one."""
    usable = set(allowed(cautions)).difference(avoid)
    known = [each for each in dict.fromkeys(ids) if each in techniques()]
    kept: list[str] = []
    for each in known:
        spare = [other for other in techniques()[each].alternatives if other not in (*known, *kept)]
        kept += [option for option in (each, *spare) if option in usable][:1]
    return tuple(kept)


def how_many(minutes: float) -> int:
    return 1 + sum(minutes > longest for longest in _CARRIES)


def choose(
    assessment: Assessment,
    target: Target,
    minutes: float,
    *,
    avoid: Iterable[str] = (),
    prefer: Iterable[str] = (),
    seed: str = "",
    start: Sequence[str] = (),
) -> tuple[str, ...]:
    """A path through the graph, the main technique first, that goes on from `start` if that is given.

    An avoided technique is used only when nothing else is left; a contraindicated one never is.
    """
    avoided, preferred = set(avoid), set(prefer)
    pool = [techniques()[each] for each in allowed(assessment.cautions)]
    # Sleep practices are only for bedtime, and the others would wake someone up.
    pool = [each for each in pool if (each.approach is Approach.SLEEP) == (target is Target.SLEEP)]
    possible = {each.id for each in pool if not _jars(each, assessment)}
    pool = [each for each in pool if each.id in possible and presumable(each.id, assessment)]
    merit = {
        each.id: _merit(each, assessment, target)
        + 2 * (each.id in preferred)
        + 2 * random.Random(f"{seed}/{each.id}").random()
        for each in pool
    }
    path = [each for each in dict.fromkeys(start) if each in possible][: how_many(minutes)]
    while len(path) < how_many(minutes) and (left := [each for each in pool if each.id not in path]):
        left = [each for each in left if each.id not in avoided] or left
        if path:
            fitting = [each for each in left if each.id in techniques()[path[-1]].followed_by]
        else:
            fitting = [each for each in left if target in each.targets]
        path.append(max((each.id for each in fitting or left), key=merit.__getitem__))
    return tuple(path)


def presumable(technique: str, assessment: Assessment) -> bool:
    """Whether they have told of what the technique takes for granted."""
    kind = techniques()[technique].only_for
    told = " ".join(
        (assessment.situation, *assessment.sensations, *assessment.thoughts, *assessment.cautions)
    )
    return not kind or phrases.tells_of(kind, told)


def _jars(technique: Technique, assessment: Assessment) -> bool:
    return bool(technique.not_for) and phrases.tells_of(technique.not_for, assessment.situation)


def _merit(technique: Technique, assessment: Assessment, target: Target) -> float:
    named = {"thought": assessment.thoughts, "sensation": assessment.sensations}
    merit = 1.0 * (target in technique.targets) + 1.0 * (target is technique.targets[0])
    merit += 2.5 * (assessment.emotion in technique.emotions) + 0.5 * (
        assessment.emotion is technique.emotions[0]
    )
    merit += 0.5 * len(set(assessment.secondary) & set(technique.emotions))
    merit += sum(0.75 if named[slot] else -0.25 for slot in technique.uses)
    merit += 3 * bool(technique.only_for)
    merit -= 2 * max(0, assessment.intensity - technique.up_to)
    if Preference.NONE not in (assessment.preference, technique.style):
        merit += 3 if technique.style is assessment.preference else -2
    return merit
