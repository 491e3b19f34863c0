"""The journey: a course to read and correct, its check-ins, and a summary to print."""

import time
from contextlib import suppress
from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, BackgroundTasks, Query, Request
from fastapi.responses import Response

from zhiyin import courses
from zhiyin.counsel import edits, formulation, journey, questionnaires
from zhiyin.counsel.ending import TOP_RATING
from zhiyin.counsel.plan import Outcome
from zhiyin.counsel.questionnaires import Instrument, Questionnaire, questionnaire
from zhiyin.errors import InputError, StoreError
from zhiyin.text.language import detect
from zhiyin.web import journey_shapes as shapes
from zhiyin.web import journey_words
from zhiyin.web.journey_calendar import calendar
from zhiyin.web.openapi import Words, media
from zhiyin.web.pages import page, signed_out
from zhiyin.web.site import Here, Site, Visitor, language_of, situated

router = APIRouter(tags=["sessions"])
# The summary's parts, and whether each is in it until they choose.
_PARTS = {
    "goals": True,
    "notes": True,
    "guesses": False,
    "sessions": True,
    "homework": True,
    "scores": True,
    "answers": True,
    "boundaries": False,
}


@router.get("/journey", include_in_schema=False)
async def journey_page(site: Here, request: Request, checked: str = "") -> Response:
    """`checked` names the questionnaire that was just filled in, whose result then comes first."""
    limits = {"goal": edits.LONGEST_GOAL, "entry": formulation.LONGEST}
    return await _course_page(site, request, "journey", limits=limits, just_checked=checked)


@router.get("/journey/summary", include_in_schema=False)
async def summary_page(
    site: Here, request: Request, part: Annotated[list[str] | None, Query()] = None
) -> Response:
    parts = {name: usual if part is None else name in part for name, usual in _PARTS.items()}
    return await _course_page(site, request, "journey_summary", parts=parts, today=time.time())


@router.get("/journey/check-in/{instrument}", include_in_schema=False)
async def check_in_page(site: Here, request: Request, instrument: Instrument) -> Response:
    if not await site.visitor(request):
        return signed_out(site, request)
    language = language_of(request)
    form = questionnaire(instrument, language)
    return page(site, request, "journey_check_in", form=form, **journey_words.context(language))


@router.get("/api/v1/journey", response_model=shapes.WholeCourse)
async def whole(site: Here, person: Visitor, request: Request) -> dict[str, Any]:
    """Get your course: goals, agenda, homework, sessions, notes and scores."""
    return await site.app.store.read(courses.whole, person, language_of(request))


@router.get("/api/v1/journey/standing", response_model=shapes.CourseStanding)
async def standing(site: Here, person: Visitor) -> dict[str, Any]:
    """Get what starting or continuing a session needs."""
    return journey.standing(await site.app.store.read(courses.load, person))


@router.get("/api/v1/journey/reminder.ics", response_class=Response, responses=media("text/calendar"))
async def reminder(site: Here, person: Visitor, request: Request) -> Response:
    """Download the open homework as a calendar file."""
    language = language_of(request)
    homework = (await site.app.store.read(courses.whole, person, language))["homework"]
    if not (waiting := [each for each in homework if each["status"] == Outcome.OPEN]):
        raise InputError("There is no open homework to put in a calendar.", "not_found")
    title, zone = journey_words.words(language)["calendar_title"], site.app.zone(situated(person, request))
    return Response(
        calendar(waiting, title, zone, datetime.now(UTC)),
        media_type="text/calendar; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="reminder.ics"'},
    )


@router.patch("/api/v1/journey/preferences", status_code=204)
async def prefer(site: Here, person: Visitor, chosen: shapes.SessionPreferences) -> None:
    """Choose the persona and the length of sessions."""
    await courses.prefer(site.app, person, chosen.persona, chosen.length)


@router.patch("/api/v1/journey/goals/{goal_id}", status_code=204)
async def edit_goal(site: Here, person: Visitor, request: Request, goal_id: str, words: Words) -> None:
    """Reword a goal."""
    text = await courses.screened(site.app, words.text, language_of(request))
    await courses.change(site.app, person, lambda course: edits.edit_goal(course, goal_id, text, time.time()))


@router.delete("/api/v1/journey/goals/{goal_id}", status_code=204)
async def drop_goal(site: Here, person: Visitor, goal_id: str) -> None:
    """Set a goal aside."""
    await courses.change(site.app, person, lambda course: edits.drop_goal(course, goal_id, time.time()))


@router.patch("/api/v1/journey/homework/{homework_id}", status_code=204)
async def tick(site: Here, person: Visitor, homework_id: str, ticked: shapes.Tick) -> None:
    """Mark homework as done, or as open again."""
    status = Outcome.DONE if ticked.done else Outcome.OPEN
    await courses.change(site.app, person, lambda course: edits.tick_homework(course, homework_id, status))


@router.patch("/api/v1/journey/sessions/{number}", status_code=204)
async def rate(site: Here, person: Visitor, number: int, given: shapes.SessionRating) -> None:
    """Rate a session."""
    await courses.change(site.app, person, lambda course: edits.rate_session(course, number, given.rating))


@router.patch("/api/v1/journey/entries/{entry_id}", status_code=204)
async def correct(site: Here, person: Visitor, request: Request, entry_id: str, words: Words) -> None:
    """Correct a note."""
    text = await courses.screened(site.app, words.text, language_of(request))
    await courses.change(site.app, person, lambda course: journey.correct_note(course, entry_id, text))


@router.post("/api/v1/journey/entries/{entry_id}/confirmation", status_code=204)
async def confirm(site: Here, person: Visitor, entry_id: str) -> None:
    """Confirm a guess."""
    await courses.change(site.app, person, lambda course: journey.confirm_guess(course, entry_id))


@router.delete("/api/v1/journey/entries/{entry_id}", status_code=204)
async def remove(site: Here, person: Visitor, entry_id: str) -> None:
    """Remove a note."""
    await courses.change(site.app, person, lambda course: journey.remove_note(course, entry_id))


@router.delete("/api/v1/journey/boundaries/{boundary_id}", status_code=204)
async def lift(site: Here, person: Visitor, boundary_id: str) -> None:
    """Lift a boundary, so that its subject may be spoken of again."""
    await courses.change(site.app, person, lambda course: journey.lift_boundary(course, boundary_id))


@router.get("/api/v1/journey/check-ins/{instrument}")
async def check_in_form(_: Visitor, request: Request, instrument: Instrument) -> Questionnaire:
    """Get a questionnaire's items and answers."""
    return questionnaire(instrument, language_of(request))


@router.post("/api/v1/journey/check-ins/{instrument}", response_model=shapes.CheckInResult)
async def check_in(
    site: Here,
    person: Visitor,
    request: Request,
    instrument: Instrument,
    form: shapes.CheckInAnswers,
    later: BackgroundTasks,
) -> dict[str, str | None]:
    """Hand in a questionnaire.

    Any answer above 0 to the PHQ-9's item 9 begins the safety questions, even if the rest is incomplete.
    """

    async def keep() -> None:
        score = questionnaires.score(instrument, form.answers, time.time())
        await courses.change(site.app, person, lambda course: edits.record_questionnaire(course, score))

    async def keep_if_complete() -> None:
        with suppress(InputError):
            await keep()

    if not courses.discloses(instrument, form.answers):
        await keep()
        return {"conversation_id": None}
    # Afterwards, since a turn that is waiting for a model may hold the course's lease.
    later.add_task(keep_if_complete)
    asked_in = await courses.ask_about_safety(site.app, situated(person, request), language_of(request))
    return {"conversation_id": asked_in}


async def _course_page(site: Site, request: Request, name: str, **more: Any) -> Response:
    if not (person := await site.visitor(request)):
        return signed_out(site, request)
    language, zone = language_of(request), site.app.zone(situated(person, request))
    context = journey_words.context(language)

    def day(at: float, form: str = "date") -> str:
        return str(context["w"][form].format(when=datetime.fromtimestamp(at, zone)))

    def language_tag(text: str) -> str:
        return "zh-Hans" if detect(text, language) == "zh" else "en"

    course = None
    with suppress(StoreError):
        course = await site.app.store.read(courses.whole, person, language)
    forms = {each.value: questionnaire(each, language) for each in Instrument}
    shared = {"course": course, "forms": forms, "top_rating": TOP_RATING, "day": day, "tag": language_tag}
    return page(site, request, name, 200 if course else 503, **context, **shared, **more)
