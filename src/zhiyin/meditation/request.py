"""Checking what someone asks for."""

from zhiyin.errors import InputError
from zhiyin.meditation.contracts import LONGEST_MINUTES, SHORTEST_MINUTES, Preference, Request
from zhiyin.text.language import Language

_NAME_LIMIT = 40
# What a wearable can report of a living person.
HEART_RATE, HRV = (30, 220), (1, 300)


def validated(
    text: str,
    language: Language,
    minutes: object,
    name: object,
    preference: object,
    heart_rate: object,
    hrv: object,
) -> Request:
    length = _within(minutes, (SHORTEST_MINUTES, LONGEST_MINUTES), "The length", "minutes")
    if not (isinstance(name, str) and len(name := name.strip()) <= _NAME_LIMIT and name.isprintable()):
        raise InputError(f"A name must be at most {_NAME_LIMIT} printable characters.")
    if preference not in list(Preference):
        raise InputError(f"The preference must be one of {', '.join(Preference)}.")
    return Request(
        text=text,
        language=language,
        minutes=length,
        name=name,
        preference=Preference(str(preference)),
        heart_rate=_reading(heart_rate, HEART_RATE, "A heart rate", "beats a minute"),
        hrv=_reading(hrv, HRV, "Heart rate variability (RMSSD)", "milliseconds"),
    )


def _reading(value: object, bounds: tuple[int, int], what: str, unit: str) -> int | None:
    return None if value is None else round(_within(value, bounds, what, unit))


def _within(value: object, bounds: tuple[int, int], what: str, unit: str) -> float:
    low, high = bounds
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        raise InputError(f"{what} must be a number from {low} to {high} {unit}.", "out_of_range")
    return float(value)
