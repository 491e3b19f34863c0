"""Where an operator's alerts hang on the risk state, so that no way of recording risk can leave them out.

An alarm is fitted to a database. A store in memory has none.
"""

from dataclasses import dataclass
from typing import Protocol

from sqlalchemy import Connection, Engine

from zhiyin.safety.risk import Risk
from zhiyin.safety.rules import Concern
from zhiyin.store.keys import Key
from zhiyin.text.language import Language

_OPTION = "zhiyin_alarm"


@dataclass(frozen=True)
class Reading:
    level: Risk
    concern: Concern = Concern.NONE
    # When danger was shown. None if the level has only been carried over, or has fallen.
    signal_at: float | None = None


class Alarm(Protocol):
    def observe(self, connection: Connection, person_id: str, key: Key, reading: Reading) -> None: ...

    def tell(self, connection: Connection, person_id: str, language: Language) -> str: ...


def fit(engine: Engine, alarm: Alarm) -> None:
    engine.update_execution_options(**{_OPTION: alarm})


def observe(connection: Connection, person_id: str, key: Key, reading: Reading) -> None:
    if alarm := _fitted(connection):
        alarm.observe(connection, person_id, key, reading)


def tell(connection: Connection, person_id: str, language: Language) -> str:
    """Word of an alert that they have not yet heard of, or "". The caller must show it."""
    alarm = _fitted(connection)
    return alarm.tell(connection, person_id, language) if alarm else ""


def _fitted(connection: Connection) -> Alarm | None:
    return connection.get_execution_options().get(_OPTION)
