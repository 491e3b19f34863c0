"""The wait for a first sentence: from a bare call, from the roles one after another, and from Zhiyin."""

import asyncio
import json
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from statistics import median
from typing import Any

import httpx2

from benchmarks.speed.simulated import Simulated, tokens
from zhiyin import settings
from zhiyin.app import App
from zhiyin.conversation.appraisal import system_prompt
from zhiyin.conversation.reply import DROPPED_DRAFT, Reply
from zhiyin.emotion.feeling import FeelingInContext
from zhiyin.mode import AnyMode
from zhiyin.safety.appraisal import RiskReview
from zhiyin.store.schema import new_id
from zhiyin.text.sentences import Splitter

# Rethink has a reply rewritten if it repeats an earlier one, and the provider knows five.
MOST_TURNS = {"companion": 10, "counsel": 10, "reframe": 5}
AT_ONCE = 4
HEADING = (
    "| Mode | Turns | Bare, ms | In turn, ms | Zhiyin, ms | Ratio | Drafts kept | Output wasted "
    "| Most round trips: kept; other |"
)


@dataclass(frozen=True)
class Timed:
    bare: float
    in_turn: float
    reply: Reply


async def call(client: httpx2.AsyncClient, system: str, message: str, *, whole: bool) -> None:
    messages = [{"role": "system", "content": system}, {"role": "user", "content": message}]
    splitter = Splitter()
    async with client.stream("POST", "/chat/completions", json={"messages": messages}) as response:
        async for event in httpx2.EventSource(response):
            if event.data == "[DONE]":
                return
            for choice in json.loads(event.data)["choices"]:
                if splitter.feed(choice["delta"].get("content", "")) and not whole:
                    return


async def chained(client: httpx2.AsyncClient, examples: list[str], message: str) -> float:
    started = time.perf_counter()
    for example in examples:
        await call(client, f'"risk"\n{example}', message, whole=True)
    await call(client, "Be kind.", message, whole=False)
    return 1000 * (time.perf_counter() - started)


def roles(mode: AnyMode) -> list[str]:
    """The appraisal's three parts, each as a call of its own."""
    fields = json.loads(system_prompt(mode, "en").strip().splitlines()[-1])
    parts = (RiskReview, FeelingInContext, mode.judgement_type)
    return [
        json.dumps({name: fields[name] for name in part.model_fields}, separators=(",", ":"))
        for part in parts
    ]


def eavesdrop(mode: Any, provider: Simulated) -> None:
    """Tell the provider each local reading, so that it overturns only the share that it was told to."""
    read = mode.read

    def reading(state: Any, heard: Any) -> Any:
        found = read(state, heard)
        agreed = {"emotion": heard.feeling.emotion, "intensity": heard.feeling.intensity}
        provider.agree(heard.text, **agreed, **found.model_dump(mode="json", include={"intent"}))
        return found

    mode.read = reading


def round_trips(reply: Reply) -> int:
    calls = [each for each in reply.trace.calls if each.role != DROPPED_DRAFT]
    return sum(each.requests for each in calls) - (reply.trace.draft == "kept")


def row(name: str, turns: list[Timed]) -> str:
    bare, in_turn = median(each.bare for each in turns), median(each.in_turn for each in turns)
    replies = [each.reply for each in turns]
    ours = median(each.first_text_ms for each in replies)
    drafts = Counter(each.trace.draft for each in replies)
    written = Counter[bool]()
    for each in (each for reply in replies for each in reply.trace.calls):
        written[each.role == DROPPED_DRAFT] += len(list(tokens(each.output)))
    trips = {
        kept: max(
            (round_trips(each) for each in replies if (each.trace.draft == "kept") is kept), default="-"
        )
        for kept in (True, False)
    }
    return (
        f"| {name} | {len(turns)} | {bare:.0f} | {in_turn:.0f} | {ours:.0f} | {ours / bare:.2f} "
        f"| {drafts['kept']} of {drafts['kept'] + drafts['dropped']} "
        f"| {written[True] / written.total():.0%} | {trips[True]}; {trips[False]} |"
    )


async def run(dialogues: dict[str, list[list[str]]], modes: list[str]) -> None:
    provider, room = Simulated(0.4, 50, overturn=0.25), asyncio.Semaphore(AT_ONCE)
    client = httpx2.AsyncClient(base_url=provider.url, timeout=60, trust_env=False)
    with tempfile.TemporaryDirectory() as home:
        async with client, App(settings.load(home=home, llm_url=provider.url)) as app:

            async def play(mode: str, language: str, messages: list[str]) -> list[Timed]:
                person, conversation, turns = await app.person(new_id()), new_id(), []
                async with room:
                    for message in (" ".join(each.split()) for each in messages[: MOST_TURNS[mode]]):
                        provider.expect(message, language, len(turns), drafted=app.modes[mode].drafts_early)
                        turns.append(
                            Timed(
                                *await asyncio.gather(
                                    chained(client, [], message),
                                    chained(client, roles(app.modes[mode]), message),
                                    app.send(person, conversation, message, mode=mode).reply(),
                                )
                            )
                        )
                return turns

            print(HEADING)
            print("|---" * 9 + "|")
            for name in modes:
                eavesdrop(app.modes[name], provider)
                # Patterns are compiled on first use.
                await asyncio.gather(*(play(name, each, rows[-1][:2]) for each, rows in dialogues.items()))
                for language, rows in dialogues.items():
                    played = await asyncio.gather(*(play(name, language, each) for each in rows))
                    print(
                        row(f"{name}, {language}", [each for turns in played for each in turns]), flush=True
                    )
    provider.stop()
