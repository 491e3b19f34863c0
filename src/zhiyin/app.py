"""The one object that every way in calls."""

import asyncio
import contextlib
import re
from collections.abc import Mapping
from datetime import UTC, tzinfo
from typing import Self
from zoneinfo import ZoneInfo

import tzlocal

from zhiyin.accounts import consent, events
from zhiyin.casework import Casework
from zhiyin.companion.mode import Companion
from zhiyin.conversation import forgetting, handover, importing, storage
from zhiyin.conversation.chores import SWEEP_S, Chores
from zhiyin.conversation.fitness import FitnessCheck
from zhiyin.conversation.incoming import Incoming, checked
from zhiyin.conversation.live import LiveReply
from zhiyin.conversation.memories import Memories
from zhiyin.conversation.private import PrivateConversations
from zhiyin.conversation.recovery import Recovery
from zhiyin.conversation.routing import Routing
from zhiyin.conversation.screen import Screen
from zhiyin.conversation.tasks import Tasks
from zhiyin.conversation.turn import Turns
from zhiyin.counsel.mode import Counsel
from zhiyin.custody.keeper import Keeper
from zhiyin.desk.watch import Watch
from zhiyin.errors import InputError, SettingError, StoreError
from zhiyin.hub import Download
from zhiyin.library import nearest
from zhiyin.library.shelf import Library
from zhiyin.llm.engine import Engine
from zhiyin.llm.model import Model
from zhiyin.meditating import Meditations
from zhiyin.meditation import storage as meditation_storage
from zhiyin.memory.storage import MODEL_JOB
from zhiyin.mode import AnyMode
from zhiyin.mood import storage as mood_storage
from zhiyin.people import person as people
from zhiyin.people.person import OWNER, Person
from zhiyin.playback.studio import Studio
from zhiyin.privacy.gateway import Gateway
from zhiyin.reframe.mode import Rethink
from zhiyin.safety.lines import Helplines, helplines, regions
from zhiyin.settings import Settings, ignored_variables, is_timezone
from zhiyin.store.database import Store
from zhiyin.store.limits import Limits
from zhiyin.store.schema import new_id
from zhiyin.text.embedder import Embedder
from zhiyin.text.language import Language
from zhiyin.voice.voices import Voices

LINES_FILE = "crisis-lines.yaml"
_ID = re.compile(r"[0-9a-f]{32}")
_SEND_ID_LIMIT = 200
_SHUTDOWN_S = 10
# Loading the tokenizer holds up every thread for about a second, so the first page goes before it.
_FIRST_PAGE_S = 1.0


class App:
    """Create it inside a running event loop, and use it with `async with`.

    A server (`serving`) fetches the chat model too and answers meanwhile with whatever is ready.
    Anything else waits for the encoder and for a chat model that is already there, and fetches no other.
    """

    def __init__(self, settings: Settings, *, serving: bool = False) -> None:
        self.settings = settings
        self.serving = serving
        self.modes: Mapping[str, AnyMode] = {mode.id: mode for mode in (Companion(), Counsel(), Rethink())}
        self.fitness_check = FitnessCheck(self.modes["companion"])
        self.engine = self.engine_for(settings)
        self.embedder = Embedder(settings)
        self.voices = Voices(settings)
        self.screen = Screen(settings, self.embedder, self.encoder_settled)
        self.store = Store(settings)
        self.limits = Limits(self.store)
        self.watch = Watch(self)
        self.keeper = Keeper(self)
        self.gateway = Gateway(self.store)
        self.memory = Memories(self)
        self.forget_hooks: list[forgetting.Hook] = []
        self.forget_hooks += [meditation_storage.forget, mood_storage.forget]
        self.meditations = Meditations(self)
        self.studio = Studio(self.meditations, self.voices)
        self.casework = Casework(self)
        self.turns = Turns(self, self.store)
        self.private = PrivateConversations(self)
        self._routing = Routing(self.store, self.private, self._send_stored)
        self.chores = Chores(
            self.store.relay,
            Recovery(self.store, self._send_stored),
            {storage.SUMMARY_JOB: self.turns.summaries.do, MODEL_JOB: self.memory.jobs.do},
            (self.meditations.sweep, self.casework.sweep, self.memory.jobs.sweep, self.turns.summaries.sweep),
        )
        self._known: dict[str, Person] = {}
        self._background = Tasks()
        self.library = Library(self, self._background.add)
        self._fetching: dict[str, asyncio.Future[None]] = {}
        self.keeper.on_erase(self.turns.forget, self.private.forget, self.memory.drop, self.studio.forget)
        self.keeper.on_erase(self.casework.forget, self.gateway.forget, self._forget)

    async def __aenter__(self) -> Self:
        self.store.relay.start()
        # Compiled now, so that the first message in a crisis doesn't wait for it.
        warming = self._background.add(asyncio.to_thread(self.screen.warm))
        self._start_models()
        self._background.add(self.watch.run())
        self._background.add(self.keeper.watch())
        if self.serving:
            self._background.add(self._sweep(warming))
            self._background.add(self._sweep_library(warming))
            self._background.add(self.keeper.run())
        return self

    async def __aexit__(self, error: object, *_: object) -> None:
        patience = 0 if error else _SHUTDOWN_S if self.serving else None
        await self.chores.close(patience)
        await self._routing.close(patience)
        await self.turns.close(patience)
        await self.private.close(patience)
        await self.studio.close()
        await self.meditations.close(patience)
        await self.casework.close(patience)
        await self.memory.jobs.close(patience)
        await self._background.close(0)
        await self.watch.close()
        await self.keeper.close()
        await self.gateway.close()
        await self.engine.close()
        await self.store.relay.close()
        self.store.close()

    async def person(self, name: str | None = None) -> Person:
        """The owner, or the person of that name, made on first use."""
        name = OWNER if name is None else people.clean_name(name)
        try:
            found = await self.store.read(people.find, self.store.master, name)
            self._known[name] = found or await self.store.write(
                people.find_or_create, self.store.master, name
            )
            if found and found.profile.registered:
                await self.store.write(events.acted_for, found)
        except StoreError:
            # A failing store is reported by the turn, which can still answer a crisis.
            if name not in self._known:
                raise
        return self._known[name]

    def _forget(self, person_id: str) -> None:
        self._known = {name: each for name, each in self._known.items() if each.id != person_id}

    async def conversation_for(self, person: Person, mode: str, *, new: bool, private: bool = False) -> str:
        """The id of the person's last conversation in this mode, or of one yet to be started."""
        self._check_mode(mode)
        store = self.private.latest_store(person) if private else self.store
        if store and not new:
            with contextlib.suppress(StoreError):
                latest = await store.read(storage.latest, person, mode)
                if latest and not await store.read(importing.untouched, latest):
                    return await store.read(handover.followed, person, latest)
        return new_id()

    def store_for(self, conversation_id: str) -> Store:
        """The store that a conversation lives in: the home's, unless it is private and still open."""
        return self.private.store(conversation_id) or self.store

    async def remove_conversation(self, person: Person, conversation_id: str) -> None:
        """Delete it with whatever was told only there, or end it if it is private."""
        if not await self._routing.end(person, conversation_id):
            await self.memory.remove_conversation(person, conversation_id)

    def send(
        self,
        person: Person,
        conversation_id: str,
        text: str,
        *,
        mode: str = "companion",
        send_id: str | None = None,
        private: bool = False,
    ) -> LiveReply:
        """`mode` and `private` say what kind of conversation to start. One that exists stays as it is."""
        self._check_mode(mode)
        if not _ID.fullmatch(conversation_id):
            raise storage.not_found()
        if send_id is not None and not (0 < len(send_id) <= _SEND_ID_LIMIT and send_id.isprintable()):
            raise InputError(f"A message id must be 1 to {_SEND_ID_LIMIT} printable characters.")
        incoming = Incoming(person, conversation_id, mode, send_id or new_id(), checked(text))
        return self._routing.send(incoming, private=private)

    def _send_stored(self, incoming: Incoming) -> LiveReply:
        live = self.turns.send(incoming)
        self.memory.jobs.after(incoming.person, live.task)
        self.casework.after(incoming.person, live.task)
        return live

    def _check_mode(self, mode: str) -> None:
        if mode not in self.modes:
            raise InputError(f"There is no mode {mode!r}; use {', '.join(self.modes)}.")

    # What the turn and the memory need (conversation.services.Services, conversation.remembering.Host).

    @property
    def model(self) -> Model | None:
        return self.engine.model

    def model_for(self, person: Person, *, private: bool = False) -> Model | None:
        return self.gateway.model_for(
            self.engine.model, consent.in_force(self.settings, person), private=private
        )

    def hosts_for(self, person: Person) -> list[str]:
        consented = consent.in_force(self.settings, person).profile.consented_hosts
        return [host for host in self.remote_hosts if consented is None or host in consented]

    async def ready(self) -> None:
        if not self.serving:
            await self.engine.settled()

    async def encoder_settled(self) -> None:
        if not self.serving:
            await asyncio.wait([self._fetching["encoder"]])

    def zone(self, person: Person) -> tzinfo:
        name = person.profile.timezone or self.settings.timezone or _local_zone()
        return ZoneInfo(name) if name and is_timezone(name) else UTC

    def helplines(self, language: Language, timezone: str | None, region: str | None = None) -> Helplines:
        """`region` is the person's own, which comes before the server's."""
        try:
            return lines_for(self.settings, language, timezone, region)
        except SettingError:
            # The owner's table was sound at start-up and has been broken since; a crisis can't wait for that.
            region = next((each for each in (region, self.settings.region) if each in regions()), None)
            return helplines(language, region=region, timezone=timezone or self.settings.timezone)

    @property
    def remote_hosts(self) -> list[str]:
        return [each.host for each in self.engine.endpoints if each.remote]

    # Choosing and fetching models.

    def engine_for(self, settings: Settings) -> Engine:
        """An engine that hasn't been started. Raises if these settings can't be used."""
        lines_for(settings, "en", None)
        return Engine(settings, self.fitness_check)

    async def reconfigure(self, settings: Settings) -> None:
        previous, self.engine = self.engine, self.engine_for(settings)
        self.settings = self.embedder.download.settings = settings
        self.voices.reconfigure(settings)
        await self.cancel("chat")
        await previous.close()
        self._start_models()

    def notices(self) -> list[str]:
        fetching = self.embedder.download.state == "running"
        status = self.engine.status()
        lines = (
            *ignored_variables(),
            fetching and not self.settings.offline and self.embedder.FETCHING,
            self.embedder.missing,
            status.reason not in (None, "off") and status.detail,
        )
        return [line for line in lines if line]

    @property
    def downloads(self) -> dict[str, Download]:
        return {"encoder": self.embedder.download} | (
            {"chat": self.engine.download} if self.engine.download else {}
        )

    def fetch(self, name: str) -> None:
        if name not in self._fetching or self._fetching[name].done():
            if self.downloads[name].state != "ready":
                self.downloads[name].state = "running"
            work = self._load_encoder() if name == "encoder" else self._fetch_chat_model()
            self._fetching[name] = self._background.add(work)

    async def cancel(self, name: str) -> None:
        if fetching := self._fetching.get(name):
            fetching.cancel()
            await asyncio.wait([fetching])
        if name in self.downloads and self.downloads[name].state == "running":
            self.downloads[name].state = "cancelled"

    def _start_models(self) -> None:
        self.engine.start()
        self.fetch("encoder")
        if self.serving and self.engine.download and self.engine.download.state != "ready":
            self.fetch("chat")

    async def _load_encoder(self) -> None:
        await self.embedder.prepare(patient=self.serving, after_s=_FIRST_PAGE_S if self.serving else 0)

    async def _fetch_chat_model(self) -> None:
        await asyncio.wait([self._fetching["encoder"]])
        if self.engine.download and await self.engine.download.run():
            self.engine.start()

    async def _sweep(self, warming: "asyncio.Future[None]") -> None:
        # The screen first, since a crisis needs it and nothing else.
        await asyncio.wait([warming])
        await asyncio.to_thread(self.memory.jobs.warm)
        await asyncio.to_thread(self.meditations.warm)
        self.chores.start()

    async def _sweep_library(self, warming: "asyncio.Future[None]") -> None:
        await asyncio.wait([warming, self._fetching["encoder"]])
        while True:
            with contextlib.suppress(StoreError):
                while await self.store.write(nearest.catch_up) > 0:
                    pass
            await self.library.sweep()
            await asyncio.sleep(SWEEP_S)


def lines_for(
    settings: Settings, language: Language, timezone: str | None, region: str | None = None
) -> Helplines:
    zone = timezone or settings.timezone or _local_zone()
    return helplines(
        language, region=region or settings.region, timezone=zone, table=settings.home / LINES_FILE
    )


def _local_zone() -> str | None:
    try:
        return tzlocal.get_localzone_name()
    except (LookupError, ValueError, OSError):
        return None
