"""Among several servers, taking a message for a private conversation to the one whose memory holds it.

Redis has a digest of the conversation's id, naming that server. Message and reply pass through it sealed
with the person's key, by publish and subscribe, which stores nothing.
"""

import asyncio
import base64
import contextlib
import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from zhiyin.conversation.incoming import Incoming
from zhiyin.conversation.live import LiveReply, Show
from zhiyin.conversation.private import PrivateConversations
from zhiyin.conversation.reply import Reply
from zhiyin.conversation.tasks import Tasks
from zhiyin.errors import InputError, ZhiyinError
from zhiyin.people.person import Person, Profile
from zhiyin.store.database import Store
from zhiyin.store.schema import new_id

_MESSAGE, _END = "private.message", "private.end"
# Far longer than the conversation lasts, so that a late message is not taken for the start of a stored one.
_MARKED_S = 86400
_HEARTBEAT_S, _SILENCE_S = 1.0, 5.0


class Routing:
    def __init__(
        self, store: Store, private: PrivateConversations, stored: Callable[[Incoming], LiveReply]
    ) -> None:
        """`stored` takes a message for a conversation that is not private."""
        self._relay, self._private, self._stored = store.relay, private, stored
        self._tasks = Tasks()
        self._in_order: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._listening = contextlib.ExitStack()
        for topic, listener in ((_MESSAGE, self._received), (_END, self._ended)):
            self._listening.enter_context(self._relay.listening(topic, listener))

    def send(self, incoming: Incoming, *, private: bool) -> LiveReply:
        private = private or self._private.knows(incoming.conversation_id)
        if not self._relay.configured:
            return self._private.send(incoming) if private else self._stored(incoming)
        live = LiveReply(lambda show: self._route(incoming, private, show))
        self._tasks.add(live.task)
        return live

    async def end(self, person: Person, conversation_id: str) -> bool:
        """False if it is no private conversation of theirs."""
        if self._private.end(person, conversation_id):
            return True
        holder = await self._holder(person, conversation_id)
        return bool(holder) and await self._relay.tell(holder, _END, f"{person.id} {conversation_id}")

    async def close(self, patience: float | None) -> None:
        self._listening.close()
        await self._tasks.close(patience)

    async def _route(self, incoming: Incoming, private: bool, show: Show) -> Reply:
        person, conversation_id = incoming.person, incoming.conversation_id
        holder = self._relay.process
        if not self._private.holder(conversation_id):
            async with self._in_order.setdefault(conversation_id, asyncio.Lock()):
                holder = await self._holder(person, conversation_id)
        if not (private or holder):
            return await self._stored(incoming).passed_to(show)
        if holder not in ("", self._relay.process) and (reply := await self._ask(holder, incoming, show)):
            return reply
        return await self._here(incoming, show)

    async def _here(self, incoming: Incoming, show: Show) -> Reply:
        reply = await self._private.send(incoming).passed_to(show)
        for conversation_id in {incoming.conversation_id, reply.conversation_id}:
            if self._private.holder(conversation_id):
                await self._mark(self._key(incoming.person, conversation_id))
        return reply

    async def _ask(self, holder: str, incoming: Incoming, show: Show) -> Reply | None:
        """None if that server or the conversation is gone, so that it starts afresh here."""
        person, topic, begun = incoming.person, new_id(), False
        answers: asyncio.Queue[str] = asyncio.Queue()
        said = {"mode": incoming.mode, "send_id": incoming.send_id, "text": incoming.text}
        body = _sealed(person, topic, said | {"profile": person.profile.model_dump(mode="json")})
        with self._relay.listening(topic, answers.put_nowait), contextlib.suppress(TimeoutError):
            letter = f"{self._relay.process} {topic} {incoming.conversation_id} {body}"
            listening = await self._relay.tell(holder, _MESSAGE, letter)
            while listening and (sealed := await asyncio.wait_for(answers.get(), _SILENCE_S)):
                answer = _opened(person, topic, sealed)
                if "reply" in answer:
                    return Reply.model_validate(answer["reply"])
                if "error" in answer:
                    raise InputError(*answer["error"])
                if "piece" in answer:
                    begun = True
                    show(answer["piece"])
        if begun:
            raise InputError("The server that held this private conversation has stopped.", "busy")
        return None

    def _received(self, letter: str) -> None:
        self._tasks.add(self._answer(*letter.split()))

    async def _answer(self, sender: str, topic: str, conversation_id: str, body: str) -> None:
        if not (person := self._private.holder(conversation_id)):
            await self._relay.tell(sender, topic, "")
            return

        async def tell(**answer: object) -> None:
            await self._relay.tell(sender, topic, _sealed(person, topic, answer))

        said = _opened(person, topic, body)
        situated = replace(person, profile=Profile.model_validate(said.pop("profile")))
        live, sent = LiveReply(lambda show: self._here(Incoming(situated, conversation_id, **said), show)), 0
        self._tasks.add(live.task)
        while True:
            try:
                piece = await asyncio.wait_for(live.piece(sent), _HEARTBEAT_S)
            except TimeoutError:
                await tell()
                continue
            if piece is None:
                break
            await tell(piece=piece)
            sent += 1
        try:
            await tell(reply=(await live.reply()).model_dump(mode="json"))
        except ZhiyinError as error:
            await tell(error=[str(error), error.code])

    def _ended(self, letter: str) -> None:
        person_id, conversation_id = letter.split()
        if (person := self._private.holder(conversation_id)) and person.id == person_id:
            self._private.end(person, conversation_id)

    async def _holder(self, person: Person, conversation_id: str) -> str:
        return await self._relay.call(lambda redis: redis.get(self._key(person, conversation_id))) or ""

    async def _mark(self, key: str) -> None:
        await self._relay.call(lambda redis: redis.set(key, self._relay.process, ex=_MARKED_S))

    def _key(self, person: Person, conversation_id: str) -> str:
        return self._relay.key("private", person.key.digest(f"private:{conversation_id!a}")[:32])


def _sealed(person: Person, topic: str, content: dict[str, Any]) -> str:
    return base64.b64encode(person.key.seal(json.dumps(content), f"routing:{topic}")).decode()


def _opened(person: Person, topic: str, sealed: str) -> dict[str, Any]:
    content: dict[str, Any] = json.loads(person.key.open(base64.b64decode(sealed), f"routing:{topic}"))
    return content
