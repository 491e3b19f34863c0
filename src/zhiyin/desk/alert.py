"""An alert's life, as pure steps. It holds none of the person's words."""

from typing import Literal, Self

from pydantic import BaseModel

from zhiyin.desk.duty import Duty
from zhiyin.errors import InputError
from zhiyin.safety.alarm import Signal
from zhiyin.safety.risk import Risk, highest
from zhiyin.safety.rules import Concern

State = Literal["open", "acknowledged", "closed"]
Happening = Literal["raised", "worsened", "renewed", "escalated", "acknowledged", "closed"]
Outcome = Literal["reached", "contact_reached", "emergency_services", "not_reached", "no_danger"]

MOST_ESCALATIONS = 3
# Danger that is shown after so long without any is a new episode.
EPISODE_GAP_S = 12 * 3600
# The rest of the conversation that an alert came from doesn't undo its closing.
SETTLING_S = 3600


class Event(BaseModel, frozen=True):
    kind: Happening
    at: float
    level: Risk
    by: str | None = None


class Alert(BaseModel, frozen=True):
    state: State = "open"
    level: Risk
    concerns: tuple[Concern, ...] = ()
    signal_at: float
    # Since it last called for attention.
    escalations: int = 0
    due_at: float | None = None
    outcome: Outcome | None = None
    events: tuple[Event, ...] = ()

    def after(self, kind: Happening, now: float, by: str | None = None, **changes: object) -> Self:
        changed = self.model_copy(update=changes)
        event = Event(kind=kind, at=now, level=changed.level, by=by)
        return changed.model_copy(update={"events": (*self.events, event)})

    @property
    def called_at(self) -> float:
        """When it last called for attention."""
        return max(each.at for each in self.events if each.kind in ("raised", "worsened", "renewed"))


def signalled(latest: Alert | None, signal: Signal, duty: Duty, now: float) -> Alert | None:
    """The person's latest alert, changed, or a new one if that is closed. None if nothing changes."""
    if not signal.level.urgent:
        return None
    concerns = () if signal.concern is Concern.NONE else (signal.concern,)
    if latest is None or (latest.state == "closed" and _outlives(latest, signal)):
        new = Alert(level=signal.level, concerns=concerns, signal_at=signal.at)
        return _calling(new, "raised", duty, now)
    if latest.state == "closed":
        return None
    merged = latest.model_copy(
        update={
            "level": highest(latest.level, signal.level),
            "concerns": tuple(dict.fromkeys((*latest.concerns, *concerns))),
            "signal_at": max(latest.signal_at, signal.at),
        }
    )
    if _worse(latest, signal):
        return _calling(merged, "worsened", duty, now)
    if signal.at - latest.signal_at >= EPISODE_GAP_S:
        return _calling(merged, "renewed", duty, now)
    return merged


def escalated(alert: Alert, duty: Duty, now: float) -> Alert:
    if alert.due_at is None or now < alert.due_at:
        return alert
    times = alert.escalations + 1
    return alert.after("escalated", now, escalations=times, due_at=_due(alert.level, times, duty, now))


def acknowledged(alert: Alert, by: str, seen: int, now: float) -> Alert:
    _check_current(alert, seen)
    if alert.state != "open":
        return alert
    return alert.after("acknowledged", now, by, state="acknowledged", due_at=None)


def closed(alert: Alert, by: str, outcome: Outcome, seen: int, now: float) -> Alert:
    _check_current(alert, seen)
    if alert.state == "closed":
        if alert.outcome != outcome:
            raise InputError("This alert has already been closed, with another outcome.", "changed")
        return alert
    return alert.after("closed", now, by, state="closed", outcome=outcome, due_at=None)


def _check_current(alert: Alert, seen: int) -> None:
    """`seen` is how many events the responder had before them. Nobody silences news they haven't read."""
    if any(each.kind in ("worsened", "renewed") for each in alert.events[seen:]):
        raise InputError("This alert has been raised again since you opened it; read it afresh.", "changed")


def _worse(alert: Alert, signal: Signal) -> bool:
    new_emergency = signal.level is Risk.IMMINENT and signal.concern not in (Concern.NONE, *alert.concerns)
    return signal.level.rank > alert.level.rank or new_emergency


def _outlives(ended: Alert, signal: Signal) -> bool:
    since = signal.at - ended.events[-1].at
    return _worse(ended, signal) or since >= SETTLING_S or (since > 0 and signal.level is Risk.IMMINENT)


def _calling(alert: Alert, kind: Happening, duty: Duty, now: float) -> Alert:
    return alert.after(kind, now, state="open", escalations=0, due_at=_due(alert.level, 0, duty, now))


def _due(level: Risk, escalations: int, duty: Duty, now: float) -> float | None:
    """Out of hours only an emergency's clock runs. What ran out then escalates again as a shift begins."""
    staffed = duty.staffed(now)
    if escalations >= MOST_ESCALATIONS:
        return None if staffed else duty.next_start(now)
    if staffed or level is Risk.IMMINENT:
        return now + duty.escalate_s
    start = duty.next_start(now)
    return (now if start is None else start) + duty.escalate_s
