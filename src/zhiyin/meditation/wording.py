"""Written lines, and which of them may be said to whom."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator

from zhiyin.meditation.contracts import Caution
from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language

PACKAGE = "zhiyin.meditation"


class Tag(StrEnum):
    """What a line asks of the listener."""

    BREATH = "breath"
    CLOSED_EYES = "closed_eyes"
    INWARD = "inward"
    MOVING = "moving"
    HEARING = "hearing"


_BARRED_BY = {
    Tag.BREATH: {Caution.PANIC, Caution.BREATHLESS, Caution.TRAUMA},
    # Someone who cannot hear is reading along.
    Tag.CLOSED_EYES: {Caution.TRAUMA, Caution.PANIC, Caution.HEARING, Caution.EYES_OPEN},
    Tag.INWARD: {Caution.TRAUMA, Caution.PANIC, Caution.BODY_IMAGE},
    Tag.MOVING: {Caution.LIMITED_MOBILITY, Caution.PAIN},
    Tag.HEARING: {Caution.HEARING},
}

Depth = Literal["essential", "usual", "extended"]
Pause = Literal["beat", "short", "medium", "long"]


class Line(BaseModel, frozen=True, extra="forbid"):
    """A line may rely on earlier lines of its own depth or a more essential one, and on no others."""

    # Variants, of which one is said.
    say: Annotated[tuple[str, ...], BeforeValidator(lambda say: [say] if isinstance(say, str) else say)]
    # Said instead when a slot is empty or a tag is barred. Without it, the line is then left out.
    plain: str = ""
    depth: Depth = "usual"
    pause: Pause = "short"
    # The line before it, of the same depth, would be left hanging without this one.
    completes: bool = False
    tags: frozenset[Tag] = frozenset()


def barred_tags(cautions: Iterable[Caution]) -> frozenset[Tag]:
    present = set(cautions)
    return frozenset(tag for tag, barring in _BARRED_BY.items() if barring & present)


@cache
def frame(language: Language) -> dict[str, tuple[Line, ...]]:
    """Everything said around the techniques, by passage."""
    return {
        passage: tuple(Line.model_validate(line) for line in lines)
        for name in ("opening", "between", "integration", "closing")
        for passage, lines in read_yaml(PACKAGE, f"content/frame/{name}_{language}.yaml").items()
    }


@cache
def _breath_words() -> re.Pattern[str]:
    return re.compile("|".join(read_yaml(PACKAGE, "content/frame/breath_words.yaml")), re.IGNORECASE)


def mentions_breath(text: str) -> bool:
    return _breath_words().search(text) is not None
