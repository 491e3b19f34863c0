"""A scripted coordinator and facilitator, for exercises that go through the real turn."""

import itertools

from tests.provider import appraisal
from tests.reframe.rethinking import EN, ZH

SCRIPTS = {"en": EN, "zh": ZH}
FITS = {"en": "That fits", "zh": "挺像的"}
# Unlike each other, since a facilitator that repeats itself is blocked.
LINES = {
    "en": (
        *("Thank you for laying it out.", "That took some honesty.", "I have it down.", "Noted, in full."),
        *("Good to know.", "There's care in that.", "Those words are yours.", "Understood."),
        *("We can keep that.", "All right.", "So it stands."),
    ),
    "zh": (
        *("谢谢你讲清楚。", "这话很实在。", "我记下了。", "嗯，听到了。", "好，知道了。", "里面有一份体谅。"),
        *("这句留得住。", "明白。", "先留着这句。", "好的。", "那就写到这里。"),
    ),
}


def judged(**fields):
    ordinary = {"act": "answer", "caveat": "none", "distortion": "none", "step": "carry_on"}
    return appraisal(**ordinary | fields)


def facilitate(provider, language):
    """The coordinator's first guess is one that the local classifier would not make."""
    lines = itertools.cycle(LINES[language])
    provider.script(appraise=[judged(distortion="comparing", why="they measure themselves")])
    provider.always(appraise=judged(), speak=lambda _: next(lines))


def whole_exercise(language):
    first, *rest = SCRIPTS[language]
    return [first, FITS[language], *rest]
