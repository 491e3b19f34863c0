"""What the roles' model calls share. A person's words go in as data, never as guidance."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from zhiyin.llm.call import Call
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Prompt, Role
from zhiyin.llm.typed import T
from zhiyin.meditation.contracts import Assessment, Caution, Request
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import Language


@cache
def guidance(language: Language) -> Any:
    return read_yaml("zhiyin.meditation", f"prompts/guidance.{language}.yaml")


@cache
def system(role: Role, language: Language) -> str:
    text = read_text("zhiyin.meditation", f"prompts/{role.name.removeprefix('meditation_')}.{language}.md")
    return text.replace("{review}", read_text("zhiyin.safety", f"prompts/review.{language}.md").strip())


def told(request: Request, assessment: Assessment) -> str:
    """Only the assessor reads about a trauma, so that no later role can retell it."""
    withheld: str = guidance(request.language)["withheld"]
    return withheld if Caution.TRAUMA in assessment.cautions else request.text


def notes(language: Language, **texts: str) -> list[str]:
    return [guidance(language)["notes"][key].format(text=text) for key, text in texts.items() if text]


def portrait(assessment: Assessment, language: Language) -> list[str]:
    return notes(
        language,
        situation=assessment.situation,
        sensations="; ".join(assessment.sensations),
        thoughts="; ".join(assessment.thoughts),
    )


async def ask(
    model: Model,
    role: Role,
    output: type[T],
    request: Request,
    message: str,
    instructions: Iterable[str],
    data: Iterable[str] = (),
) -> T:
    prompt = Prompt(
        system(role, request.language),
        message,
        "\n".join(filter(None, instructions)),
        as_transcript=True,
        remembered=list(data),
        names=[request.name] if request.name else [],
    )
    return await model.ask(role, prompt, output, Call(role=role.name))
