"""Splitting text into sentences, whole or as it streams in."""

import re

_CLOSERS = "\"'”’」』）)】*"
_END = re.compile(
    rf"[。！？][。！？!?]*[{_CLOSERS}]*(?=[^。！？!?{_CLOSERS}])"
    rf"|[.!?]+[{_CLOSERS}]*(?=\s|[\u4e00-\u9fff])"
    r"|(?<=\S)(?=[ \t]*\n)"
)
_NOT_AN_END = re.compile(r"(?:\b(?:mr|mrs|ms|dr|prof|st|vs|e\.g|i\.e|a\.m|p\.m)\.|^\s*\d+\.|\.\.)$", re.I)


class Splitter:
    """Feed it pieces of text; the sentences it gives back join up to exactly what was fed."""

    def __init__(self) -> None:
        self.pending = ""

    def feed(self, piece: str) -> list[str]:
        self.pending += piece
        sentences = []
        while end := self._first_end():
            sentences.append(self.pending[:end])
            self.pending = self.pending[end:]
        return sentences

    def _first_end(self) -> int:
        for match in _END.finditer(self.pending):
            so_far = self.pending[: match.end()]
            if not match[0] or not (_NOT_AN_END.search(so_far) or _inside_quotation(so_far)):
                return match.end()
        return 0


def _inside_quotation(text: str) -> bool:
    return text.count("“") > text.count("”") or text.count("「") > text.count("」")


def split(text: str) -> list[str]:
    splitter = Splitter()
    return [sentence.strip() for sentence in (*splitter.feed(text), splitter.pending) if sentence.strip()]


def asks(text: str) -> bool:
    return "?" in text or "？" in text


def join(sentences: list[str]) -> str:
    """Join sentences with a space, except after Chinese punctuation."""
    text = ""
    for sentence in sentences:
        text += sentence if not text or text.rstrip(_CLOSERS)[-1:] in "。！？…" else f" {sentence}"
    return text
