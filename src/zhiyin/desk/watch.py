"""Raising alerts, and delivering and escalating them for as long as a process runs."""

import asyncio
import contextlib
import logging
import time
from typing import Any, Protocol

from sqlalchemy import Connection

from zhiyin.desk import alert, alert_storage, deliveries, disclosure, webhook
from zhiyin.desk.deliveries import Delivery
from zhiyin.desk.disclosure import Outlook
from zhiyin.desk.duty import Duty
from zhiyin.errors import InputError, StoreError
from zhiyin.people import person as people
from zhiyin.people import roles
from zhiyin.safety import alarm
from zhiyin.safety.alarm import Signal
from zhiyin.settings import Settings
from zhiyin.store import schema
from zhiyin.store.database import Store
from zhiyin.text.language import Language

POLL_S = 1.0
# How long a notice waits for the store. The reply itself has been shown by then.
PATIENCE_S = 0.5
_LAST_ROUND_S = 5.0
# PostgreSQL's codes for a transaction that the store runs again from its start.
_CONFLICTS = ("40001", "40P01")
_log = logging.getLogger("zhiyin")


class Host(Protocol):
    @property
    def settings(self) -> Settings: ...

    @property
    def store(self) -> Store: ...


class Watch:
    def __init__(self, host: Host) -> None:
        self._host = host
        # For each person, the gravest signal that the store hasn't taken.
        self._held: dict[str, Signal] = {}
        self._posting: set[asyncio.Task[None]] = set()
        alarm.fit(host.store.engine, self)

    @property
    def held(self) -> int:
        return len(self._held)

    def sound(self, connection: Connection, person_id: str, signal: Signal, language: Language) -> str:
        """Within the caller's transaction, which no fault here may spoil."""
        if not (duty := Duty.of(self._host.settings)):
            return ""
        try:
            with connection.begin_nested():
                news = self._raise(connection, person_id, signal, duty)
                return disclosure.when_raised(duty, self.outlook(connection, duty), language) if news else ""
        except Exception as error:
            if getattr(getattr(error, "orig", None), "sqlstate", None) in _CONFLICTS:
                raise
            _log.error("An alert could not be stored (%s), and will be tried again.", type(error).__name__)
            return self.hold(person_id, signal, language)

    async def sound_apart(self, person_id: str, signal: Signal, language: Language) -> str:
        """In a transaction of its own, for a turn that the home's store has no part in."""
        try:
            async with asyncio.timeout(PATIENCE_S):
                return await self._host.store.write(self.sound, person_id, signal, language)
        except (StoreError, TimeoutError):
            return self.hold(person_id, signal, language)

    def hold(self, person_id: str, signal: Signal, language: Language) -> str:
        """Keep it until the store answers. Returns what to tell the person."""
        if not (duty := Duty.of(self._host.settings)):
            return ""
        earlier = self._held.get(person_id)
        if earlier is None or signal.level.rank >= earlier.level.rank:
            self._held[person_id] = signal
        if earlier and signal.level.rank <= earlier.level.rank:
            return ""
        return disclosure.when_raised(duty, "held", language)

    def outlook(self, connection: Connection, duty: Duty) -> Outlook:
        """The most that can truthfully be said of a new alert's chances."""
        if self._host.settings.alert_webhook:
            stuck = deliveries.backlog(connection, "main")
            if stuck.failing or stuck.given_up:
                return "unheard"
        if not responders(connection):
            return "unheard"
        return "on_duty" if duty.staffed(time.time()) else "off_duty"

    async def run(self) -> None:
        while True:
            try:
                await self.round()
            except StoreError:
                pass
            except Exception as error:
                _log.error("The alerts' round failed (%s), and will be tried again.", type(error).__name__)
            await asyncio.sleep(POLL_S)

    async def round(self) -> None:
        """Store what is held, escalate what is late, and start posting what is due."""
        if not (duty := Duty.of(self._host.settings)):
            return
        store = self._host.store
        for person_id, signal in list(self._held.items()):
            # One person's damaged row must not stop the others'.
            with contextlib.suppress(StoreError):
                await store.write(self._raise, person_id, signal, duty)
                if self._held.get(person_id) is signal:
                    del self._held[person_id]
        for alert_id in await store.read(alert_storage.due, time.time()):
            with contextlib.suppress(StoreError, InputError):
                await store.write(self._escalate, alert_id, duty)
        if await store.read(deliveries.any_due, time.time()):
            for delivery in await store.write(deliveries.claim, time.time()):
                self._posting.add(task := asyncio.create_task(self._deliver(delivery)))
                task.add_done_callback(self._posting.discard)

    async def flush(self) -> None:
        """A round, and the end of its posts."""
        with contextlib.suppress(StoreError):
            await self.round()
        await asyncio.gather(*self._posting)

    async def close(self) -> None:
        """A command may be the only process there is, so it posts its own alerts before it exits."""
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_LAST_ROUND_S):
                await self.flush()
        if self._held:
            _log.error("%d alerts were lost, since the database could not take them.", len(self._held))

    def _raise(self, connection: Connection, person_id: str, signal: Signal, duty: Duty) -> bool:
        """Whether it calls for attention afresh."""
        person = people.first(connection, self._host.store.master, schema.people.c.id == person_id)
        if person is None:
            return False
        latest = next(iter(alert_storage.of_person(connection, person, 1)), None)
        after = alert.signalled(latest.alert if latest else None, signal, duty, time.time())
        if after is None:
            return False
        before = latest if latest and latest.alert.state != "closed" else None
        alert_storage.save(connection, self._host.settings, person, before, after)
        return before is None or after.events != before.alert.events

    def _escalate(self, connection: Connection, alert_id: str, duty: Duty) -> None:
        found = alert_storage.load(connection, self._host.store.master, alert_id)
        after = alert.escalated(found.alert, duty, time.time())
        alert_storage.save(connection, self._host.settings, found.person, found, after)

    async def _deliver(self, delivery: Delivery) -> None:
        store, settings = self._host.store, self._host.settings
        address, secret = deliveries.addresses(settings).get(delivery.target), settings.alert_webhook_secret
        # If the store fails the claim lapses, and if the person has been erased there is nothing to send.
        with contextlib.suppress(StoreError, InputError):
            if not (address and secret):
                await store.write(deliveries.drop, delivery)
            elif fault := await webhook.post(
                address, secret, delivery.id, await store.read(self._payload, delivery)
            ):
                _log.warning("The %s alert webhook failed (%s).", delivery.target, fault)
                await store.write(deliveries.failed, delivery, time.time())
            else:
                await store.write(deliveries.delivered, delivery)

    def _payload(self, connection: Connection, delivery: Delivery) -> dict[str, Any]:
        events = alert_storage.load(connection, self._host.store.master, delivery.alert_id).alert.events
        return webhook.about(self._host.settings, delivery.alert_id, delivery.event, events[delivery.event])


def responders(connection: Connection) -> bool:
    """Whether anyone is able to open an alert."""
    return roles.filled(connection, "responder")
