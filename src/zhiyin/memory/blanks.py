"""Reading a bare "Rolo" as the answer to a question that memory could not answer."""

from datetime import datetime

from zhiyin.memory.extraction import extract
from zhiyin.memory.finding import Finding
from zhiyin.memory.lexicon import content, either, fold, pattern
from zhiyin.memory.requests import Asking
from zhiyin.text.language import HAN


def filled(asking: Asking, text: str, said_at: datetime) -> Finding | None:
    """None unless the message is only a value that fits what they asked about."""
    if asking.former:
        return None
    blanks, text = content("blanks"), text.strip()
    forms = blanks["zh" if HAN.search(asking.about) else "en"]
    who = pattern(r"\b(?:<kin>|<pet>)(?='?s?\b)|<亲友>|<宠物>").search(fold(asking.about))
    sentence = forms["sentences"].get("who" if who else asking.slot)
    match = pattern(blanks["zh" if HAN.search(text) else "en"]["answer"]).fullmatch(fold(text))
    if not (asking.slot and sentence and match) or either(blanks["no_answer"]).search(match["value"]):
        return None
    value = text[slice(*match.span("value"))]
    # The rules know a name by its capital.
    value = value.title() if value.islower() and asking.slot not in ("job", "major") else value
    for finding in extract(sentence.format(value=value, who=who[0] if who else ""), said_at):
        if finding.slot == asking.slot and finding.value:
            return finding.model_copy(update={"evidence": text})
    return None
