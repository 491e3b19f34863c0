"""The two languages' wording files. No browser is needed."""

import re
from importlib.resources import files
from pathlib import Path

from zhiyin.text.files import read_yaml

EN, ZH = (read_yaml("zhiyin.web", f"content/{language}.yaml") for language in ("en", "zh"))


def test_both_languages_have_the_same_keys_and_placeholders() -> None:
    def placeholders(wording: dict[str, str]) -> dict[str, set[str]]:
        return {key: set(re.findall(r"\{\w+\}", text)) for key, text in wording.items()}

    assert placeholders(EN) == placeholders(ZH)


def test_every_key_that_a_page_names_has_wording() -> None:
    web = Path(str(files("zhiyin.web")))
    source = "".join(path.read_text("utf-8") for path in [*web.rglob("*.html"), *web.rglob("*.js")])
    named = set(re.findall(r'\bt(?:\.|\(")(\w+)', source))
    assert "help_now" in named
    assert named <= EN.keys()
