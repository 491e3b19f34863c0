"""The anonymous counts, as the desk shows them."""

import csv
import io
from collections import Counter
from datetime import UTC, date, datetime, timedelta

from pydantic import BaseModel, Field
from sqlalchemy import Connection, func, select

from zhiyin.settings import Settings
from zhiyin.store.schema import counts

# Each figure is the sum of the counts whose names begin so.
_SUMS = {
    "turns": ("turns.",),
    "referrals": ("referrals.", "meditation.referred."),
    "alerts": ("alerts.raised",),
    "escalations": ("alerts.escalated",),
    "fallbacks": ("fallbacks.", "meditation.model_failed"),
    "model_calls": ("model.calls",),
    "tokens": ("model.prompt_tokens", "model.completion_tokens"),
}
_FORMULA = tuple("=+-@\t\r")


class Count(BaseModel):
    day: date = Field(description="In UTC")
    name: str
    times: int


class Figures(BaseModel):
    totals: dict[str, int]
    cost: float | None = Field(description="Tokens at the configured prices, if there are any")
    counts: list[Count]


def over(connection: Connection, settings: Settings, days: int) -> Figures:
    first = datetime.now(UTC).date() - timedelta(days - 1)
    each_day = counts.c.day, counts.c.name
    sums = select(*each_day, func.sum(counts.c.times)).where(counts.c.day >= first.isoformat())
    rows = connection.execute(sums.group_by(*each_day).order_by(*each_day))
    found = [Count(day=day, name=name, times=int(times)) for day, name, times in rows]
    by_name: Counter[str] = Counter()
    for each in found:
        by_name[each.name] += each.times
    totals = {
        figure: sum(times for name, times in by_name.items() if name.startswith(starts))
        for figure, starts in _SUMS.items()
    }
    prices = {"prompt": settings.llm_price_in, "completion": settings.llm_price_out}
    costs = [price * by_name[f"model.{kind}_tokens"] for kind, price in prices.items() if price]
    return Figures(totals=totals, cost=sum(costs) / 1e6 if costs else None, counts=found)


def as_csv(found: list[Count]) -> str:
    sheet = io.StringIO()
    rows = ((each.day, "'" * each.name.startswith(_FORMULA) + each.name, each.times) for each in found)
    csv.writer(sheet).writerows([("day", "name", "times"), *rows])
    return sheet.getvalue()
