"""A low day, and the one two-minute step that takes the place of everything else."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from pydantic import BaseModel

from zhiyin.mood import check_in
from zhiyin.mood.check_in import CheckIn
from zhiyin.safety.state import CrisisState
from zhiyin.text.language import Language
from zhiyin.today.wording import wording

_AFTER_DANGER = timedelta(days=3)
_AFTER_A_SIGN = timedelta(seconds=check_in.HOLDS_S)
_DAYTIME = range(7, 22)


class SmallStep(BaseModel):
    title: str
    text: str


def is_low(check_ins: Sequence[CheckIn], risk: CrisisState, now: datetime) -> bool:
    """A cheerful check-in does not cancel a recent danger."""
    holds = _AFTER_DANGER if risk.level.urgent or risk.check_in_due else _AFTER_A_SIGN
    shaken = risk.last_signal is not None and now - risk.last_signal < holds
    return shaken or check_in.feeling_low(check_ins, now.timestamp())


def step(now: datetime, language: Language) -> SmallStep:
    """The same all day, and all night. None sends them out of doors, to a window or to a sharp thing."""
    steps = wording(language)["steps"]["day" if now.hour in _DAYTIME else "night"]
    waking_day = (now - timedelta(hours=_DAYTIME.start)).date()
    return SmallStep(**steps[waking_day.toordinal() % len(steps)])
