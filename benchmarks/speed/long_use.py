"""One very long conversation on top of a long history, against a provider that takes no time."""

import os
import tempfile
import time
from itertools import chain, cycle, islice, pairwise

import numpy as np

from benchmarks import recall_speed
from benchmarks.speed.simulated import Simulated
from zhiyin import settings
from zhiyin.app import App
from zhiyin.llm.prompt import estimate
from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import screen
from zhiyin.store.schema import new_id


def flat(request: dict) -> str:
    return "".join(f"<{each['role']}>{each['content']}\n" for each in request["messages"])


def prompts(requests: list[dict]) -> str:
    texts = [flat(each) for each in requests]
    shared = [estimate(os.path.commonprefix(pair)) / estimate(pair[1]) for pair in pairwise(texts)]  # noqa: RUF071
    return f"{estimate(texts[-1]):,} | {max(map(estimate, texts)):,} | {np.mean(shared):.0%}"


async def run(dialogues: dict[str, list[list[str]]], stored: int, turns: int) -> None:
    print("| Mode | Own time p50, ms | p95 | Last speaking prompt, tokens | Longest | Prefix "
          "| Last appraisal, tokens | Longest | Prefix |")  # fmt: skip
    print("|---" * 9 + "|")
    with tempfile.TemporaryDirectory() as home:
        await recall_speed.build(home, stored)
        for mode, language in (("companion", "en"), ("counsel", "zh")):
            provider, times, sent = Simulated(), [], {"speak": [], "appraise": []}
            # A crisis would bring written replies, which are quicker and send no prompt.
            calm = (each for each in chain(*dialogues[language]) if screen(each).risk is Risk.NONE)
            async with App(settings.load(home=home, llm_url=provider.url)) as app:
                person, conversation = await app.person(), new_id()
                for message in islice(cycle(calm), turns):
                    provider.requests.clear()
                    provider.expected.clear()
                    provider.expect(message, language, len(times))
                    started = time.perf_counter()
                    await app.send(person, conversation, message, mode=mode).reply()
                    times.append(1000 * (time.perf_counter() - started))
                    for role, requests in sent.items():
                        requests.extend(provider.sent(role)[-1:])
                    # As they would while the person types.
                    await app.memory.jobs.settled(person)
            provider.stop()
            p50, p95 = np.percentile(times, [50, 95])
            sizes = " | ".join(map(prompts, sent.values()))
            print(f"| {mode}, {language} | {p50:.0f} | {p95:.0f} | {sizes} |", flush=True)
