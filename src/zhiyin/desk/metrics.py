"""Prometheus metrics. Nearly all are read from the store, so every server reports the same."""

import time
from collections.abc import Iterable

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from sqlalchemy import Connection, func, select

from zhiyin.desk import alert_storage, deliveries
from zhiyin.desk.duty import Duty
from zhiyin.desk.watch import Host, Watch
from zhiyin.errors import StoreError
from zhiyin.settings import Settings
from zhiyin.store import counts
from zhiyin.store.schema import open_turns
from zhiyin.workers import queue

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class _Readings:
    def __init__(self, families: list[Metric]) -> None:
        self._families = families

    def collect(self) -> Iterable[Metric]:
        return self._families


async def exposition(host: Host, watch: Watch) -> bytes:
    try:
        stored = await host.store.read(_stored, host.settings)
    except StoreError:
        stored = []
    own = [
        GaugeMetricFamily("zhiyin_database_up", "Whether this process can read the database.", bool(stored)),
        GaugeMetricFamily("zhiyin_alerts_held", "Alerts that this process has yet to store.", watch.held),
    ]
    if await (relay := host.store.relay).ready():
        own += [
            GaugeMetricFamily("zhiyin_jobs_waiting", "Jobs in the queue.", await queue.waiting(relay)),
            GaugeMetricFamily("zhiyin_worker_up", "Whether a worker is running.", await queue.staffed(relay)),
        ]
    registry = CollectorRegistry()
    registry.register(_Readings([*own, *stored]))
    ProcessCollector(registry=registry)
    return generate_latest(registry)


def _stored(connection: Connection, settings: Settings) -> list[Metric]:
    now, duty, tally = time.time(), Duty.of(settings), alert_storage.tally(connection)
    events = CounterMetricFamily("zhiyin_events", "The anonymous counts.", labels=["name"])
    for name, times in sorted(counts.totals(connection).items()):
        events.add_metric([name], times)
    alerts = GaugeMetricFamily("zhiyin_alerts", "Alerts that are not closed.", labels=["state"])
    for state in ("open", "acknowledged"):
        alerts.add_metric([state], tally.get(state, (0, now))[0])
    posts = GaugeMetricFamily("zhiyin_webhooks", "Undelivered webhooks.", labels=["target", "state"])
    for target in deliveries.addresses(settings):
        for state, number in vars(deliveries.backlog(connection, target)).items():
            posts.add_metric([target, state], number)
    wait, staffed = now - tally.get("open", (0, now))[1], bool(duty and duty.staffed(now))
    unanswered = connection.execute(select(func.count()).select_from(open_turns)).scalar_one()
    return [
        GaugeMetricFamily("zhiyin_open_turns", "Messages accepted and not yet answered.", unanswered),
        events,
        alerts,
        posts,
        GaugeMetricFamily("zhiyin_alert_wait_seconds", "The longest that an open alert has waited.", wait),
        GaugeMetricFamily("zhiyin_desk_staffed", "Whether it is within the staffed hours.", staffed),
    ]
