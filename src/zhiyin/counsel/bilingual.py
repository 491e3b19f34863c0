"""Content files that state their tags once, with the wording beside them under `en` and `zh`."""

from typing import Any

from zhiyin.text.files import read_yaml
from zhiyin.text.language import LANGUAGES, Language


def read_in(language: Language, name: str) -> Any:
    return _in_language(read_yaml("zhiyin.counsel", f"content/{name}.yaml"), language)


def _in_language(node: Any, language: Language) -> Any:
    if isinstance(node, list):
        return [_in_language(item, language) for item in node]
    if isinstance(node, dict):
        shared = {key: _in_language(value, language) for key, value in node.items() if key not in LANGUAGES}
        return {**shared, **node.get(language, {})}
    return node
