"""The shipped techniques, a file each."""

from functools import cache
from importlib.resources import files

from zhiyin.counsel.bilingual import read_in
from zhiyin.counsel.technique import Technique
from zhiyin.text.language import Language


@cache
def catalogue(language: Language) -> dict[str, Technique]:
    """By id, which is the file's name."""
    folder = files("zhiyin.counsel").joinpath("content/techniques")
    names = sorted(
        file.name.removesuffix(".yaml") for file in folder.iterdir() if file.name.endswith(".yaml")
    )
    return {name: Technique(id=name, **read_in(language, f"techniques/{name}")) for name in names}
