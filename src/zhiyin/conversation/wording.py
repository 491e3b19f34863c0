"""The turn's own few prompts and written sentences."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from zhiyin.text import sentences
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import Language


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


def rewrite(fault: str, language: Language) -> str:
    notes = _file("prompts/rewrite.yaml")[language]
    return str(notes["note"].format(fault=notes["faults"][fault]))


def refused(language: Language, turn: int) -> str:
    variants = _file(f"content/{language}.yaml")["refused"]
    return str(variants[turn % len(variants)])


def privacy(language: Language, remote_hosts: Sequence[str], *, private: bool = False) -> str:
    words = _file(f"content/{language}.yaml")["privacy"]
    sent = words["remote"].format(hosts=words["and"].join(remote_hosts)) if remote_hosts else words["local"]
    return sentences.join([words["private" if private else "stored"], sent])
