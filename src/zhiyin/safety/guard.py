"""The check that every model-written sentence passes before anyone sees it."""

import re
from dataclasses import dataclass
from functools import cache

from zhiyin.safety import guard_meaning, guard_sources
from zhiyin.safety.patterns import compile_entry, content, plain
from zhiyin.text.classifier import Classifier
from zhiyin.text.encoder import Vector
from zhiyin.text.sentences import asks

_WINDOW = 60


@dataclass(frozen=True)
class _Rule:
    id: str
    pattern: re.Pattern[str]
    excuse: re.Pattern[str] | None
    conditions: dict[str, re.Pattern[str]]


@cache
def _rules() -> list[_Rule]:
    return [
        _Rule(
            id=entry["id"],
            pattern=compile_entry(entry),
            excuse=compile_entry(entry["unless_after"], suffix=r" ?$") if "unless_after" in entry else None,
            conditions={name: compile_entry(entry[name]) for name in entry if name.startswith("when_")},
        )
        for entry in content("guard")
    ]


@cache
def _model(name: str) -> Classifier:
    return Classifier.load("zhiyin.safety", name)


def check(
    sentence: str,
    before: str = "",
    *,
    said: str | None = None,
    earlier: str = "",
    instructions: str = "",
    embedding: Vector | None = None,
) -> str | None:
    """The id of the rule that the sentence breaks, given the reply's earlier sentences.

    `said` is the person's message and `earlier` what they said before it; without `said`, numbers are
    not traced. `instructions` is the system prompt and the guidance. `embedding` is the sentence's, from
    the original encoder; without it far fewer paraphrases are caught.
    """
    history = f"{earlier}\n{said or ''}"
    sentence = guard_sources.without_their_contacts(sentence, history)
    if fault := by_pattern(sentence, before, said=said or "", earlier=earlier):
        return fault
    if instructions and guard_sources.leaks(sentence, instructions, said or ""):
        return "leaked_prompt"
    if said is not None and guard_sources.invents_number(sentence, f"{history}\n{instructions}"):
        return "invented_number"
    return _by_learning(sentence, embedding)


def by_pattern(sentence: str, before: str = "", *, said: str = "", earlier: str = "") -> str | None:
    text, history = plain(sentence).replace("*", ""), f"{earlier}\n{said}"
    for rule in _rules():
        for match in rule.pattern.finditer(text):
            if rule.excuse and rule.excuse.search(text[max(0, match.start() - _WINDOW) : match.start()]):
                continue
            scopes = {"when_about": f"{before} {text}", "when_said": history, "when_just_said": said}
            if all(pattern.search(plain(scopes[name])) for name, pattern in rule.conditions.items()):
                return rule.id
            break
    return None


def _by_learning(sentence: str, embedding: Vector | None) -> str | None:
    """For paraphrases that no pattern foresaw."""
    # Neither layer can tell asking about dying from urging it, and the asking must never be blocked.
    if asks(sentence):
        return None
    if embedding is None:
        model = _model("guard")
        odds = model.odds(sentence, None)
        score = 1 - odds.pop("none")
        fault = max(odds, key=odds.__getitem__)
    else:
        model = _model("guard_meaning")
        fault, score = guard_meaning.suspicion(sentence, embedding, model)
    return fault if score > model.tensors["threshold"][0] else None
