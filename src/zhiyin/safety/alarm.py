"""How any way in raises an operator's alert within its own transaction.

An alarm is fitted to a database. A store in memory has none.
"""

import time
from dataclasses import dataclass, field
from typing import Protocol

from sqlalchemy import Connection, Engine

from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.text.language import Language

_OPTION = "zhiyin_alarm"


@dataclass(frozen=True)
class Signal:
    """Danger that has just been shown, as against a level that is carried over."""

    level: Risk
    concern: Concern = Concern.NONE
    at: float = field(default_factory=time.time)


class Alarm(Protocol):
    def sound(self, connection: Connection, person_id: str, signal: Signal, language: Language) -> str: ...


def fit(engine: Engine, alarm: Alarm) -> None:
    engine.update_execution_options(**{_OPTION: alarm})


def sound(connection: Connection, person_id: str, signal: Signal, language: Language) -> str:
    """Returns word of the alert, which the caller must show, or "" if there is no news."""
    alarm: Alarm | None = connection.get_execution_options().get(_OPTION)
    return alarm.sound(connection, person_id, signal, language) if alarm else ""
