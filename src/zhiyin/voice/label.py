"""The marks of AI-made audio, after China's GB 45438-2025: one to hear, one to read, one for programs."""

import json
import uuid

import numpy as np

from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language
from zhiyin.voice.sound import RATE, SPEECH_LEVEL, Samples, faded, silence

KEY = "AIGC"
_PITCH = 392
_BEAT_S = 0.16


def chime() -> Samples:
    """Short, long, short, short: "AI" in Morse code."""
    pieces = [silence(0.3)]
    for beats in (1, 3, 1, 1):
        time = np.arange(round(beats * _BEAT_S * RATE)) / RATE
        note = np.sin(2 * np.pi * _PITCH * time) * np.exp(-time) * SPEECH_LEVEL / 2
        pieces += [faded(note.astype(np.float32), 0.05), silence(_BEAT_S)]
    return np.concatenate([*pieces, silence(0.6)])


def notice(language: Language) -> str:
    return str(read_yaml("zhiyin.voice", "wording.yaml")["notice"][language])


def metadata() -> str:
    """The id is random, so that a shared file leads to no person or record."""
    made = uuid.uuid4().hex
    return json.dumps(
        {
            "Label": "1",
            "ContentProducer": "Zhiyin",
            "ProduceID": made,
            "ReservedCode1": "",
            "ContentPropagator": "Zhiyin",
            "PropagateID": made,
            "ReservedCode2": "",
        }
    )
