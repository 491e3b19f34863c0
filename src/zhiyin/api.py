"""Zhiyin as a library."""

import os
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any, Self

from anyio.from_thread import start_blocking_portal

from zhiyin import courses
from zhiyin import settings as configuration
from zhiyin.app import App
from zhiyin.conversation.live import LiveReply
from zhiyin.conversation.reply import Reply
from zhiyin.errors import InputError
from zhiyin.meditation.contracts import DEFAULT_MINUTES
from zhiyin.meditation.machine import Meditation
from zhiyin.people.person import Person
from zhiyin.playback import files


class Zhiyin:
    """The same turn as the web app and the command line.

    Keyword arguments are settings, such as `llm="off"` or `llm_url=...`; they outrank the
    environment and config.toml. Methods block, and may be called from any thread.
    """

    def __init__(self, home: str | os.PathLike[str] | None = None, **settings: Any) -> None:
        chosen = configuration.load(home=home, **settings)
        with ExitStack() as stack:
            self._portal = stack.enter_context(start_blocking_portal())
            self._app = stack.enter_context(
                self._portal.wrap_async_context_manager(self._portal.call(App, chosen))
            )
            self._open = stack.pop_all()
        # Left unclosed, it stops as on an error: too late in the process to finish anything.
        self._abandon = weakref.finalize(self, self._open.__exit__, SystemExit, SystemExit(), None)

    def chat(
        self,
        text: str,
        *,
        user: str | None = None,
        mode: str = "companion",
        new: bool = False,
        conversation_id: str | None = None,
        message_id: str | None = None,
        on_text: Callable[[str], object] | None = None,
        private: bool = False,
    ) -> Reply:
        """Send a message and return the reply; `on_text` gets its pieces as they are ready.

        It continues the person's last conversation, unless `new` is set or `conversation_id` names one.
        Sending a `message_id` again returns the same reply and stores nothing twice.
        A `private` conversation is held in memory only, and continues the last private one.
        """
        if not self._abandon.alive:
            raise InputError("This Zhiyin has been closed.")

        async def send() -> LiveReply:
            person = await self._app.person(user)
            conversation = conversation_id or await self._app.conversation_for(
                person, mode, new=new, private=private
            )
            return self._app.send(person, conversation, text, mode=mode, send_id=message_id, private=private)

        live = self._portal.call(send)
        shown = 0
        while on_text and (piece := self._portal.call(live.piece, shown)) is not None:
            on_text(piece)
            shown += 1
        return self._portal.call(live.reply)

    def meditate(
        self,
        text: str,
        minutes: float = DEFAULT_MINUTES,
        *,
        user: str | None = None,
        name: str = "",
        preference: str = "none",
        heart_rate: float | None = None,
        hrv: float | None = None,
        on_progress: Callable[[Meditation], object] | None = None,
    ) -> Meditation:
        """Write a meditation for what `text` tells of. The result has `segments`, or else a `referral`.

        `preference` is `imagery`, `body` or `none`. `on_progress` gets the meditation at each step.
        """
        meditations, person = self._app.meditations, self._person(user)
        start = partial(meditations.start, name=name, preference=preference, heart_rate=heart_rate, hrv=hrv)
        meditation = self._portal.call(start, person, text, minutes)
        return self._written(person, meditation, on_progress)

    def meditation(self, meditation_id: str, *, user: str | None = None) -> Meditation:
        """The one that a reply's `meditation` names, once it has been written."""
        person = self._person(user)
        return self._written(person, self._portal.call(self._app.meditations.get, person, meditation_id))

    def journey(self, *, user: str | None = None) -> dict[str, Any]:
        """The person's course of sessions, with titles in the language that they last wrote in."""
        person = self._person(user)
        language = person.profile.language or "en"
        course: dict[str, Any] = self._portal.call(
            lambda: self._app.store.read(courses.whole, person, language)
        )
        return {"language": language} | course

    def shape_sessions(
        self, *, persona: str | None = None, turns: int | None = None, user: str | None = None
    ) -> None:
        """Choose the persona and the length of the person's sessions from now on."""
        person = self._person(user)
        self._portal.call(courses.prefer, self._app, person, persona, turns)

    def check_in(self, conversation_id: str, *, user: str | None = None) -> str | None:
        """What to say into a long silence: once in a session, and otherwise None."""
        return self._portal.call(courses.after_silence, self._app, self._person(user), conversation_id)

    def _person(self, user: str | None) -> Person:
        if not self._abandon.alive:
            raise InputError("This Zhiyin has been closed.")
        return self._portal.call(self._app.person, user)

    def _written(
        self,
        person: Person,
        meditation: Meditation,
        on_progress: Callable[[Meditation], object] | None = None,
    ) -> Meditation:
        changes = self._app.meditations.watch(person, meditation.id)

        async def following() -> Meditation:
            return await anext(changes)

        while not meditation.status.finished:
            meditation = self._portal.call(following)
            if on_progress:
                on_progress(meditation)
        return meditation

    def save_audio(
        self,
        meditation: Meditation,
        file: str | os.PathLike[str],
        *,
        user: str | None = None,
        sound: str = "none",
        subtitles: str | os.PathLike[str] | None = None,
        on_progress: Callable[[files.Stage, float], object] | None = None,
    ) -> float:
        """Speak it into a .wav, .mp3, .ogg or .flac file, and return its length in seconds.

        `sound` is `rain`, `stream`, `wind`, `match` or `none`, and `subtitles` a .vtt or .srt file.
        `on_progress` gets `fetching` or `speaking`, and the share that is done.
        Raises `VoiceError` if the voice cannot be had.
        """
        order = files.Order.checked(file, subtitles, sound)
        person, voice = self._person(user), self._app.voices[meditation.request.language]
        return self._portal.call(order.fill, self._app.studio, voice, person, meditation, on_progress)

    def notices(self) -> list[str]:
        """Lines for the owner: what is being fetched, what is missing, and why guided mode is answering."""
        return self._app.notices()

    def close(self) -> None:
        """Finish the background work and release the home."""
        self.__exit__(None, None, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        if self._abandon.detach():
            self._open.__exit__(*error)
