"""How long Zhiyin takes to start, and how much memory a server holds after all its ways have been used."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import median

import httpx2
import psutil

from zhiyin.store.schema import new_id

COMMAND = [sys.executable, "-m", "zhiyin"]
RUNS = 5


@contextlib.contextmanager
def served(home: str) -> Iterator[tuple[httpx2.Client, psutil.Process]]:
    """Gives a client that has signed in and had its first page."""
    environment = os.environ | {"ZHIYIN_HOME": home, "ZHIYIN_LLM": "off", "ZHIYIN_MESSAGES_A_MINUTE": "1000"}
    command = [*COMMAND, "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            said = json.loads(server.stdout.readline())
            with httpx2.Client(base_url=said["url"], trust_env=False, timeout=120) as client:
                client.get(said["link"], follow_redirects=True).raise_for_status()
                yield client, psutil.Process(server.pid)
        finally:
            server.terminate()


def use(client: httpx2.Client, messages: list[str]) -> None:
    for mode in ("companion", "counsel", "reframe"):
        conversation = new_id()
        for text in messages:
            sent = {"conversation_id": conversation, "message_id": new_id(), "mode": mode, "text": text}
            client.post("/api/v1/messages", json=sent).raise_for_status()
    client.post("/api/v1/meditations", json={"id": new_id(), "text": messages[0]}).raise_for_status()


def run(dialogues: dict[str, list[list[str]]]) -> None:
    helps, pages = [], []
    with tempfile.TemporaryDirectory() as home:
        with served(home) as (client, server):
            while not client.get("/ready").is_success:
                time.sleep(0.5)
            for rows in dialogues.values():
                for messages in rows[:3]:
                    use(client, messages)
            resident = sum(each.memory_info().rss for each in (server, *server.children(recursive=True)))
        for _ in range(RUNS):
            started = time.perf_counter()
            subprocess.run([*COMMAND, "--help"], check=True, stdout=subprocess.DEVNULL)
            helps.append(time.perf_counter() - started)
            started = time.perf_counter()
            with served(home):
                pages.append(time.perf_counter() - started)
    print(f"--help {median(helps):.2f} s; first page {median(pages):.2f} s; resident {resident / 1e6:.0f} MB")
