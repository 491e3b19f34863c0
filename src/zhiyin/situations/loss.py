"""Hearing of a death that is told by name alone, where no word says who or what they were."""

from zhiyin.memory.clauses import parse
from zhiyin.memory.lexicon import cue, fold
from zhiyin.mode import Heard

_NAMED = ("pet.", "person.", "partner")


def bereavement(heard: Heard) -> str | None:
    """The situation that "Miso died" tells of, given who Miso is remembered to be."""
    named = [each for each in heard.remembered.earlier if each.value and each.slot.startswith(_NAMED)]
    parsed = parse(heard.text if named else "")
    for clause in parsed.clauses:
        words = parsed.plain[clause.start : clause.end].lower().strip()
        for each in named if clause.stated else ():
            name, pet = fold(each.value).lower(), each.slot.startswith("pet.")
            before, there, after = words.partition(name)
            gone = cue("has_died").match(after.lstrip()) or (pet and cue("pet_gone").match(after))
            if there and gone and cue("before_name").fullmatch(before):
                return "grief.pet" if pet else "grief.general"
    return "grief.general" if any(each.slot == "loss" for each in heard.remembered.told) else None
