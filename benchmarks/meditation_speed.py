"""How soon a meditation is heard, and whether it then plays without a break.

    uv run python -m benchmarks.meditation_speed [--minutes 3] [--runs 1] [--call-seconds 3] [--listen S]

It starts `zhiyin serve` with the real voices (tests/models/fetch.py gets them) and a simulated model whose
answers pass the reviewer, and begins one meditation unmeasured in each language to have the voices loaded.
Then, like the page, it sends the request and asks for the audio at once, and listens in real time, so a
run takes as long as the meditation.

The listener is as demanding as Chromium: it has nothing until a block of 32 KiB is whole.

    first_sound_s     from the request to the first block; the target is 4
    stalls, stalled_s how often and how long it then had nothing to play; the target is 0
    least_ahead_s     the least sound it ever had in hand
    waited_s          silence that the server added because a line was late, which is how it avoids a stall
    model_share       of the segments played after the settling-in, which is the same for everyone
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
import uuid

import httpx2

from tests.meditation.team import Team
from tests.provider import Provider
from zhiyin import Zhiyin
from zhiyin.meditation import composer
from zhiyin.voice.encoding import MP3_BYTES_PER_S

BLOCK = 32 * 1024
# For the voice to finish the few lines that it was saying ahead.
SETTLE_S = 20
REQUESTS = {
    "en": [
        "My thesis defence is tomorrow and my heart is racing.",
        "I argued with my sister and I keep replaying it.",
        "It's 2 a.m. and I can't sleep because of work.",
    ],
    "zh": [
        "明天就要论文答辩了，心跳得好快。",
        "和姐姐吵了一架，脑子里一直在回放。",
        "凌晨两点了，想着工作睡不着。",
    ],
}


def slow_model(seconds: float) -> Provider:
    provider = Provider()
    Team(provider)
    provider.quirk = lambda _: time.sleep(seconds)
    return provider


async def listen(client: httpx2.AsyncClient, text: str, minutes: float, limit: float) -> dict:
    meditation_id = uuid.uuid4().hex
    address, wish = (
        f"/api/v1/meditations/{meditation_id}",
        {"id": meditation_id, "text": text, "minutes": minutes},
    )
    asked = time.monotonic()
    starting = asyncio.create_task(client.post("/api/v1/meditations", json=wish))
    size, playable, first, origin = 0, 0.0, None, 0.0
    stalls, ahead = [], []
    async with client.stream("GET", f"{address}/audio?new=1&sound=rain") as response:
        response.raise_for_status()
        async for chunk in response.aiter_raw():
            size += len(chunk)
            if (whole := size // BLOCK * BLOCK / MP3_BYTES_PER_S) == playable:
                continue
            now = time.monotonic()
            if first is None:
                first, origin = now - asked, now
            else:
                ahead.append(playable - (now - origin))
                if ahead[-1] < 0:
                    stalls.append(-ahead[-1])
                    origin += stalls[-1]
            playable = whole
            if now - origin > limit:
                break
    (await starting).raise_for_status()
    recording = (await client.get(f"{address}?sound=rain")).json()["recording"]
    await client.post(f"{address}/stop")
    return {
        "id": meditation_id,
        "lines": len(recording["cues"]),
        "first_sound_s": round(first, 2),
        "stalls": len(stalls),
        "stalled_s": round(sum(stalls), 1),
        # The first few blocks arrive together, before there could be much in hand.
        "least_ahead_s": round(min(ahead[2:], default=0), 1),
        "waited_s": recording["waited"],
        "audio_s": round(size / MP3_BYTES_PER_S, 1),
    }


async def warm(client: httpx2.AsyncClient, text: str, language: str) -> None:
    """Until the voice has said a line that was not kept from before."""
    address = (
        f"/api/v1/meditations/{(await client.post('/api/v1/meditations', json={'text': text})).json()['id']}"
    )
    async with client.stream("GET", f"{address}/audio") as response:
        async for _ in response.aiter_raw():
            cues = (await client.get(address)).json()["recording"]["cues"]
            if len(cues) > len(composer.settling(language)):
                break
    await client.post(f"{address}/stop")
    await asyncio.sleep(SETTLE_S)


async def measure(served: dict, options: argparse.Namespace) -> list[dict]:
    results = []
    async with httpx2.AsyncClient(base_url=served["url"], timeout=300, trust_env=False) as client:
        await client.get(served["link"])
        for language, texts in REQUESTS.items():
            voice = (await client.post(f"/api/v1/voices/{language}")).json()
            if voice["state"] != "ready":
                sys.exit(voice["detail"])
            await warm(client, texts[-1], language)
            for run in range(options.runs):
                heard = await listen(client, texts[run % len(texts)], options.minutes, options.listen)
                results.append({"language": language} | heard)
    return results


def model_share(home: str, result: dict) -> float:
    with Zhiyin(home, llm="off", offline=True) as zhiyin:
        app, run = zhiyin._app, zhiyin._portal.call
        meditation = run(app.meditations.get, run(app.person), result.pop("id"))
    played = meditation.segments[len(composer.settling(result["language"])) : result["lines"]]
    return round(sum(each.engine == "model" for each in played) / max(len(played), 1), 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--runs", type=int, default=1, help="in each language")
    parser.add_argument("--call-seconds", type=float, default=3)
    parser.add_argument("--listen", type=float, default=float("inf"), help="stop after so many seconds")
    options = parser.parse_args()
    provider = slow_model(options.call_seconds)
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"ZHIYIN_HOME": home, "ZHIYIN_LLM_URL": provider.url, "ZHIYIN_OFFLINE": "1"}
        command = [sys.executable, "-m", "zhiyin", "serve", "--port", "0", "--json"]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as server:
            try:
                results = asyncio.run(measure(json.loads(server.stdout.readline()), options))
            finally:
                server.terminate()
        for result in results:
            share = model_share(home, result)
            print(json.dumps(result | {"model_share": share}))


if __name__ == "__main__":
    main()
