"""An emotion and its strength."""

from enum import StrEnum

from pydantic import BaseModel, Field


class Emotion(StrEnum):
    NEUTRAL = "neutral"
    JOY = "joy"
    SADNESS = "sadness"
    LONELINESS = "loneliness"
    ANXIETY = "anxiety"
    ANGER = "anger"
    SHAME = "shame"
    FATIGUE = "fatigue"

    @property
    def painful(self) -> bool:
        return self not in (Emotion.NEUTRAL, Emotion.JOY)


class Feeling(BaseModel, frozen=True):
    emotion: Emotion = Emotion.NEUTRAL
    intensity: int = 1
    # The person named it, rather than it being read between the lines.
    stated: bool = False
    # The message plays down what the conversation shows: "I'm fine, just tired" after a hard story.
    masked: bool = False


class FeelingInContext(BaseModel):
    """Emotion's part of the appraisal."""

    emotion: Emotion
    intensity: int = Field(ge=1, le=10)
    masked: bool
