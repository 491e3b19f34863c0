"""Requests that a chat client makes for itself, such as for a title. They are not a person's messages."""

import json
import re
from functools import cache
from typing import Any

from zhiyin.stateless.history import History
from zhiyin.text.files import read_yaml
from zhiyin.text.language import HAN

# A client's instruction comes before or after the conversation that it quotes.
_EDGE = 2000


@cache
def _content() -> Any:
    return read_yaml("zhiyin.stateless", "content/errands.yaml")


def answer(mode: str, history: History) -> str | None:
    """What to send back, if it is an errand.

    Instructions count only where there is no conversation, so that they can't turn one into errands.
    """
    message = history.message
    texts = [message] if history.past else [message, history.instructions]
    asking = "\n".join(_edges(text) for text in texts)
    if not any(re.search(pattern, asking, re.I) for pattern in _content()["asks"]):
        return None
    chinese = HAN.search(message + "".join(turn.said for turn in history.past[:1]))
    title: str = _content()["titles"]["zh" if chinese else "en"][mode]
    wanted: dict[str, object] = {name: [] for name in _content()["lists"] if f'"{name}"' in asking}
    if '"title"' in asking:
        wanted["title"] = title
    return json.dumps(wanted, ensure_ascii=False) if wanted else title


def _edges(text: str) -> str:
    return text if len(text) <= 2 * _EDGE else f"{text[:_EDGE]}\n{text[-_EDGE:]}"
