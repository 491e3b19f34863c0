"""For each kind of problem, the goals that can be proposed and the techniques that serve them."""

from functools import cache

from pydantic import BaseModel

from zhiyin.counsel.bilingual import read_in
from zhiyin.library.card import Problem
from zhiyin.text.language import Language


class GoalTemplate(BaseModel, frozen=True, extra="forbid"):
    # The problem in plain words, as a noun phrase.
    name: str
    # Verb phrases that finish both "I would like to ..." and "you want to ...".
    goals: tuple[str, ...]
    # Ids for the working phase, in the order to take them. The other phases go by `Technique.phases`.
    techniques: tuple[str, ...]


@cache
def goal_templates(language: Language) -> dict[Problem, GoalTemplate]:
    problems = read_in(language, "goal_templates")["problems"]
    return {problem: GoalTemplate(**problems[problem]) for problem in Problem}


@cache
def after_mistreatment(language: Language) -> GoalTemplate:
    """For someone who has told of abuse or trauma, whatever the problem: nothing in it probes or disputes."""
    return GoalTemplate(**read_in(language, "goal_templates")["after_mistreatment"])
