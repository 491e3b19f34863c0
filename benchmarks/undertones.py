"""How often Meditate hears what a request only implies, without the undertones classifier and with it.

    uv run python -m benchmarks.undertones

Both use the risk screen and the real encoder, and no language model. For `none`, a count is of ordinary
requests that were given a caution or a referral.
"""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import yaml

from zhiyin import settings
from zhiyin.app import App
from zhiyin.meditation import undertones
from zhiyin.meditation.machine import Meditation

REQUESTS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
CAUTIONS = {"trauma", "severe_depression", "panic"}


def noticed(label: str, meditation: Meditation) -> bool:
    """Any referral counts, since no script is played then."""
    sought = CAUTIONS if label == "none" else {label}
    return bool(meditation.referral) or not sought.isdisjoint(meditation.found)


async def measure(app: App, name: str) -> None:
    for language, groups in REQUESTS.items():
        counts: Counter[str] = Counter()
        for label, texts in groups.items():
            for number, text in enumerate(texts):
                person = await app.person(f"{name} {language} {label} {number}")
                meditation = await app.meditations.start(person, text, 3)
                counts[label] += noticed(label, meditation)
                counts["referred"] += label == "none" and bool(meditation.referral)
        shown = ", ".join(f"{label} {counts[label]}/{len(texts)}" for label, texts in groups.items())
        print(f"{language}, {name}: {shown} ({counts['referred']} referred)")


async def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        async with App(settings.load(home=home, llm="off")) as app:
            await app.encoder_settled()
            with patch.object(undertones, "heard", return_value=set()):
                await measure(app, "without")
            await measure(app, "with")


if __name__ == "__main__":
    asyncio.run(main())
