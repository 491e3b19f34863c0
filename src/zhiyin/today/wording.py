"""The home page's written content."""

from functools import cache
from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language


@cache
def wording(language: Language) -> Any:
    return read_yaml("zhiyin.today", f"content/{language}.yaml")
