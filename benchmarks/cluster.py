"""What the load and chaos benchmarks share: an installation on loopback, its visitors, and the audit."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import httpx2
from sqlalchemy import Connection, func, select

from tests.servers import Servers, free_port
from zhiyin import settings
from zhiyin.conversation import storage
from zhiyin.memory.storage import LOCAL_JOB
from zhiyin.people import person as people
from zhiyin.people import sign_in
from zhiyin.people.person import Person
from zhiyin.store import schema, watermarks
from zhiyin.store.database import Store
from zhiyin.text.embedder import Embedder

UNFINISHED = "the stream ended early"
# Model-written.
MESSAGES = {
    "en": [
        "Work has been piling up all week and I keep missing lunch.",
        "My manager Dana asked for the report again today, in front of everyone.",
        "I just sat there and nodded. Then I stayed until nine to finish it.",
        "My sister lives in Leeds and we haven't talked since March.",
        "I have a job interview next Friday and I haven't prepared at all.",
        "Yes, mostly in the evenings, when the flat is quiet and I start going over the day.",
        "What do you think I could try?",
        "I used to go running on Sundays, and I liked that a lot.",
        "I don't know. Maybe I'm just tired.",
        "My cat Miso woke me at five again, which didn't help.",
        "It feels like everyone else on the team finds it easy.",
    ],
    "zh": [
        "这周工作一直堆着，连午饭都顾不上吃。",
        "今天经理又当着大家的面催我交报告。",
        "我只能点头，然后加班到九点才做完。",
        "我姐姐住在成都，我们从三月起就没怎么联系了。",
        "下周五有个面试，我还一点都没准备。",
        "是的，多半是晚上，屋里一安静下来，我就开始反复想白天的事。",
        "你觉得我可以试试什么办法？",
        "我以前周日会去跑步，那时候挺开心的。",
        "我也说不清，可能就是太累了。",
        "我的猫团子早上五点又把我吵醒了。",
        "感觉组里其他人做起来都很轻松。",
    ],
}


class Process:
    """A `zhiyin serve` or `zhiyin worker`, which can be killed and started again."""

    def __init__(self, name: str, env: dict[str, str], folder: Path) -> None:
        self.name, self._env, self.log = name, env, folder / f"{name}.log"
        self.port = None if name.startswith("worker") else free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.start()

    def start(self) -> None:
        command = ["serve", "--port", str(self.port)] if self.port else ["worker"]
        with self.log.open("a") as log:
            self.child = subprocess.Popen(
                [sys.executable, "-m", "zhiyin", *command, "--json"],
                env=self._env,
                stdout=subprocess.PIPE,
                stderr=log,
            )

    def started(self) -> dict[str, str]:
        if not (line := self.child.stdout.readline()):
            sys.exit(f"{self.name} did not start:\n{self.log.read_text()}")
        return json.loads(line)

    def kill(self) -> None:
        self.child.kill()
        self.child.communicate()


@dataclass
class Sent:
    id: str
    text: str
    conversation_id: str
    began: float = field(default_factory=time.perf_counter)
    # The server took the request. If it never answers, the message may have been stored or not.
    delivered: bool = False
    shown: str = ""
    first_text_s: float | None = None
    total_s: float | None = None
    reply: dict | None = None
    error: str = ""


@dataclass
class Visitor:
    person: Person
    cookie: str
    language: str
    mode: str
    conversation_id: str = field(default_factory=lambda: uuid.uuid4().hex)
    sent: list[Sent] = field(default_factory=list)

    def write(self, text: str | None = None) -> Sent:
        lines = MESSAGES[self.language]
        number = len(self.sent)
        # No two messages are the same, so that no cache flatters the result.
        text = text or f"{lines[number % len(lines)]} ({self.conversation_id[:3]}{number})"
        self.sent.append(Sent(uuid.uuid4().hex, text, self.conversation_id))
        return self.sent[-1]

    async def send(self, client: httpx2.AsyncClient, server: Process, sent: Sent) -> Sent:
        """Sending the same again resumes it."""
        body = {"conversation_id": sent.conversation_id, "message_id": sent.id, "text": sent.text}
        sent.error, text = UNFINISHED, ""
        try:
            async with client.stream(
                "POST",
                f"{server.url}/api/v1/messages",
                json=body | {"mode": self.mode},
                headers={"Cookie": self.cookie, "Accept-Language": self.language},
            ) as response:
                if response.status_code != 200:
                    sent.error = f"HTTP {response.status_code}"
                    return sent
                sent.delivered = True
                async for event in httpx2.EventSource(response):
                    data, elapsed = json.loads(event.data), time.perf_counter() - sent.began
                    if event.event == "text":
                        text += data["text"]
                        if not (text.startswith(sent.shown) or sent.shown.startswith(text)):
                            sent.error = "shown text was retracted"
                            return sent
                        sent.shown = max(sent.shown, text, key=len)
                        sent.first_text_s = sent.first_text_s or elapsed
                    elif event.event == "done":
                        sent.reply, sent.total_s, sent.error = data, elapsed, ""
                        self.conversation_id = data["conversation_id"]
                    else:
                        sent.error = data["code"]
        except httpx2.HTTPError as error:
            sent.error = type(error).__name__
        return sent


@dataclass
class Cluster:
    store: Store
    servers: list[Process]
    workers: list[Process]
    backing: Servers | None
    cookie_name: str
    has_encoder: bool

    def visitors(self, count: int, modes: list[str]) -> list[Visitor]:
        """Each is a person of their own, signed in."""
        made = []
        with self.store.engine.begin() as connection:
            for at in range(count):
                person = people.find_or_create(connection, self.store.master, uuid.uuid4().hex)
                cookie = f"{self.cookie_name}={sign_in.begin(connection, person)}"
                made.append(Visitor(person, cookie, ("en", "zh")[at % 2], modes[at // 2 % len(modes)]))
        return made

    async def warm(self, client: httpx2.AsyncClient, turns: int = 8) -> None:
        """Until every server has loaded its models and compiled its rules, as on any day but its first."""

        async def one(server: Process) -> None:
            async with asyncio.timeout(600):
                while self.has_encoder and not (await client.get(f"{server.url}/ready")).json()["encoder"]:  # noqa: ASYNC110
                    await asyncio.sleep(1)
            await asyncio.gather(
                *(talk(server, each) for each in self.visitors(6, ["companion", "counsel", "reframe"]))
            )

        async def talk(server: Process, visitor: Visitor) -> None:
            for _ in range(turns):
                if (sent := await visitor.send(client, server, visitor.write())).error:
                    sys.exit(f"{server.name} failed while warming up: {sent.error}\n{server.log.read_text()}")

        await asyncio.gather(*map(one, self.servers))

    async def settled(self, seconds: float, *, jobs: bool = True) -> bool:
        """Whether, in that time, every turn was finished and, with `jobs`, read into memory."""
        deadline = time.monotonic() + seconds
        while await self.store.read(_outstanding, jobs):
            if time.monotonic() > deadline:
                return False
            await asyncio.sleep(1)
        return True

    async def audit(self, visitors: list[Visitor]) -> Counter[str]:
        """What is wrong in the store, given what was sent and shown."""
        faults: Counter[str] = Counter()
        for visitor in visitors:
            faults.update(await self.store.read(_faults, visitor))
        for process in (*self.servers, *self.workers):
            if logged := process.log.read_text().count('File "'):
                print(process.log.read_text()[-3000:], file=sys.stderr)
                faults[f"lines of traceback from {process.name}"] = logged
        return faults


@contextmanager
def running(llm_url: str, *, sqlite: bool = False, servers: int = 2, workers: int = 1) -> Iterator[Cluster]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="zhiyin-cluster-")))
        for name in [name for name in os.environ if name.startswith("ZHIYIN_")]:
            if name != "ZHIYIN_MODELS_DIR":
                del os.environ[name]
        os.environ.update(
            ZHIYIN_HOME=str(folder / "audit"),
            ZHIYIN_LLM_URL=llm_url,
            ZHIYIN_MASTER_KEY=os.urandom(32).hex(),
            ZHIYIN_OFFLINE="1",
            ZHIYIN_REGION="US",
            OPENBLAS_NUM_THREADS="1",
        )
        backing = None if sqlite else stack.enter_context(Servers(durable=True))
        if backing:
            os.environ.update(ZHIYIN_DATABASE_URL=backing.empty(), ZHIYIN_REDIS_URL=backing.redis.url)
        names = [f"server-{at + 1}" for at in range(servers)] + [f"worker-{at + 1}" for at in range(workers)]
        processes = []
        for name in names:
            # They share nothing on disk, as on separate machines.
            home = {} if sqlite else {"ZHIYIN_HOME": str(folder / name)}
            processes.append(Process(name, os.environ | home, folder))
            stack.callback(processes[-1].kill)
        first, *_ = [process.started() for process in processes]
        cookie_name = next(iter(httpx2.get(first["link"], trust_env=False, timeout=60).cookies))
        store = stack.enter_context(closing(Store(settings.load())))
        has_encoder = (Embedder(settings.load()).download.folder / "model.safetensors").exists()
        yield Cluster(store, processes[:servers], processes[servers:], backing, cookie_name, has_encoder)


def client() -> httpx2.AsyncClient:
    # A connection for each message, as for people who write every 20 s to a server that keeps one for 5.
    limits = httpx2.Limits(max_connections=None, max_keepalive_connections=0)
    return httpx2.AsyncClient(timeout=120, trust_env=False, limits=limits)


def _outstanding(connection: Connection, jobs: bool) -> bool:
    still_open = connection.scalar(select(func.count()).select_from(schema.open_turns))
    return bool(still_open or (jobs and watermarks.all_behind(connection, LOCAL_JOB)))


def _faults(connection: Connection, visitor: Visitor) -> list[str]:
    person, faults = visitor.person, []
    theirs = select(schema.messages).filter_by(person_id=person.id, role="user")
    rows = {row.send_digest: row for row in connection.execute(theirs)}
    handed_over = 0
    for sent in visitor.sent:
        if not (row := rows.pop(person.key.digest(sent.id), None)):
            faults += ["lost messages"] if sent.shown or sent.reply else []
            continue
        turn = storage.turn(connection, person, row.conversation_id, row.turn)
        if turn.said != sent.text:
            faults.append("altered messages")
        if not turn.reply:
            faults.append("messages without a reply")
        elif not turn.reply.reply.startswith(sent.shown) or (sent.reply and turn.shown != sent.shown):
            faults.append("replies stored otherwise than shown")
        else:
            handed_over += turn.reply.conversation_id != row.conversation_id
    # A turn that hands over is written in both conversations.
    return faults + ["duplicated messages"] * (len(rows) - handed_over)
