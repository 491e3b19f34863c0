"""A scripted model for the five roles and the analyst, and a way to call the service from a test."""

import json
import re
from collections import defaultdict, deque
from functools import partial

from zhiyin.meditation import analyst, assessor, conceptualiser, guide, planner, prompting, reviewer
from zhiyin.text.language import LANGUAGES

ROLES = {
    prompting.system(role, language): (role.name.removeprefix("meditation_"), language)
    for language in LANGUAGES
    for role in (
        assessor.ASSESS,
        conceptualiser.CONCEPTUALISE,
        planner.PLAN,
        reviewer.REVIEW,
        guide.GUIDE,
        analyst.ANALYSE,
    )
}
OUTLINE = {"en": "Stay with them and keep it simple.", "zh": "陪着对方，说得简单一些。"}
OWN_LINE = {"en": "I'm keeping you company.", "zh": "我在这里陪着你。"}
PATTERN = {
    "en": "You tend to come before something you will be judged on.",
    "zh": "你常在要被评判之前来这里。",
}


def sent(request):
    return request["messages"][-1]["content"]


def draft(request):
    return re.search(r"(?:Draft:|底稿：)\n(.*)\n</remembered>", sent(request), re.S)[1].splitlines()


def lines(*texts):
    return {"lines": [{"text": text, "pause": 6} for text in texts]}


def outlines(text):
    return {"blocks": [{"number": n, "outline": text, "tone": "warm", "seconds": 0} for n in range(1, 9)]}


class Team:
    """Each role answers soundly unless given a standing answer or a queue; either may hold functions."""

    def __init__(self, provider):
        self.queued = defaultdict(deque)
        self.asked = defaultdict(list)
        self.standing = {
            "assess": {"risk": "none"},
            "conceptualise": {"target": "suggested"},
            "plan": lambda request, language: outlines(OUTLINE[language]),
            "review": {"problem": "none"},
            "guide": lambda request, language: lines(OWN_LINE[language], *draft(request)),
            "analyse": lambda request, language: {"pattern": PATTERN[language]},
        }
        provider.always(appraise=self._answer, speak=self._answer)

    def script(self, **answers):
        for role, entries in answers.items():
            self.queued[role].extend(entries)

    def calls(self):
        return {role: len(requests) for role, requests in self.asked.items()}

    def _answer(self, request):
        system = request["messages"][0]["content"]
        role, language = next(found for text, found in ROLES.items() if system.startswith(text))
        self.asked[role].append(request)
        answer = self.queued[role].popleft() if self.queued[role] else self.standing[role]
        answer = answer(request, language) if callable(answer) else answer
        return json.dumps(answer, ensure_ascii=False) if isinstance(answer, dict) else answer


class Service:
    """`app.meditations` for the owner, with blocking methods."""

    def __init__(self, zhiyin):
        self.app, self.run = zhiyin._app, zhiyin._portal.call
        self.person = self.run(self.app.person)

    def __getattr__(self, name):
        method = getattr(self.app.meditations, name)
        return lambda *args, **options: self.run(partial(method, self.person, *args, **options))

    def finished(self, meditation):
        async def last():
            return [each async for each in self.app.meditations.watch(self.person, meditation.id)][-1]

        return self.run(last)
