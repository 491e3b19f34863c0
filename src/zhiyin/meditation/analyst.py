"""The profile analyst: what someone's rated meditations show, for them to read and for the next to use."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Literal

from pydantic import BaseModel, Field

from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Role
from zhiyin.meditation import graph, prompting, reviewer
from zhiyin.meditation.conceptualiser import Leanings
from zhiyin.meditation.contracts import Caution, Preference
from zhiyin.meditation.machine import Meditation, Rating
from zhiyin.meditation.messages import messages
from zhiyin.text import sentences
from zhiyin.text.language import Language, units

ANALYSE = Role("meditation_analyse", "judge", max_tokens=300, temperature=0.3, patience=4, background=True)

# A report is made when this many meditations have been rated since the last.
EVERY = 3
_LATEST = 20
_HELPS = 2
_PATTERN_UNITS = range(6, 101)
_CAUTION_LASTS_S = 7 * 86400


class Report(BaseModel, frozen=True):
    text: str = Field(repr=False)
    engine: Literal["model", "guided"] = "guided"
    # The meditations that it was made from.
    sources: tuple[str, ...]
    helpful: tuple[str, ...] = ()
    preference: Preference = Preference.NONE


class Patterns(BaseModel, frozen=True):
    # To keeping ratings. None until they have said.
    consent: bool | None = None
    # By meditation, the techniques that felt worse. Deleting it from the history does not bring them back.
    worse: dict[str, tuple[str, ...]] = {}
    report: Report | None = None

    @property
    def avoid(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each for techniques in self.worse.values() for each in techniques))


class Pattern(BaseModel):
    pattern: str
    preference: Preference = Preference.NONE


def leanings(history: Sequence[Meditation], patterns: Patterns) -> Leanings:
    """`history` is newest first, here and below."""
    helpful = patterns.report.helpful if patterns.report else ()
    return Leanings(
        avoid=patterns.avoid,
        prefer=tuple(each for each in helpful if each not in patterns.avoid),
        recent=tuple(each for meditation in history[:2] for each in meditation.techniques),
    )


def known_cautions(history: Iterable[Meditation], now: float) -> set[Caution]:
    """Asthma stays. A bad night's panic counts for a week."""
    return {
        caution
        for each in history
        for caution in (each.found if now - each.created_at < _CAUTION_LASTS_S else each.lasting)
    }


def blamed(meditation: Meditation, patterns: Patterns) -> tuple[str, ...]:
    """The techniques that were heard, except those that have helped before, unless that is all of them."""
    heard = [each.block.technique for each in meditation.script[: meditation.claimed] if each.block.technique]
    heard = heard or meditation.techniques
    helpful = patterns.report.helpful if patterns.report else ()
    return tuple([each for each in heard if each not in helpful] or heard)


def rated(history: Iterable[Meditation]) -> list[Meditation]:
    """A tension given beforehand, and nothing after, is not yet a rating."""
    done = [each for each in history if each.rating and each.rating != Rating(before=each.rating.before)]
    return done[:_LATEST]


def due(history: Iterable[Meditation], patterns: Patterns) -> bool:
    sources = patterns.report.sources if patterns.report else ()
    return sum(each.id not in sources for each in rated(history)) >= EVERY


def offline(history: Iterable[Meditation], patterns: Patterns) -> Report | None:
    if len(meditations := rated(history)) < EVERY:
        return None
    language = meditations[0].request.language
    words = messages(language)["report"]
    ratings = [each.rating for each in meditations if each.rating]
    said = [words["count"].format(count=len(meditations))]
    moods = Counter(each.assessment.emotion for each in meditations if each.assessment)
    if usual := [words["moods"][m] for m, times in moods.most_common(2) if times > 1 and m in words["moods"]]:
        said.append(words["mood"].format(moods=words["and"].join(usual)))
    if both := [(each.before, each.after) for each in ratings if each.before and each.after]:
        before, after = (round(fmean(side), 1) for side in zip(*both, strict=True))
        outcome = "eased" if before - after >= 0.5 else "unmoved"
        said.append(words[outcome].format(before=f"{before:g}", after=f"{after:g}"))
    helpful = _helpful(meditations, patterns.avoid)
    for key, techniques in (("helpful", helpful), ("avoided", patterns.avoid)):
        said += [words[key].format(techniques=_titles(techniques, language))] if techniques else []
    if fmean([each.relevance for each in ratings if each.relevance] or [5]) < 3:
        said.append(words["irrelevant"])
    styles = [graph.techniques()[each].style for each in helpful]
    return Report(
        text=sentences.join(said),
        sources=tuple(each.id for each in meditations),
        helpful=helpful,
        preference=styles[0] if len(styles) > 1 and len(set(styles)) == 1 else Preference.NONE,
    )


async def ask(model: Model, meditations: Sequence[Meditation], report: Report) -> Report:
    """The offline report, led by what a model sees in these meditations. The figures stay the code's."""
    request = meditations[0].request
    language = request.language
    told = "\n".join(_line(each, language) for each in meditations)
    answer = await prompting.ask(
        model, ANALYSE, Pattern, request, told, [prompting.guidance(language)["analyse"]]
    )
    pattern = " ".join(answer.pattern.split())
    if round(units(pattern)) not in _PATTERN_UNITS or reviewer.faults(pattern, request, ()):
        return report
    preference = answer.preference if report.preference is Preference.NONE else report.preference
    text = f"{pattern}\n\n{report.text}"
    return report.model_copy(update={"text": text, "engine": "model", "preference": preference})


def _helpful(meditations: Iterable[Meditation], avoid: Sequence[str]) -> tuple[str, ...]:
    reliefs = defaultdict(list)
    for each in meditations:
        if each.rating and each.rating.relief is not None:
            for technique in each.techniques:
                reliefs[technique].append(each.rating.relief)
    means = {each: fmean(found) for each, found in reliefs.items() if each in graph.techniques()}
    best = sorted(means, key=lambda each: -means[each])
    return tuple(each for each in best if means[each] >= _HELPS and each not in avoid)[:3]


def _titles(techniques: Iterable[str], language: Language) -> str:
    titles = (graph.describe(each, language).title for each in techniques if each in graph.techniques())
    return str(messages(language)["report"]["between"].join(titles))


def _line(meditation: Meditation, language: Language) -> str:
    assert meditation.rating
    assert meditation.assessment
    words: dict[str, str] = prompting.guidance(language)
    scores = {name: score or "?" for name, score in meditation.rating.model_dump().items()}
    return words["rated"].format(
        **scores,
        emotion=meditation.assessment.emotion,
        situation=meditation.assessment.situation or "?",
        techniques=_titles(meditation.techniques, language),
        worse=words["worse"] * meditation.rating.worse,
    )
