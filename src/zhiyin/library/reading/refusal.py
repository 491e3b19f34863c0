"""Why a file cannot be added. The cause is the error's code."""

from typing import Literal

from zhiyin.errors import InputError

Cause = Literal["scanned", "encrypted", "corrupt", "empty", "unsupported", "too_large", "expands", "too_slow"]

FILE_LIMIT = 100_000_000
EXPANDED_LIMIT = 500_000_000

_WHY: dict[Cause, str] = {
    "scanned": "is scanned: its pages are images with no readable text. Run it through OCR first",
    "encrypted": "is encrypted, by a password or DRM. Add a copy that is not protected",
    "corrupt": "is corrupt: it is damaged or incomplete. Download or save it again",
    "empty": "is empty: it has no text to make cards from",
    "unsupported": "is of an unsupported type. Use PDF, EPUB, DOCX, Markdown or text",
    "too_large": f"is too large: the limit is {FILE_LIMIT // 10**6} MB. Split it",
    "expands": f"is too large: as an archive it expands past the limit of {EXPANDED_LIMIT // 10**6} MB",
    "too_slow": "takes too much time or memory to read. Split it, or save it as text",
}


class Unreadable(Exception):
    """Raised by a reader, which does not know the file's name."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


def refusal(name: str, cause: Cause) -> InputError:
    return InputError(f"{name} {_WHY[cause]}.", cause)
