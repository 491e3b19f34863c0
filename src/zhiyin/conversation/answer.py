"""The middle of a turn: read, appraise, decide and speak."""

import asyncio
import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel

from zhiyin.conversation import (
    crisis,
    handover,
    hearing,
    learning,
    memory_talk,
    recalling,
    stepping_aside,
    wording,
)
from zhiyin.conversation.appraisal import salvaged_risk, unreviewable
from zhiyin.conversation.appraising import Appraising
from zhiyin.conversation.context import HISTORY_TURNS, Context
from zhiyin.conversation.forgetting import wordless
from zhiyin.conversation.handover import Arrival, Ties
from zhiyin.conversation.incoming import MESSAGE_LIMIT, Incoming
from zhiyin.conversation.learning import Learning
from zhiyin.conversation.memory_talk import Matter, MemoryTalk, Settled
from zhiyin.conversation.recalling import Item, Recollection
from zhiyin.conversation.reply import ASIDE_MOVE, Citation, Reply, Trace
from zhiyin.conversation.screen import Screened
from zhiyin.conversation.services import Services
from zhiyin.conversation.speaker import Say, Speaker
from zhiyin.conversation.stepping_aside import BOUNDARY_MOVE
from zhiyin.emotion import fusion
from zhiyin.errors import StoreError
from zhiyin.library.card import Card, Query
from zhiyin.llm.prompt import Prompt, window
from zhiyin.memory.lifecycle import Memory
from zhiyin.memory.recall import MOST_HITS
from zhiyin.mode import MEDITATE, Decision, HandOver, Heard, Result
from zhiyin.safety import storage as risk_storage
from zhiyin.safety.appraisal import RiskReview, reviewed
from zhiyin.safety.protocol import CrisisState, Step, advance
from zhiyin.safety.risk import Risk, highest
from zhiyin.safety.rules import Screening
from zhiyin.safety.storage import RiskRecord
from zhiyin.situations.asides import Aside
from zhiyin.text.language import Language


@dataclass(frozen=True)
class Answered:
    """A reply whose text has been said, and the states that follow from it."""

    reply: Reply
    risk: RiskRecord
    state: BaseModel | None
    # It names what was to be forgotten, so no later prompt may have it.
    withheld: bool = False
    arrival: Arrival | None = None


class Answer:
    def __init__(
        self,
        services: Services,
        incoming: Incoming,
        context: Context,
        screened: Screened,
        language: Language,
        ties: Ties,
    ) -> None:
        self._way_back, self._visited = ties.way_back, ties.visited
        self._recollection = Recollection()
        self._learning = Learning()
        self._matter: Matter | None = None
        self._aside: Aside | None = None
        self._appraising: Appraising | None = None
        self._services = services
        self._incoming = incoming
        self._context = context
        self._screened = screened
        self._language = language
        self._mode = services.modes[context.conversation.mode]
        self._state = handover.state_of(self._mode, context.conversation)
        self._model = services.model_for(incoming.person, private=incoming.private)
        self._trace = Trace(screen=crisis.traced(screened.screening), local_feeling=screened.feeling)
        self._speaker = Speaker(self._model, self._mode, self._trace, services.embedder)

    async def give(self, say: Say) -> Answered:
        with self._model.live_turn() if self._model else contextlib.nullcontext():
            try:
                return await self._give(say)
            finally:
                await self._speaker.stop()
                if self._appraising:
                    await self._appraising.stop()

    async def _give(self, say: Say) -> Answered:
        trace, screening = self._trace, self._screened.screening
        risk, step = self._advance(screening)
        heard = hearing.heard(self._services, self._incoming, self._context, self._screened, self._language)
        heard = replace(heard, at_risk=self._level(screening, risk) is not Risk.NONE)
        if self._model and not (step and step.risk.urgent):
            history = self._context.exchanges
            self._appraising = Appraising(self._model, self._mode, self._state, heard, history, trace)
        if not step:
            with self._timed("recall"):
                heard = replace(await self._recall(heard), result=await self._result())
        with self._timed("read"):
            reading = await asyncio.to_thread(self._read, heard)
            if not step and (query := self._mode.consults(self._state, heard, reading)):
                heard = replace(heard, cards=await self._consult(query))
            decision = await asyncio.to_thread(
                self._mode.decide, self._state, heard, reading, trace.feeling, None
            )

        begun = None
        if self._model and self._appraising:
            by_code = self._matter or self._learning.request or self._aside
            clear = not step and screening.risk is Risk.NONE and not by_code
            if decision.guidance and clear and self._mode.drafts_early and not self._model.serial:
                self._speaker.draft(self._prompt(decision, risk))
            with self._timed("appraise"):
                begun = await self._appraising.begun()
                appraisal = None if begun else await self._appraising.whole()
            if begun:
                screening = reviewed(screening, RiskReview(risk=Risk.NONE))
            elif appraisal:
                screening = reviewed(screening, appraisal.review)
                trace.feeling = fusion.fuse(trace.local_feeling, appraisal.feeling)
            elif (named := salvaged_risk(trace.calls[0])).rank > screening.risk.rank:
                screening = reviewed(screening, RiskReview(risk=named))
            risk, step = self._advance(screening)
            heard = replace(heard, at_risk=self._level(screening, risk) is not Risk.NONE)
            judgement = appraisal.judgement if appraisal else begun
            decision = self._mode.decide(self._state, heard, reading, trace.feeling, judgement)

        if step:
            return await self._in_crisis(step, risk, say)
        level, record, items = self._level(screening, risk), self._context.risk.after(risk), list[Item]()
        if aside := self._aside:
            if word := stepping_aside.words(aside, self._context, heard):
                await say(word)
            if not aside.rest:
                return await self._beside_the_mode(ASIDE_MOVE + aside.kind, "an aside", level, record, say)
        if request := self._learning.request:
            if word := await learning.honour(self._services.store, self._incoming.person, request, heard):
                await say(word)
            if request.alone and not self._matter:
                return await self._beside_the_mode(BOUNDARY_MOVE, "they set a boundary", level, record, say)
        if matter := self._matter:
            settled = await self._settle(matter, say)
            if not matter.rest:
                return self._about_memory(matter, settled, level, record)
            items += settled.items
        elif decision.hand_over and decision.hand_over.target == MEDITATE:
            return await self._to_meditation(decision, decision.hand_over, level, record, say)
        elif arrival := self._arrival(decision, heard):
            await self._speaker.stop()
            await say(arrival.written.text)
            return self._handed_over(arrival, decision, level, record)
        if decision.follows_up and not await self._claim(self._recollection.due):
            heard = replace(heard, remembered=replace(heard.remembered, due=None))
            decision = self._mode.decide(self._state, heard, reading, trace.feeling, None)

        with self._timed("speak"):
            by_model = await self._speaker.speak(decision, self._prompt(decision, risk), heard, say)
        if begun:
            completed = await self._completed(decision, heard, reading)
            decision = completed if by_model else decision
        for due in self._recollection.settled:
            await self._claim(due)
        outcome = decision if by_model else decision.written
        items += self._recollection.used(
            decision.written.text, by_model=by_model, followed_up=decision.follows_up
        )
        to = self._way_back
        back = [handover.choice(to, self._language)] if to and self._mode.finished(outcome.state) else []
        trace.move, trace.why = decision.move, decision.why
        reply = self._reply(
            level,
            items,
            engine="model" if by_model else "guided",
            state=self._mode.public_state(outcome.state) | handover.whereabouts(self._services.modes, to),
            sources=[Citation.model_validate(card, from_attributes=True) for card in decision.cards],
            choices=[] if unreviewable(self._trace) else [*outcome.choices, *back],
        )
        return Answered(reply, record, outcome.state)

    def _reply(self, level: Risk, items: Sequence[Item] = (), **own: Any) -> Reply:
        """Without its text, which is whatever was shown."""
        used = list(dict.fromkeys(items))[:MOST_HITS]
        self._trace.recalled = [each.source for each in used]
        usual = {"engine": "guided", "conversation_id": self._context.conversation.id, "mode": self._mode.id}
        return Reply(
            reply="",
            risk=level,
            emotion=self._trace.feeling.emotion,
            intensity=self._trace.feeling.intensity,
            move=self._trace.move,
            recalled=[each.text for each in used],
            shows_lines=unreviewable(self._trace),
            language=self._language,
            private=self._incoming.private,
            trace=self._trace,
            **usual | own,
        )

    async def _in_crisis(self, step: Step, risk: CrisisState, say: Say) -> Answered:
        await self._speaker.stop()
        state = self._mode.public_state(self._state)
        paused = self._context.conversation.state is not None
        reply, entry = crisis.reply(
            self._services, self._incoming, step, self._language, self._trace, state, paused=paused
        )
        await say(reply.reply)
        return Answered(reply, self._context.risk.after(risk, entry), None)

    async def _recall(self, heard: Heard) -> Heard:
        """The message as the mode is to hear it."""
        self._aside = await asyncio.to_thread(stepping_aside.noticed, self._context, heard)
        if self._aside and not self._aside.rest:
            return heard
        heard = replace(heard, text=self._aside.rest) if self._aside else heard
        self._learning = await learning.gather(
            self._services.store, self._incoming.person, self._context, heard
        )
        heard = replace(heard, learned=self._learning.learned)
        self._matter = await asyncio.to_thread(memory_talk.matter, self._context, heard)
        if not (self._matter or self._incoming.private):
            memory, person = self._services.memory, self._incoming.person
            self._matter = await memory_talk.correction(memory, person, self._context, heard)
        if self._matter:
            return replace(heard, text=self._matter.rest or heard.text)
        if not self._incoming.private:
            self._recollection = await recalling.recollect(
                self._services.memory, self._incoming.person, self._context, heard, prompted=bool(self._model)
            )
        return replace(heard, remembered=self._recollection.remembered)

    async def _consult(self, query: Query) -> Sequence[Card]:
        with contextlib.suppress(StoreError):
            return await self._services.library.search(query, self._screened.embedding)
        return ()

    async def _claim(self, due: Memory | None) -> bool:
        return due is not None and await recalling.claim(self._services.memory, self._incoming.person, due)

    async def _settle(self, matter: Matter, say: Say) -> Settled:
        talk = MemoryTalk(self._services.memory, self._incoming.person, self._context, self._language)
        settled = await talk.settle(matter, private=self._incoming.private)
        await say(settled.text)
        return settled

    def _about_memory(self, matter: Matter, settled: Settled, level: Risk, record: RiskRecord) -> Answered:
        self._trace.move, self._trace.why, self._trace.reading = settled.move, "they spoke of memory", {}
        state = self._mode.public_state(self._state)
        reply = self._reply(level, settled.items, state=state, choices=list(settled.choices))
        if matter.erasing:
            bare = wordless(reply).trace.model_copy(update={"recalled": self._trace.recalled})
            reply = reply.model_copy(update={"trace": bare})
        return Answered(reply, record, None, withheld=matter.erasing)

    async def _beside_the_mode(
        self, move: str, why: str, level: Risk, record: RiskRecord, say: Say
    ) -> Answered:
        """The mode does not hear the message, so its question stays open."""
        await self._speaker.stop()
        bars = self._learning.learned.bars
        onward, choices = stepping_aside.onward(self._context, move, self._language, bars)
        if onward:
            await say(onward)
        self._trace.move, self._trace.why, self._trace.reading = move, why, {}
        state = self._mode.public_state(self._state)
        return Answered(self._reply(level, state=state, choices=choices), record, None)

    def _arrival(self, decision: Decision[Any], heard: Heard) -> Arrival | None:
        modes, back = self._services.modes, self._way_back
        offered = last.choices if (last := self._context.last_by_mode) else []
        if back and handover.wants_back(heard, back, offered, finished=self._mode.finished(self._state)):
            heard = replace(heard, result=self._mode.result(self._state))
            return handover.arrive(modes[back.mode], HandOver(back.mode), heard, back)
        if not decision.hand_over:
            return None
        onward = replace(decision.hand_over, back_to=self._context.conversation.id)
        return handover.arrive(modes[onward.target], onward, heard)

    async def _to_meditation(
        self, decision: Decision[Any], hand_over: HandOver, level: Risk, record: RiskRecord, say: Say
    ) -> Answered:
        await self._speaker.stop()
        person, language, begun = self._incoming.person, self._language, None
        if self._incoming.private:
            await say(wording.meditation("private", language))
        else:
            told = (each for each in hand_over.subject.split("\n") if not self._learning.learned.bars(each))
            subject = ("\n".join(told) or self._incoming.text)[-MESSAGE_LIMIT:]
            offered = await self._services.meditations.offer(
                person, subject, language, self._context.conversation.id
            )
            await say(offered.referral or wording.meditation("ready", language))
            if offered.referral:
                # Its gate may have recorded a risk, which this turn's commit must not undo.
                record = await self._services.store.read(risk_storage.load, person.id, person.key)
            level, begun = highest(level, offered.risk), None if offered.referral else offered.id
        self._trace.move, self._trace.why = handover.MOVE, decision.why
        reply = self._reply(level, state=self._mode.public_state(decision.state), meditation=begun)
        return Answered(reply, record, decision.state)

    def _handed_over(
        self, arrival: Arrival, decision: Decision[Any], level: Risk, record: RiskRecord
    ) -> Answered:
        onward = arrival.came_from is not None
        self._trace.move, self._trace.why = handover.MOVE, decision.why if onward else "they chose to go back"
        modes = self._services.modes
        within = handover.whereabouts(modes, self._context.conversation if onward else None)
        reply = self._reply(
            level,
            state=modes[arrival.mode].public_state(arrival.written.state) | within,
            choices=list(arrival.written.choices),
            conversation_id=arrival.conversation_id,
            mode=arrival.mode,
            came_from=arrival.came_from,
        )
        return Answered(reply, record, decision.state if onward else self._state, arrival=arrival)

    def _level(self, screening: Screening, risk: CrisisState) -> Risk:
        return highest(screening.risk, risk.level, Risk.WATCH if unreviewable(self._trace) else Risk.NONE)

    def _advance(self, screening: Screening) -> tuple[CrisisState, Step | None]:
        state = self._context.risk.state
        overtaken = state.last_turn and state.last_turn.timestamp() > self._context.turn.created_at
        if overtaken and state.asked and screening.risk is Risk.NONE:
            # A "no" that was sent before the protocol's question is not its answer.
            return state, None
        return advance(state, screening, self._incoming.text, datetime.now(UTC), self._context.risk.plan)

    async def _result(self) -> Result | None:
        if (last := self._context.last_by_mode) and last.meditation:
            return await self._services.meditations.result(self._incoming.person, last.meditation)
        if not self._visited:
            return None
        mode = self._services.modes[self._visited.mode]
        return mode.result(handover.state_of(mode, self._visited))

    def _read(self, heard: Heard) -> Any:
        """The local reading, which leads to the offline answer and to the early draft's guess."""
        trace = self._trace
        in_context = fusion.in_context(heard.text, trace.local_feeling, self._context.feelings)
        trace.feeling = fusion.fuse(trace.local_feeling, in_context)
        self._state = hearing.caught_up(self._mode, self._state, self._context, heard)
        reading = self._mode.read(self._state, heard)
        trace.reading = reading.model_dump(mode="json") | {"encoder": heard.embedding is not None}
        return reading

    async def _completed(self, said: Decision[Any], heard: Heard, reading: Any) -> Decision[Any]:
        """Take in the appraisal's late fields, unless they would have led to other words than were said."""
        if not (self._appraising and (appraisal := await self._appraising.whole())):
            return said
        feeling = self._trace.feeling = fusion.fuse(self._trace.local_feeling, appraisal.feeling)
        full = self._mode.decide(self._state, heard, reading, feeling, appraisal.judgement)
        same = replace(full, state=said.state, written=said.written, why=said.why, limits=said.limits) == said
        return full if same else said

    def _prompt(self, decision: Decision[Any], risk: CrisisState) -> Prompt:
        notes, material = self._recollection.notes, (*self._learning.notes, *decision.material)
        called_for = {
            "recent_risk": risk.level.urgent,
            "answered": self._matter,
            "remembered": notes,
            "material": material,
        }
        added = [wording.guidance(name, self._language) for name, wanted in called_for.items() if wanted]
        return Prompt(
            system=self._mode.speaking_prompt(self._state, self._language),
            message=self._incoming.text,
            guidance="\n".join(filter(None, [*added, decision.guidance])),
            remembered=notes,
            material=material,
            background=decision.background,
            history=window(self._context.exchanges, HISTORY_TURNS),
            summary=self._context.conversation.summary,
        )

    @contextlib.contextmanager
    def _timed(self, stage: str) -> Iterator[None]:
        started = self._incoming.elapsed_ms
        try:
            yield
        finally:
            self._trace.timings_ms[stage] = self._incoming.elapsed_ms - started
