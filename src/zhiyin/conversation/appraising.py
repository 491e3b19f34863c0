"""A turn's appraisal while it arrives: the reply may start before its last fields are written."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from zhiyin.conversation.appraisal import APPRAISE, Appraisal, appraise, steering
from zhiyin.conversation.reply import Trace
from zhiyin.llm.call import Call
from zhiyin.llm.failures import ModelError
from zhiyin.llm.model import Model
from zhiyin.llm.prompt import Exchange
from zhiyin.mode import AnyMode, Heard, Steered

# How long a reply that has been said waits for the rest, which only adds to the record.
_LINGER_S = 3.0


class Appraising:
    def __init__(
        self,
        model: Model,
        mode: AnyMode,
        state: BaseModel,
        heard: Heard,
        history: Sequence[Exchange],
        trace: Trace,
    ) -> None:
        self._mode, self._state, self._heard, self._trace = mode, state, heard, trace
        self._call = Call(role=APPRAISE.name)
        trace.calls.append(self._call)
        self._steered: asyncio.Future[BaseModel] = asyncio.get_running_loop().create_future()
        self._steered_by_request = 0
        # With one processor, the reply could not start before the appraisal ended anyway.
        if not model.serial:
            self._call.watch(self._arriving)
        brief = mode.judging_brief(state, heard.language)
        self._task = asyncio.create_task(
            appraise(model, mode, heard.text, heard.language, history, self._call, brief)
        )

    async def begun(self) -> BaseModel | None:
        """Wait until there is enough to decide by. Gives the start of the judgement, if more is to come."""
        either: list[asyncio.Future[Any]] = [self._task, self._steered]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        return self._steered.result() if self._steered.done() else None

    async def whole(self) -> Appraisal | None:
        await asyncio.wait([self._task], timeout=_LINGER_S if self._steered.done() else None)
        if not self._task.done() or self._task.cancelled():
            return None
        try:
            appraisal = self._task.result()
        except ModelError as error:
            if not self._steered.done():
                self._trace.fallbacks[APPRAISE.name] = str(error)
            return None
        self._trace.appraisal = appraisal.as_dict()
        return appraisal

    async def stop(self) -> None:
        self._call.watch(None)
        self._task.cancel()
        await asyncio.wait([self._task])
        with contextlib.suppress(asyncio.CancelledError):
            self._task.exception()

    def _arriving(self, text: str) -> None:
        if self._steered.done():
            # The answer that the reply went by stands; a second try could contradict it.
            if self._call.requests != self._steered_by_request:
                self._task.cancel()
        elif isinstance(mode := self._mode, Steered):
            begun = steering(mode, self._mode.judgement_type, text)
            if begun and mode.is_steered(self._state, self._heard, begun):
                self._steered_by_request = self._call.requests
                self._trace.appraisal = {"risk": "none"} | begun.model_dump(mode="json", exclude_unset=True)
                self._steered.set_result(begun)
