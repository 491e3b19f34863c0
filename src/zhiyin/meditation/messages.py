"""What is said around a meditation: referrals, notes, the pattern report and progress."""

from functools import cache
from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language


@cache
def messages(language: Language) -> Any:
    return read_yaml("zhiyin.meditation", f"content/messages.{language}.yaml")
