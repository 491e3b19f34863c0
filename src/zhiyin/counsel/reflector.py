"""The background role that looks back on a session: what worked, what next, and the progress so far."""

from collections.abc import Sequence

from pydantic import BaseModel

from zhiyin.counsel import planning
from zhiyin.counsel.course import Course, Record
from zhiyin.counsel.note_taker import sayable
from zhiyin.counsel.techniques import catalogue
from zhiyin.counsel.turn import bars
from zhiyin.llm.call import Call
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Exchange, Prompt, Role, clip
from zhiyin.text.files import read_text, read_yaml

REFLECT = Role("reflect", "judge", max_tokens=500, temperature=0.3, patience=4, background=True)
_NOTE_TOKENS, _PROGRESS_TOKENS = 120, 200


class Hindsight(BaseModel):
    what_worked: str
    progress: str
    next_technique: str


def options(course: Course, record: Record) -> list[str]:
    """A model chooses only among the goal's own techniques, and the planner still decides what suits."""
    own = planning.template(course, course.concern.problem, record.language).techniques
    return [name for name in own if name not in record.interventions]


async def ask(model: Model, course: Course, record: Record, session: Sequence[Exchange]) -> Hindsight:
    """Raises ModelError."""
    language, known = record.language, catalogue(record.language)
    words = read_yaml("zhiyin.counsel", "prompts/background.yaml")[language]
    earlier = (each.reflection.progress for each in reversed(course.records))
    facts = {
        "goal": course.goal.text if course.goal else "",
        "so_far": next(filter(None, earlier), course.progress),
        "tried": ", ".join(known[name].title for name in record.interventions if name in known),
        "rating": str(record.rating or ""),
    }
    material = [
        *(f"{words[name]}{text}" for name, text in facts.items() if text),
        *course.case.profile.notes(language),
        words["options"],
        *(f"{name}: {known[name].title}" for name in options(course, record)),
    ]
    system = read_text("zhiyin.counsel", f"prompts/reflect.{language}.md")
    prompt = Prompt(system, "", words["reflect"], session, as_transcript=True, material=material)
    return await model.ask(REFLECT, prompt, Hindsight, Call(role=REFLECT.name))


def merged(course: Course, number: int, hindsight: Hindsight, said: str) -> Course:
    """Any part that is unfit leaves the offline one standing."""
    record = course.records[-1] if course.records else None
    if not record or record.number != number:
        return course

    def fit(text: str, tokens: int) -> str:
        text = " ".join(text.split())
        sound = sayable(text, record.language, said) and not bars(course.case.profile, text)
        return clip(text, tokens) if sound else ""

    chosen = hindsight.next_technique.strip()
    reflection = record.reflection.but(
        note=fit(hindsight.what_worked, _NOTE_TOKENS),
        progress=fit(hindsight.progress, _PROGRESS_TOKENS),
        next_technique=chosen if chosen in options(course, record) else "",
    )
    return course.but(
        records=(*course.records[:-1], record.but(reflection=reflection)),
        progress=reflection.progress or course.progress,
    )
