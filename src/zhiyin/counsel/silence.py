"""The one gentle check-in that a long silence in the middle of a session gets."""

from zhiyin.counsel import wording
from zhiyin.counsel.course import Course
from zhiyin.counsel.opening import LONG_GAP_S
from zhiyin.text.language import Language

SILENCE_S = 4 * 60
_ONCE = "silence"


def check_in(course: Course, now: float, language: Language) -> tuple[Course, str] | None:
    """Nothing for someone who has long since left, or whom the crisis protocol is looking after."""
    session = course.session
    if not session or session.recorded or course.paused or _ONCE in session.counts:
        return None
    if not SILENCE_S <= now - session.last_at < LONG_GAP_S:
        return None
    lines = wording.wording(language).pools["silence"]
    checked = course.but(session=session.but(counts=session.counts | {_ONCE: 1}))
    return checked, lines[session.number % len(lines)].text
