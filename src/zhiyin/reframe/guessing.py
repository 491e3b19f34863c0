"""Which distortions to offer as guesses."""

from zhiyin.emotion import distortions
from zhiyin.emotion.distortions import Distortion
from zhiyin.mode import Heard
from zhiyin.reframe import cues
from zhiyin.text.passages import Passage


def guesses(heard: Heard, thought: str) -> tuple[Distortion, ...]:
    """The thought leads: read whole, "I'll be fired. I feel anxious" passes for emotional reasoning."""
    whole = distortions.likely(heard.distortions)
    if not (heard.distortions and thought) or thought == cues.trim(heard.text):
        return tuple(whole)
    alone = distortions.likely(distortions.read([Passage(thought)]))
    return tuple(alone or whole)
