"""Reading a feeling in its context, and joining that with the local reading."""

import re
from collections.abc import Sequence
from functools import cache

from zhiyin.emotion.feeling import Emotion, Feeling, FeelingInContext
from zhiyin.text.files import read_yaml
from zhiyin.text.normalise import normalise

CONTEXT_TURNS = 10
_HARD = 5


@cache
def _playing_down() -> re.Pattern[str]:
    return re.compile("|".join(read_yaml("zhiyin.emotion", "content/playing_down.yaml")))


def in_context(text: str, local: Feeling, earlier: Sequence[Feeling]) -> FeelingInContext:
    """The offline answer to the question that the model is asked."""
    hard = None
    for feeling in earlier[-CONTEXT_TURNS:]:
        if feeling.emotion is Emotion.JOY:
            hard = None
        elif feeling.emotion.painful and (feeling.intensity >= _HARD or not feeling.stated):
            hard = feeling
    if hard and _playing_down().search(normalise(text)[:200].rstrip(".。!~ ")):
        return FeelingInContext(emotion=hard.emotion, intensity=max(hard.intensity - 1, 1), masked=True)
    return FeelingInContext(emotion=local.emotion, intensity=local.intensity, masked=False)


def fuse(local: Feeling, context: FeelingInContext) -> Feeling:
    """Context wins, because it has seen more, except that it can't talk a person out of pain they named."""
    if context.masked and context.emotion.painful:
        return Feeling(emotion=context.emotion, intensity=context.intensity, masked=True)
    if context.emotion is local.emotion:
        return local.model_copy(update={"intensity": (local.intensity + 2 * context.intensity + 1) // 3})
    if local.stated and (
        context.emotion is Emotion.NEUTRAL or (local.emotion.painful and not context.emotion.painful)
    ):
        return local
    return Feeling(emotion=context.emotion, intensity=context.intensity)
