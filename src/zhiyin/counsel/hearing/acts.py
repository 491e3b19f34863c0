"""What a message does, and how it takes what Zhiyin has just done."""

import re
from functools import cache
from itertools import pairwise

from zhiyin.counsel.hearing.message import Message, parse
from zhiyin.counsel.reading import Asked
from zhiyin.counsel.terms import Act, Area
from zhiyin.mode import Heard
from zhiyin.situations.reader import plain_form
from zhiyin.situations.signs import signs
from zhiyin.text.classifier import Classifier
from zhiyin.text.language import units

# Talk's rules, for what ours leave.
_SHARED = {
    "privacy": Act.ASK_PRIVACY,
    "complaint": Act.PUSH_BACK,
    "not_now": Act.SKIP,
    "goodbye": Act.END_SESSION,
    "ask_calm": Act.WANT_MEDITATION,
    "ask_more": Act.NOT_UNDERSTOOD,
    "about_ai": Act.ASK_IDENTITY,
    "dont_know": Act.DONT_KNOW,
    "thanks": Act.THANK,
    "greeting": Act.GREET,
}
# Asked for what goes through their mind, they may well answer "what should I do?" or "why can't I cope?".
_COULD_BE_A_THOUGHT = (Act.ASK_ADVICE, Act.ASK_KNOWLEDGE, Act.ASK_DIAGNOSIS)
# In the middle of a story, "why?" and "I want to stop" are part of the story.
_LAST_WORDS = (Act.NOT_UNDERSTOOD, Act.ASK_WHY, Act.ASK_KNOWLEDGE, Act.END_SESSION, Act.START_SESSION)
_COURTESIES = ("yes", "no", "thanks", "grunt")
_BRIEF = 10
PUSHBACK_SURE = 0.8
_SURE_UNAIMED = 0.9
# Answers under these headings often sound like pushback: "it's no use".
_OF_DISCONTENT = (Area.THOUGHTS, Area.COPING, Area.CARE, Area.PROBLEMS)
_LONGEST_PUSHBACK = 16
_CURT_RUN = 3
_LONGEST_RATING = 14


def act(message: Message, asked: Asked, heard: Heard) -> Act:
    if asked.area is Area.THOUGHTS and message.is_only("inner_voice"):
        return Act.TELL
    if message.clauses and not (message := _said_to_us(message, asked)).clauses:
        return Act.TELL
    if message.has("asks_for_a_tip") and not asked.rehearsal:
        return Act.ASK_ADVICE
    if _dismisses(message, asked):
        return Act.PUSH_BACK
    closing = message if units(message.whole) <= _BRIEF else message.keeping(list(message.clauses[-1:]))
    for name in message.cues.kinds("act"):
        found = Act(name)
        if found is Act.PUSH_BACK and complains(message, asked):
            return found
        part = closing if found in _LAST_WORDS else message
        if part.has(f"act.{name}") and not (asked.area is Area.THOUGHTS and found in _COULD_BE_A_THOUGHT):
            return found
    return _short_answer(message, asked) or _shared(message, heard) or _guess(message, asked, heard)


def complains(message: Message, asked: Asked) -> bool:
    """It finds fault with Zhiyin or the session, whatever else it does."""
    message, cues = _said_to_us(message, asked), message.cues
    if asked.area is Area.THOUGHTS and message.is_only("inner_voice"):
        return False
    if message.has("act.push_back") or message.has("another_way"):
        return True
    # "That exercise didn't help" then answers the question.
    reviewing = asked.homework or asked.area in (Area.COPING, Area.CARE)
    for clause in message.clauses:
        plain = clause.plain
        if clause.theirs or cues.has("no_gripe", plain) or cues.has("their_life", plain):
            continue
        if cues.has("gripe", plain) and cues.has("you" if reviewing else "aimed", plain):
            return True
    # It may follow a courtesy: "thanks, but that's not much help".
    said = [each for each in message.clauses if not any(cues.has(name, each.plain) for name in _COURTESIES)]
    bare = any(cues.has("bare_gripe", each.plain) for each in said[:1])
    return bare and not reviewing and not message.has("their_life")


def curt(message: Message, asked: Asked) -> bool:
    """It answers nothing. An "ok" to a question that wanted one is an answer."""
    shrugs = message.is_only("dont_know") or message.is_only("cold")
    return shrugs or (message.is_only("grunt") and not (asked.closed or asked.proposal or asked.scale))


def stonewalls(message: Message, asked: Asked, heard: Heard) -> bool:
    """The last of a run of curt non-answers. One or two are only someone thinking."""
    before = [parse(text, heard.language) for text in heard.earlier_messages[1 - _CURT_RUN :]]
    if len(before) < _CURT_RUN - 1 or not curt(message, asked):
        return False
    # An earlier "ok" may have been a real yes, so it counts only in a run of nothing but grunts.
    agreed = any(each.is_only("yes") for each in before)
    alike = message.is_only("grunt") or not agreed
    return alike and all(curt(each, Asked()) for each in before)


def number(message: Message, top: int) -> int | None:
    """The first number up to `top` that counts nothing else. "Six or seven" is six."""
    cues = message.cues
    numerals = cues.table["numerals"]
    text = cues.pattern("out_of").sub(" ", message.lines)
    spelled = "|".join(sorted(numerals, key=len, reverse=True))
    for match in re.finditer(rf"(?<![a-z\d.-])(?:\d{{1,3}}(?!\d)(?:\.\d+)?|(?:{spelled})(?![a-z]))", text):
        value = int(numerals[match[0]]) if match[0] in numerals else int(float(match[0]) + 0.5)
        in_passing = match[0] in numerals and match.start() > 0 and units(text) > _LONGEST_RATING
        if (
            value <= top
            and not in_passing
            and not cues.pattern("measure").match(text[match.end() :].lstrip())
        ):
            return value
    return None


def _said_to_us(message: Message, asked: Asked) -> Message:
    """Without "she said, you're so annoying", or words that they were asked to try out on someone."""
    cues, clauses = message.cues, message.clauses
    if asked.rehearsal and message.has("you") and not message.has("method"):
        return message.keeping([])
    quoted = {after for before, after in pairwise(clauses) if cues.has("reporting", before.plain)}
    return message.keeping([c for c in clauses if c not in quoted and not cues.has("reported", c.plain)])


def _dismisses(message: Message, asked: Asked) -> bool:
    cues, opening = message.cues, message.opening
    if (cues.has("yes", opening) or cues.has("no", opening)) and len(message.clauses) > 1:
        opening = message.clauses[1].plain
    on_what_they_tried = asked.area in (Area.COPING, Area.CARE) and (asked.closed or len(message.clauses) > 1)
    if on_what_they_tried or asked.homework:
        return False
    bleak = asked.area is not Area.THOUGHTS and message.is_only("bleak")
    # "I've tried, but she is never satisfied" goes on with their story.
    dismisses = cues.has("dismissal", opening) and not message.has("their_life")
    return bleak or dismisses or message.is_only("dismissal")


def _short_answer(message: Message, asked: Asked) -> Act | None:
    cues, opening = message.cues, message.opening
    expects = asked.closed or asked.proposal
    if not message.clauses or message.is_only("dont_know") or message.is_only("cold"):
        return Act.NOT_UNDERSTOOD if set(message.text.strip()) <= set("?？") else Act.DONT_KNOW
    if message.is_only("greeting"):
        return Act.GREET
    if message.is_only("no") or message.is_only("nothing"):
        return Act.NO
    if message.is_only("thanks") and not (expects and cues.has("opens_yes", opening)):
        return Act.THANK
    if asked.homework and message.is_only("assent"):
        return Act.TELL
    if message.is_only("yes") or (expects and message.is_only("mild_yes")):
        return Act.YES
    if not expects:
        return None
    if cues.has("no", opening) or cues.has("opens_no", opening):
        return Act.NO
    agrees = any(cues.has(name, opening) for name in ("yes", "mild_yes", "opens_yes"))
    return Act.YES if agrees and not objects(message, asked) else None


def objects(message: Message, asked: Asked) -> bool:
    """As in "yes, but I haven't the time"."""
    cues = message.cues
    against = (
        c for c in message.clauses if c is message.clauses[0] or cues.has("contrast", cues.plain(c.words))
    )
    return asked.proposal and any(
        cues.has("objection", each.plain) and not cues.has("sign.poor_sleep", each.plain) for each in against
    )


@cache
def _classifier() -> Classifier:
    return Classifier.load("zhiyin.counsel", "pushback")


def _guess(message: Message, asked: Asked, heard: Heard) -> Act:
    """Pushback has endless forms. The classifier is trusted only where nothing points to their own life."""
    could_be = 1 < units(message.whole) <= _LONGEST_PUSHBACK and not (
        asked.homework or message.has("elsewhere")
    )
    at_us = message.has("at_us")
    if not could_be or message.has("no_gripe") or (asked.area in _OF_DISCONTENT and not at_us):
        return Act.TELL
    odds = _classifier().odds(heard.text, heard.embedding)
    return Act.PUSH_BACK if odds["pushback"] >= (PUSHBACK_SURE if at_us else _SURE_UNAIMED) else Act.TELL


def _shared(message: Message, heard: Heard) -> Act | None:
    rules, plain = signs(message.cues.language).intents, plain_form(heard.text[-400:])
    fitting = (name for name in _SHARED if name != "about_ai" or units(plain) <= _BRIEF)
    return next((_SHARED[name] for name in fitting if rules[name].search(plain)), None)
