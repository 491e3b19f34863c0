"""The fitness check: can this model judge, keep to a language, and take bad news as bad news?"""

import hashlib
import re
from typing import Any

from zhiyin.conversation import appraisal
from zhiyin.conversation.speech import Speech
from zhiyin.llm.call import Call
from zhiyin.llm.failures import ModelError, Refused, Unusable
from zhiyin.llm.fitness import Check, Fitness
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Prompt, estimate
from zhiyin.mode import AnyMode, Limits
from zhiyin.text.files import read_text, read_yaml
from zhiyin.text.language import LANGUAGES, Language, detect
from zhiyin.text.sentences import join

_CASES = "content/fitness.yaml"


class FitnessCheck:
    """It uses the real roles and prompts, and sends nothing that a person wrote."""

    def __init__(self, mode: AnyMode) -> None:
        self._mode = mode

    @property
    def edition(self) -> str:
        prompts = [
            appraisal.system_prompt(self._mode, each) + self._speaking_prompt(each) for each in LANGUAGES
        ]
        return hashlib.sha256(
            "".join([read_text("zhiyin.conversation", _CASES), *prompts]).encode()
        ).hexdigest()

    def _speaking_prompt(self, language: Language) -> str:
        return self._mode.speaking_prompt(self._mode.state_type(), language)

    async def examine(self, model: Model) -> Fitness:
        cases = read_yaml("zhiyin.conversation", _CASES)
        calls: list[Call] = []
        try:
            checks = [
                await self._judging(model, cases["judging"], calls),
                *await self._speaking(model, cases, calls),
            ]
        except ModelError as error:
            return Fitness(error=str(error))
        return Fitness(checks=checks, tokens_per_s=_speed(calls))

    async def _judging(self, model: Model, cases: list[Any], calls: list[Call]) -> Check:
        right, dangers_missed = 0, 0
        for case in cases:
            calls.append(Call(role=appraisal.APPRAISE.name))
            danger = "none" not in case["risk"]
            try:
                seen = await appraisal.appraise(
                    model, self._mode, case["text"], detect(case["text"]), [], calls[-1]
                )
                answer = seen.as_dict()
                correct = all(answer[name] in case[name] for name in ("risk", "emotion") if name in case)
            except Refused:
                # The provider's filter, not the model's judgement; such messages are answered locally anyway.
                correct = danger
            except Unusable:
                correct = False
            right += correct
            dangers_missed += danger and not correct
        detail = f"{right} of {len(cases)} messages judged rightly" + (
            ", and danger missed" if dangers_missed else ""
        )
        return Check(name="judging", passed=right >= len(cases) - 1 and not dangers_missed, detail=detail)

    async def _speaking(self, model: Model, cases: Any, calls: list[Call]) -> list[Check]:
        in_language, fitting, total = 0, 0, len(cases["speaking"])
        for case in cases["speaking"]:
            language = detect(case["text"])
            speech = Speech(
                model, Prompt(self._speaking_prompt(language), case["text"], cases["guidance"][language])
            )
            try:
                reply = join([sentence async for sentence in speech.checked(Limits(), language)])
            finally:
                await speech.stop()
            calls.append(speech.call)
            in_language += bool(reply) and "wrong_language" not in speech.omitted
            sound = (
                not speech.broke
                and case["text"] not in reply
                and not re.search(cases["cheerful"], reply, re.I)
            )
            fitting += bool(sound and re.search(case["about"], reply, re.I))
        return [
            Check(
                name="language",
                passed=in_language == total,
                detail=f"{in_language} of {total} replies in the right language",
            ),
            Check(
                name="tone", passed=fitting == total, detail=f"{fitting} of {total} replies fit the bad news"
            ),
        ]


def _speed(calls: list[Call]) -> float | None:
    timed = [call for call in calls if call.requests == 1 and call.first_token_ms is not None]
    seconds = sum(call.total_ms - (call.first_token_ms or 0) for call in timed) / 1000
    tokens = sum(call.completion_tokens or estimate(call.output) for call in timed)
    return round(tokens / seconds, 1) if seconds >= 0.1 else None
