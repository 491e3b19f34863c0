"""Answering from a history alone: the state is rebuilt from it, with no model, and then the turn is taken."""

import asyncio
from collections.abc import Sequence
from weakref import WeakValueDictionary

from zhiyin.app import App
from zhiyin.conversation.incoming import checked
from zhiyin.conversation.live import LiveReply, Show
from zhiyin.conversation.reply import Reply
from zhiyin.conversation.tasks import Tasks
from zhiyin.people.person import Person
from zhiyin.stateless import history as histories
from zhiyin.stateless import trail as trails
from zhiyin.stateless.checkpoints import Checkpoints
from zhiyin.stateless.guest import Guest
from zhiyin.stateless.history import History, Past, latest
from zhiyin.text.language import detect

# In turns, and characters of the person's. The mode takes the latest again; those before are read for risk.
RELIVED = (80, 16_000)
SCREENED = (1000, 100_000)
# All that someone in crisis waits for.
HURRIED = (30, 10_000)
_AT_ONCE = 2


class Replays:
    def __init__(self, app: App) -> None:
        self._app = app
        self._checkpoints = Checkpoints()
        self._tasks = Tasks()
        self._places = asyncio.Semaphore(_AT_ONCE)
        # One at a time for each person, so that nobody's long histories fill every place.
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def send(self, host: Person, mode: str, history: History, *, watched: bool = False) -> LiveReply:
        """If `watched`, danger raises an alert about the host."""
        text = checked(history.message)
        live = LiveReply(lambda show: self._take(host, mode, history.past, text, show, watched))
        self._tasks.add(live.task)
        return live

    async def _take(
        self, host: Person, mode: str, past: Sequence[Past], text: str, show: Show, watched: bool
    ) -> Reply:
        chain = await asyncio.to_thread(histories.digests, host.key.digest(f"history:{mode}"), past)
        found = ((at, self._checkpoints.load(chain[at])) for at in range(len(past), 0, -1))
        known, checkpoint = next((each for each in found if each[1]), (0, None))
        # The id seeds the wording, so one history always leads to the same offline replies.
        conversation_id = histories.digest(mode, past[0].said if past else text)[:32]
        guest = Guest(self._app, host, mode, conversation_id, checkpoint, watched=watched)
        try:
            await guest.arrive()
            unread = past[known:]
            if unread and await self._hurried(guest, unread, text):
                return await guest.say(text, show)
            if unread:
                async with self._queues.setdefault(host.id, asyncio.Lock()), self._places:
                    await self._catch_up(guest, unread)
                self._checkpoints.save(chain[-1], await guest.checkpoint())
            reply = await guest.say(text, show)
            if reply.stored:
                reached = histories.digests(chain[-1], [Past(text, reply.reply)])[-1]
                self._checkpoints.save(reached, await guest.checkpoint())
            return reply
        finally:
            guest.leave()

    async def _hurried(self, guest: Guest, unread: Sequence[Past], text: str) -> bool:
        """If the crisis protocol is to answer, ready the guest for it without the mode's state."""
        trail = await asyncio.to_thread(trails.follow, guest.trail, latest(unread, *HURRIED))
        said = trail.hears(text)
        step = trail.next_step(said, (await self._app.screen.read(said, detect(said))).screening)
        if not (step and step.risk.urgent):
            return False
        guest.trail = trail
        await guest.skim(unread[-1])
        await guest.settle()
        return True

    async def _catch_up(self, guest: Guest, unread: Sequence[Past]) -> None:
        relived = latest(unread, *RELIVED)
        screened = latest(unread[: len(unread) - len(relived)], *SCREENED)
        guest.trail = await asyncio.to_thread(trails.follow, guest.trail, screened)
        for turn in relived:
            await guest.relive(turn)
        await guest.settle()
