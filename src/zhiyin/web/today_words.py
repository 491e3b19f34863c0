"""The wording of the home page, the week, installing and the offline page."""

from functools import cache
from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language


@cache
def context(language: Language) -> dict[str, Any]:
    return {"h": read_yaml("zhiyin.web", f"content/today.{language}.yaml")}
