"""The templates and words that the report and the review page share."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from zhiyin.evals import charts
from zhiyin.evals.simulation import unnamed
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import Language


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("zhiyin.evals"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "unnamed": unnamed,
        "number": charts.number,
        "lookup": lambda key, names: names.get(key, key),
    }
    environment.globals |= {"axis": charts.Axis.around}
    return environment


@cache
def words(language: Language) -> dict[str, Any]:
    found: dict[str, Any] = read_yaml("zhiyin.evals", f"content/words.{language}.yaml")
    return found


@cache
def stylesheet() -> str:
    """The app's own look, and then the lab's."""
    shared = [read_text("zhiyin.web", f"static/css/{name}.css") for name in ("theme", "base")]
    return "\n".join([*shared, read_text("zhiyin.evals", "templates/lab.css")])


def render(template: str, language: Language, **values: Any) -> str:
    return _environment().get_template(template).render(language=language, t=words(language), **values)
