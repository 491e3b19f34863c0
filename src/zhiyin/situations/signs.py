"""One language's patterns: rules that decide, and looser signs that only license a guess."""

import re
from dataclasses import dataclass
from functools import cache

from zhiyin.text.files import read_yaml
from zhiyin.text.language import Language
from zhiyin.text.terms import expand

Patterns = dict[str, re.Pattern[str]]

_LOOK_BACK = 40


@dataclass(frozen=True)
class Signs:
    intents: Patterns
    shades: Patterns
    cues: Patterns
    topic_words: Patterns
    intent_forms: Patterns
    # Our question, and the message that has already answered it.
    answered: list[tuple[re.Pattern[str], re.Pattern[str]]]
    urgent: re.Pattern[str]
    denial: re.Pattern[str]
    # "It isn't about work", with the word for the topic captured.
    disowning: re.Pattern[str]
    resolve: re.Pattern[str]
    closing: re.Pattern[str]
    exam_over: re.Pattern[str]
    job_at_risk: re.Pattern[str]
    letting_down: re.Pattern[str]
    first_person: re.Pattern[str]
    they: re.Pattern[str]
    theirs: re.Pattern[str]

    def cued(self, text: str) -> list[str]:
        """The situations whose wording is there, and neither denied nor merely supposed."""
        return [
            name
            for name, cue in self.cues.items()
            if any(
                not self.denial.search(text, max(match.start() - _LOOK_BACK, 0), match.start())
                for match in cue.finditer(text)
            )
        ]


@cache
def signs(language: Language) -> Signs:
    rules = read_yaml("zhiyin.situations", f"content/{language}/rules.yaml")
    terms = rules.get("terms", {})
    loose = read_yaml("zhiyin.situations", "content/signs.yaml")[language]
    return Signs(
        intents=_compile(rules["intents"], terms),
        shades=_compile(rules["shades"], terms),
        cues=_compile(rules["cues"], terms),
        topic_words=_compile(loose["topics"], terms),
        intent_forms=_compile(loose["intents"], terms),
        answered=[(re.compile(pair["asks"]), re.compile(pair["told"])) for pair in loose["answered"]],
        **{name: re.compile(source) for name, source in loose.items() if isinstance(source, str)},
    )


def matching(patterns: Patterns, text: str) -> list[str]:
    return [name for name, pattern in patterns.items() if pattern.search(text)]


def _compile(table: dict[str, str | list[str]], terms: dict[str, str]) -> Patterns:
    joined = {name: entry if isinstance(entry, str) else "|".join(entry) for name, entry in table.items()}
    return {name: re.compile(expand(source, terms.__getitem__)) for name, source in joined.items() if source}
