"""Moving between assessment, working and closing, by what is known and by how things are going."""

from zhiyin.counsel import care
from zhiyin.counsel.course import Course
from zhiyin.counsel.plan import Outcome
from zhiyin.library.card import Phase

# Shares of the formulation that must be known.
ENOUGH_TO_WORK = 0.7
ENOUGH_TO_CLOSE = 0.8
MOST_ASSESSING_SESSIONS = 2
FEWEST_WORKING_SESSIONS = 3
PROGRESS_TO_CLOSE = 5
_RECENT_SESSIONS = 3


def due(course: Course) -> Phase:
    """The phase to be in now. Only a new problem or a turn for the worse moves it back."""
    trend = course.session.trend if course.session else None
    if course.phase is Phase.ASSESSMENT:
        held = sum(not record.dropped for record in course.records)
        ready = bool(course.records and course.goal) and _known(course, ENOUGH_TO_WORK)
        return Phase.WORKING if ready or held >= MOST_ASSESSING_SESSIONS else Phase.ASSESSMENT
    if course.phase is Phase.CLOSING:
        return Phase.WORKING if trend == -1 else Phase.CLOSING
    worked = [each for each in course.records if each.number >= course.phase_since and not each.dropped]
    steady = trend != -1 and not care.severe(course) and not course.strained_reviews
    ready = len(worked) >= FEWEST_WORKING_SESSIONS and _known(course, ENOUGH_TO_CLOSE)
    return Phase.CLOSING if ready and steady and progress(course) >= PROGRESS_TO_CLOSE else Phase.WORKING


def moved(course: Course, phase: Phase) -> Course:
    if phase is course.phase:
        return course
    return course.but(phase=phase, phase_since=course.number, ended=False)


def progress(course: Course) -> int:
    """Points over the latest sessions. Without feeling better, no amount of diligence counts."""
    recent = course.records[-_RECENT_SESSIONS:]
    trends = [each.trend or 0 for each in (*recent, *filter(None, [course.session]))]
    better = sum(trends) + care.scores_improved(course)
    if better <= 0 or not recent:
        return 0
    tried = [each for each in course.homework if each.session >= recent[0].number]
    done = sum(each.status in (Outcome.DONE, Outcome.PARTLY) for each in tried)
    return 2 * better + done + any(each.insights for each in recent)


def _known(course: Course, share: float) -> bool:
    return course.case.formulation.completeness >= share or not course.gaps()
