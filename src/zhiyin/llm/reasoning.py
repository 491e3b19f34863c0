"""Keeping a model's reasoning out of its answer."""

import re

_NAMES = ("think", "thinking", "reasoning", "thought")
_TAGS = tuple(f"<{slash}{name}>" for name in _NAMES for slash in ("", "/"))
_TAG = re.compile("|".join(_TAGS), re.I)
_TO_THE_PERSON = re.compile(r"\byou(?:r|rs|rself)?\W|[你您妳]", re.I)
_ABOUT_THE_PERSON = re.compile(
    r"\b(?:the (?:user|person|client|guidance|prompt)|i (?:should|need to|must)|we (?:should|need to|must)"
    r"|let me (?:think|craft|draft)|thinking process)\b|用户|来访者|我(?:需要|应该|得先|要先)|指引",
    re.I,
)
_THIRD_PERSON = re.compile(r"\b(?:they|their|them|user)\b|对方", re.I)
_QUOTATION = re.compile(r"[\"“「][^\"”」]*[\"”」]?|(?<!\w)['‘].*?(?:['’](?!\w)|$)")
_SENTENCE_END = re.compile(r"[.!?。！？\n]")


class ReasoningFilter:
    """Drops reasoning from streamed text.

    Some chat templates open the block themselves, so that only the closing tag arrives. Until
    then reasoning looks like an answer. So text is held until a sentence speaks *to* the person
    with nothing before it that speaks *about* them, or until the tag or the end settles it.
    """

    def __init__(self, *, hold: bool = False, trust: bool = False) -> None:
        """With `hold`, only the tag or the end releases text; with `trust`, nothing is held."""
        self.saw_stray_close = False
        self.released_reasoning = False
        self._hold = hold
        self._answering = trust and not hold
        self._inside = False
        self._released = False
        self._held = ""
        self._tail = ""

    def feed(self, piece: str) -> str:
        text, self._tail = self._tail + piece, ""
        while match := _TAG.search(text):
            self._take(text[: match.start()])
            self._on_tag(closing="/" in match[0])
            text = text[match.end() :]
        start = text.rfind("<")
        if start >= 0 and any(tag.startswith(text[start:].lower()) for tag in _TAGS):
            text, self._tail = text[:start], text[start:]
        self._take(text)
        self._answering = self._answering or (not self._hold and _reads_as_an_answer(self._held))
        return self._release() if self._answering else ""

    def finish(self) -> str:
        self._take(self._tail)
        return "" if self._unfinished_reasoning() else self._release()

    def _unfinished_reasoning(self) -> bool:
        if self._answering or "{" in self._held:
            return False
        return len(_ABOUT_THE_PERSON.findall(self._held)) >= (1 if self._hold else 2)

    def _take(self, text: str) -> None:
        if not self._inside:
            self._held += text

    def _on_tag(self, *, closing: bool) -> None:
        if closing and not self._inside:
            self.saw_stray_close = True
            self.released_reasoning = self._released
            self._held = ""
        self._answering = self._answering or closing
        self._inside = not closing

    def _release(self) -> str:
        text, self._held = self._held if self._released else self._held.lstrip(), ""
        self._released = self._released or bool(text)
        return text


def _reads_as_an_answer(text: str) -> bool:
    own = _QUOTATION.sub(" ", text)
    addressed = _TO_THE_PERSON.search(own)
    if not addressed or _ABOUT_THE_PERSON.search(own) or _THIRD_PERSON.search(own, 0, addressed.start()):
        return False
    return bool(_SENTENCE_END.search(own, addressed.start()))
