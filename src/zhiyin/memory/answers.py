"""Written replies about what is remembered. `turn` picks among the wordings, so that they vary."""

from collections.abc import Sequence
from datetime import date

from zhiyin.memory import dates
from zhiyin.memory.finding import Finding, Kind, one_of_several
from zhiyin.memory.lexicon import content, fold, pattern
from zhiyin.memory.requests import Asking
from zhiyin.text.language import HAN, Language

_MOST_LISTED = 8
_MOST_CHOICES = 4
_LONGEST_QUOTE = 200
_WITH_NAMES = ("pet", "person", "partner")


def known(asking: Asking, findings: Sequence[Finding], language: Language, turn: int = 0) -> str:
    """Answer from memories in force, the most important first. With none, say so."""
    if not findings or (asking.former and not any(finding.ended for finding in findings)):
        return unknown(asking, language, turn)
    if asking.everything:
        told = [_retold(finding, language) for finding in findings[:_MOST_LISTED]]
        return _say("overview", language, turn, told=_listed(told, language))
    current = [finding for finding in findings if not finding.ended]
    if not current:
        form = "lost" if any(_is_loss(finding) for finding in findings) else "ended"
        return _say(form, language, turn, told=_retold(findings[0], language))
    slots = content("answers")[language]["slots"]
    values = list(dict.fromkeys(finding.value for finding in current if _has_value(finding)))
    if values and asking.slot in slots and all(finding.slot == asking.slot for finding in current):
        return _say("known", language, turn, told=slots[asking.slot].format(value=_and(values, language)))
    if asking.slot.startswith(_WITH_NAMES):
        if values:
            form = "name" if len(values) == 1 else "names"
            said = _say(form, language, turn, value=_and(values, language))
            loss = next(filter(one_of_several, findings), None) if len(values) > 1 else None
            return (
                _say("with_loss", language, turn, said=said, told=_retold(loss, language)) if loss else said
            )
        if nameless(asking, findings):
            return _say("nameless", language, turn, told=_retold(current[0], language))
    told = [_retold(finding, language) for finding in current[:_MOST_CHOICES]]
    return _say("known", language, turn, told=_listed(told, language))


def nameless(asking: Asking, findings: Sequence[Finding]) -> bool:
    """Whether they asked about someone who is known of, but not by name."""
    values = [finding.value for finding in findings if not finding.ended]
    return asking.slot.startswith(_WITH_NAMES) and bool(values) and not any(values)


def unknown(asking: Asking, language: Language, turn: int = 0) -> str:
    if asking.former:
        return _say("former", language, turn)
    return _say("nothing_yet" if asking.everything else "unknown", language, turn)


def noted(finding: Finding, language: Language, turn: int = 0) -> str:
    """Said back, so that they can see if a bare word was taken wrongly."""
    return _say("filled", language, turn, told=_retold(finding, language))


def corrected(finding: Finding, language: Language) -> str:
    return _say("corrected", language, 0, told=_retold(finding, language))


def relatives_news(finding: Finding, language: Language) -> str:
    """As "your mum's operation". Empty if it was told in the other language."""
    found = pattern(content("answers")[language]["news_parts"]).search(fold(finding.text))
    return str(content("answers")[language]["news"].format(**found.groupdict())) if found else ""


def quoting(words: str, said_on: date, today: date, language: Language, turn: int = 0) -> str:
    """When only an earlier message was found: their words, dated, with no claim that they answer it."""
    return _say("quoting", language, turn, when=dates.ago(said_on, today, language), words=_clipped(words))


def forgotten(language: Language, turn: int = 0, *, everything: bool = False) -> str:
    """It takes no memory, so that it cannot repeat one."""
    return _say("forgot_everything" if everything else "forgotten", language, turn)


def belated(language: Language, *, done: bool) -> str:
    """What became of an order to forget that was given in a crisis."""
    return _say("forgot_meanwhile" if done else "not_yet_forgotten", language, 0)


def nothing_to_forget(language: Language, turn: int = 0) -> str:
    return _say("nothing_to_forget", language, turn)


def which(findings: Sequence[Finding], language: Language, turn: int = 0) -> str:
    quote = content("answers")[language]["quote"]
    choices = [quote.format(words=_clipped(f.text)) for f in findings[:_MOST_CHOICES] if not f.sensitive]
    if not choices:
        return _say("which_unnamed", language, turn)
    return _say("which", language, turn, told=content("answers")[language]["or"].join(choices))


def confirm_everything(language: Language, turn: int = 0) -> str:
    return _say("confirm_everything", language, turn)


def kept(language: Language, turn: int = 0) -> str:
    """They were asked whether to forget everything, and did not say yes."""
    return _say("kept", language, turn)


def follow_up(finding: Finding, today: date, language: Language, turn: int = 0) -> str:
    """A question about an event or a promise; empty for anything that must not be brought up."""
    if finding.sensitive or finding.ended or finding.kind not in (Kind.event, Kind.promise):
        return ""
    words = content("answers")[language]
    if finding.kind is Kind.promise:
        if _has_value(finding) and _is_in(finding.value, language) and _is_action(finding.value, language):
            return _say("promise", language, turn, value=_turned(finding.value, language))
        return _say("promise_quoted", language, turn, words=_clipped(finding.text))
    family = finding.slot.removeprefix("event.")
    if family not in words["events"]:
        return _say("event_quoted", language, turn, words=_clipped(finding.text))
    noun = pattern("(?:<event>|<事件>)$").search(fold(finding.value)) and _is_in(finding.value, language)
    event = finding.value if noun and family in words["named_as_told"].split() else words["events"][family]
    if finding.due and finding.due >= today:
        return _say("event_ahead", language, turn, event=event)
    if family in words["after"]:
        return str(words["after"][family]).format(event=event)
    return _say("event", language, turn, event=event)


def _say(form: str, language: Language, turn: int, **parts: str) -> str:
    variants = content("answers")[language][form]
    return str(variants[turn % len(variants)].format(**parts))


def _has_value(finding: Finding) -> bool:
    """A value that its owner has corrected out of the text is not repeated."""
    return bool(finding.value) and finding.value.casefold() in finding.text.casefold()


def _is_loss(finding: Finding) -> bool:
    return bool(pattern("<died>|<离世>").search(fold(finding.text)))


def _is_action(value: str, language: Language) -> bool:
    return language == "zh" or bool(pattern(r"(?:try|start|<act>)(?<!ing)\b").match(fold(value)))


def _is_in(text: str, language: Language) -> bool:
    return bool(HAN.search(text)) == (language == "zh")


def _retold(finding: Finding, language: Language) -> str:
    """The statement said back to them: "I live in Leeds" as "you live in Leeds", or else quoted."""
    words = content("answers")[language]
    text = finding.text.rstrip(".。")
    plain = finding.slot or not finding.in_their_words
    if not (plain and pattern(words["first_person"]).match(text)):
        return str(words["noted"].format(words=_clipped(text)))
    if finding.kind is Kind.preference and finding.value:
        # A title keeps its own pronouns: "Me Before You".
        return finding.value.join(_turned(part, language) for part in text.split(finding.value))
    return _turned(text, language)


def _turned(text: str, language: Language) -> str:
    for mine, yours in content("answers")[language]["turned"].items():
        text = pattern(mine).sub(yours, text)
    return text


def _and(values: list[str], language: Language) -> str:
    words = content("answers")[language]
    return str(words["and"].join(filter(None, [words["comma"].join(values[:-1]), values[-1]])))


def _listed(told: list[str], language: Language) -> str:
    return str(content("answers")[language]["semicolon"].join(dict.fromkeys(told)))


def _clipped(words: str) -> str:
    words = " ".join(words.split())
    return words if len(words) <= _LONGEST_QUOTE else f"{words[:_LONGEST_QUOTE]}…"
