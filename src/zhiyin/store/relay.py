"""Redis, where there is one. It only makes things prompter: what must not be lost is in the database.

It holds ids and digests, never text, and every key expires.
"""

import asyncio
import contextlib
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from zhiyin.store.schema import new_id

if TYPE_CHECKING:
    from redis.asyncio import Redis

Listener = Callable[[str], object]

PATIENCE_S = 0.5
# After a failure nobody waits for Redis again for this long.
REST_S = 2.0
_HEARTBEAT_S = 10


class Relay:
    """Messages reach listeners in this process with or without Redis."""

    def __init__(self, url: str | None = None, namespace: str = "") -> None:
        self._url = url
        self._prefix = f"zhiyin:{namespace}:"
        self.process = new_id()
        self.location = urlsplit(url or "").netloc.rpartition("@")[2] or urlsplit(url or "").path
        # Why the last call failed, if it did.
        self.trouble = ""
        self._client: Redis | None = None
        self._resting_until = 0.0
        self._listeners: defaultdict[str, list[Listener]] = defaultdict(list)
        self._subscription: asyncio.Task[None] | None = None
        self._sending: set[asyncio.Task[Any]] = set()

    @property
    def configured(self) -> bool:
        return self._url is not None

    def key(self, *parts: str) -> str:
        return self._prefix + ":".join(parts)

    def start(self) -> None:
        if self._url and not self._client:
            from redis.asyncio import Redis
            from redis.asyncio.retry import Retry
            from redis.backoff import NoBackoff

            # One more try replaces a pooled connection from before a restart.
            self._client = Redis.from_url(
                self._url,
                decode_responses=True,
                retry=Retry(NoBackoff(), 1),
                socket_connect_timeout=3,
                max_connections=1000,
            )
            self._subscription = asyncio.create_task(self._subscribe(self._client))

    async def call(self, command: "Callable[[Redis], Awaitable[Any]]", patience: float = 0) -> Any:
        """Its result, or None without Redis or when it fails. It never raises."""
        if not self._client or time.monotonic() < self._resting_until:
            return None
        from redis import RedisError

        try:
            async with asyncio.timeout(max(patience, PATIENCE_S)):
                result = await command(self._client)
        except (RedisError, OSError) as error:
            self.trouble = str(error).rstrip(".") or "it does not answer"
            self._resting_until = time.monotonic() + REST_S
            return None
        self.trouble = ""
        return result

    async def ready(self) -> bool | None:
        """None if there is no Redis to be ready."""
        return bool(await self.call(lambda redis: redis.ping(), 3)) if self._url else None

    async def first(self, name: str, seconds: float) -> bool:
        """A lock that is left to expire, so that one process does a chore. Without Redis each does it."""

        async def taken(redis: "Redis") -> bool:
            return not await redis.set(self.key("lock", name), self.process, nx=True, px=int(seconds * 1000))

        return not await self.call(taken)

    def announce(self, topic: str, message: str = "") -> None:
        """To the listeners in every process. Some may miss it, so they must also look for themselves."""
        self._deliver(topic, message)
        if self._client:
            line = f"{self.process} {topic} {message}"
            task = asyncio.create_task(self.call(lambda redis: redis.publish(self.key("all"), line)))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    async def tell(self, process: str, topic: str, message: str) -> bool:
        """To one other process. False if it is not there."""
        line = f"{self.process} {topic} {message}"
        return bool(await self.call(lambda redis: redis.publish(self.key("to", process), line), 3))

    @contextlib.contextmanager
    def listening(self, topic: str, listener: Listener) -> Iterator[None]:
        self._listeners[topic].append(listener)
        try:
            yield
        finally:
            self._listeners[topic].remove(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    @contextlib.contextmanager
    def watching(self, topic: str) -> Iterator[Callable[[float], Awaitable[None]]]:
        """Gives a sleep that ends early on news of the topic, even news from just before it began."""
        news = asyncio.Event()

        async def sleep(seconds: float) -> None:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await news.wait()
            news.clear()

        with self.listening(topic, lambda _: news.set()):
            yield sleep

    async def close(self) -> None:
        if self._client and self._subscription:
            client, self._client = self._client, None
            self._subscription.cancel()
            await asyncio.wait([self._subscription, *self._sending])
            await client.aclose()

    def _deliver(self, topic: str, message: str) -> None:
        for listener in list(self._listeners.get(topic, ())):
            listener(message)

    async def _subscribe(self, client: "Redis") -> None:
        from redis import RedisError

        while self._client:
            with contextlib.suppress(RedisError, OSError):
                async with client.pubsub(ignore_subscribe_messages=True) as channels:
                    await channels.subscribe(self.key("all"), self.key("to", self.process))
                    while self._client:
                        if heard := await channels.get_message(timeout=_HEARTBEAT_S):
                            self._receive(heard)
                        else:
                            await channels.ping()
            await asyncio.sleep(REST_S / 4)

    def _receive(self, heard: dict[str, Any]) -> None:
        if heard["type"] == "message":
            sender, _, line = heard["data"].partition(" ")
            topic, _, message = line.partition(" ")
            if sender != self.process:
                asyncio.get_running_loop().call_soon(self._deliver, topic, message)
