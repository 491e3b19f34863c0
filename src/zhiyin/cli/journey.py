"""`zhiyin journey`: a person's course, to read."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from rich.console import Console

from zhiyin.api import Zhiyin
from zhiyin.cli.output import emit
from zhiyin.counsel.questionnaires import questionnaire
from zhiyin.text import sentences
from zhiyin.text.language import Language
from zhiyin.web.journey_words import words

_MARKS = {"done": "[x]", "partly": "[~]", "open": "[ ]", "lapsed": "[-]", "current": "[>]", "planned": "[ ]"}


def run(user: str | None, *, as_json: bool) -> None:
    with Zhiyin() as zhiyin:
        course = zhiyin.journey(user=user)
    if as_json:
        emit(course)
        return
    console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    for title, lines in _parts(course, course["language"]):
        if lines:
            console.print(title, style="bold green")
            console.print("".join(f"  {line}\n" for line in map(_printable, lines) if line.strip()))


def _printable(line: str) -> str:
    """Their words are on one line, and can't drive the terminal."""
    return "".join(each if each.isprintable() else " " for each in line)


def _parts(course: dict[str, Any], language: Language) -> Iterator[tuple[str, list[str]]]:
    w = words(language)

    def day(at: float) -> str:
        return str(w["date"].format(when=datetime.fromtimestamp(at).astimezone()))

    def changes(of: dict[str, Any]) -> Iterator[str]:
        for change in of["changes"]:
            sides = "".join(side for side in ("from", "to") if change[side])
            told = w["_".join(filter(None, ("change", change["level"], sides)))]
            told = told.format(before=change["from"], after=change["to"])
            yield f"· {sentences.join([told, w['reason_' + change['reason']]])}"

    def entry(each: dict[str, Any]) -> str:
        return (
            f"{each['text']} ({w['entry_' + each['status']]})" if each["status"] != "told" else each["text"]
        )

    where = [w[f"phase_{course['phase']}"], course["progress"]]
    yield w["title"], where if course["begun"] else [w["about"], w["start_in_terminal"]]
    if care := course["care"]:
        yield w["care"], [w[f"care_{care['reason']}"], w["care_where"], care["message"]]
    yield w["agenda"], [*(f"{_MARKS[e['status']]} {e['title']}" for e in course["agenda"]), *changes(course)]
    yield w["goals"], [f"{each['text']} ({w['goal_' + each['standing']]})" for each in course["goals"]]
    homework = []
    for each in course["homework"]:
        status = w[f"sheet_task_{each['status']}"]
        homework.append(f"{_MARKS[each['status']]} {each['title']} ({status})")
        homework += [f"    {each['text']}"] if each["status"] == "open" else []
    yield w["homework"], homework
    for each in reversed(course["sessions"]):
        heading = f"{w['session_number'].format(number=each['number'])} · {day(each['started_at'])}"
        yield heading, [each["summary"], *changes(each)]
    for area, entries in course["formulation"].items():
        yield w[f"area_{area}"], list(map(entry, entries))
    for name, scores in course["scores"].items():
        form = questionnaire(name, language)
        totals = [f"{day(each['at'])}{w['colon']}{each['total']} / {form.highest}" for each in scores]
        yield f"{form.title} ({form.name})", totals and [*totals, form.caveat]
    count = len(course["boundaries"])
    yield w["boundaries"], [w["boundaries_in_terminal"].format(count=count)] if count else []
