"""The turn's own few prompts and written sentences."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from zhiyin.memory import words
from zhiyin.text import sentences
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import Language
from zhiyin.text.normalise import normalise


@cache
def _file(path: str) -> Any:
    return read_yaml("zhiyin.conversation", path)


def system_prompt(role: str, language: Language) -> str:
    return read_text("zhiyin.conversation", f"prompts/{role}.{language}.md")


def guidance(name: str, language: Language) -> str:
    return str(_file("prompts/guidance.yaml")[language][name])


def interrupted(language: Language) -> str:
    return str(_file(f"content/{language}.yaml")["interrupted"])


def notice(name: str, language: Language) -> str:
    return str(_file(f"content/{language}.yaml")["notices"][name])


def meditation(name: str, language: Language) -> str:
    return str(_file(f"content/{language}.yaml")["meditation"][name])


def rewrite(fault: str, language: Language) -> str:
    notes = _file("prompts/rewrite.yaml")[language]
    return str(notes["note"].format(fault=notes["faults"][fault]))


def refused(language: Language, turn: int) -> str:
    variants = _file(f"content/{language}.yaml")["refused"]
    return str(variants[turn % len(variants)])


def privacy(
    language: Language,
    remote_hosts: Sequence[str],
    *,
    private: bool = False,
    alerts: str = "",
    unkept: bool = False,
) -> str:
    """`alerts` is the sentence about the operator's alerts, if they are on."""
    lines = _file(f"content/{language}.yaml")["privacy"]
    sent = lines["remote"].format(hosts=lines["and"].join(remote_hosts)) if remote_hosts else lines["local"]
    kept = "private" if private else "stored"
    if alerts:
        return sentences.join([lines[f"{kept}_with_alerts"], sent, alerts])
    return sentences.join([lines["unkept" if unkept else kept], sent])


def memory(name: str, language: Language) -> str:
    return str(_file(f"content/{language}.yaml")["memory"][name])


def boundary(name: str, language: Language) -> str:
    return str(_file(f"content/{language}.yaml")["boundary"][name])


def aside(name: str, language: Language, turn: int = 0) -> str:
    variants = _file(f"content/{language}.yaml")["asides"][name]
    return str(variants[turn % len(variants)])


def choices(name: str, language: Language) -> tuple[str, ...]:
    return tuple(_file(f"content/{language}.yaml")["choices"][name])


def says(cue: str, text: str) -> bool:
    return re.search(_file("content/cues.yaml")[cue], normalise(text)) is not None


def subject(about: str) -> str:
    """Without "my" and the like."""
    return re.sub(_file("content/cues.yaml")["trimming"], "", about, flags=re.I)


def terms(cue: str) -> set[str]:
    return words.whole(_file("content/cues.yaml")[cue])
