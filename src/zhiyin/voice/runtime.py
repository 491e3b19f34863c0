"""What both voices run on. Import it before anything else imports onnxruntime."""

import os
import threading
from functools import cache
from pathlib import Path
from typing import Any

# Read once, when onnxruntime is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
from piper.phonemize_espeak import EspeakPhonemizer

_ERRORS_ONLY = 3
# eSpeak keeps its state in globals.
_espeak_lock = threading.Lock()
_espeak = cache(EspeakPhonemizer)


def session(model: Path) -> Any:
    onnxruntime.disable_telemetry_events()  # Windows ignores the variable
    options = onnxruntime.SessionOptions()
    options.log_severity_level = _ERRORS_ONLY
    # A language model may be writing the next lines on the same processor.
    options.intra_op_num_threads = min(os.cpu_count() or 1, 4)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The arena would keep the memory of the longest sentence for good.
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])


def english_phonemes(text: str, accent: str) -> str:
    with _espeak_lock:
        return " ".join("".join(sentence) for sentence in _espeak().phonemize(accent, text))
