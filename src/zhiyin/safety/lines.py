"""Crisis lines and emergency numbers by region: the only source of a number in any reply."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from zhiyin.errors import SettingError
from zhiyin.safety.patterns import content
from zhiyin.text.language import Language

How = Literal["call", "text", "whatsapp"]
Reach = Literal["walk_in", "web", "email"]
Audience = Literal["general", "youth", "abuse"]

# The region of someone who says that none of the known ones is theirs (ISO 3166 leaves it for that).
ELSEWHERE = "ZZ"

_ADDRESSES = {"walk_in": r"\S.*", "web": r"https?://\S+", "email": r"[^@\s]+@[^@\s]+"}


class Line(BaseModel):
    name: str
    number: str
    how: How
    hours: str
    concern: Audience = "general"
    local: bool = False


class Service(BaseModel):
    """Local help that is reached without a phone number."""

    name: str
    how: Reach
    address: str
    hours: str
    concern: Audience = "general"


class Helplines(BaseModel):
    region: str | None
    region_name: str
    inferred: bool
    emergency: str
    emergency_numbers: list[str]
    lines: list[Line]
    directory: str
    ambulance: str = ""
    police: str = ""
    services: list[Service] = []


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Bilingual(_Strict):
    zh: str
    en: str

    def read(self, language: Language) -> str:
        return self.zh if language == "zh" else self.en


_Text = Annotated[_Bilingual, BeforeValidator(lambda v: {"zh": v, "en": v} if isinstance(v, str) else v)]
_Number = Annotated[str, Field(pattern=r"^[+*#]?[0-9][0-9 -]*$")]


class _Entry(_Strict):
    name: _Text
    number: _Number
    how: How = "call"
    hours: _Text = _Bilingual(zh="", en="")
    concern: Audience = "general"


class _Local(_Strict):
    name: _Text
    how: Literal[How, Reach] = "call"
    number: _Number | None = None
    address: _Text | None = None
    hours: _Text = _Bilingual(zh="", en="")
    concern: Audience = "general"

    @model_validator(mode="after")
    def _can_be_reached(self) -> Self:
        if self.how not in _ADDRESSES:
            if self.address or not self.number:
                raise ValueError(f"how: {self.how} takes a number and no address")
        elif self.number or not self.address:
            raise ValueError(f"how: {self.how} takes an address and no number")
        elif not all(re.fullmatch(_ADDRESSES[self.how], each) for each in (self.address.zh, self.address.en)):
            raise ValueError(f"that is not an address for how: {self.how}")
        return self

    def read(self, language: Language) -> Line | Service:
        shared = {"name": self.name.read(language), "hours": self.hours.read(language)}
        shared |= {"how": self.how, "concern": self.concern}
        if self.address:
            return Service.model_validate(shared | {"address": self.address.read(language)})
        return Line.model_validate(shared | {"number": self.number, "local": True})


class _Region(_Strict):
    name: _Text
    emergency: list[_Number] = []
    ambulance: _Number | None = None
    police: _Number | None = None
    timezones: list[str] = []
    lines: list[_Entry] = Field(min_length=1)
    add: list[_Local] = []


_REGIONS = TypeAdapter(dict[str, _Region])


@cache
def _built_in() -> dict[str, _Region]:
    return _REGIONS.validate_python(content("lines")["regions"])


def _parse(table: Path) -> Any:
    try:
        # The base loader keeps 000 and the region NO as they are written.
        return yaml.load(table.read_text(encoding="utf-8-sig"), Loader=yaml.BaseLoader)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise SettingError(f"Cannot read the crisis line table {table}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise SettingError(f"The crisis line table {table} is not UTF-8 text.") from error
    except yaml.YAMLError as error:
        cause = " ".join(str(error).split())
        raise SettingError(f"The crisis line table {table} is not valid YAML: {cause}") from error


def _extended(written: Any) -> Any:
    """A built-in region that has only `add` keeps everything else."""
    if not isinstance(written, dict):
        return written
    built_in, aliases = content("lines")["regions"], content("lines")["aliases"]
    whole = {}
    for name, region in written.items():
        code = aliases.get(name.upper(), name.upper())
        if code in built_in and isinstance(region, dict) and set(region) == {"add"}:
            whole[code] = built_in[code] | region
        else:
            whole[name] = region
    return whole


def _load(table: Path | None) -> dict[str, _Region]:
    try:
        own = _REGIONS.validate_python(_extended(_parse(table) if table else None) or {})
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the top level"
        raise SettingError(f"The crisis line table {table} is wrong at {where}: {first['msg']}.") from error
    known = dict(_built_in())
    for name, region in own.items():
        code = name.upper()
        if code in known and not region.timezones:
            region.timezones = known[code].timezones
        known[code] = region
    return known


def regions(table: Path | None = None) -> list[str]:
    return sorted(_load(table))


def region_names(language: Language, table: Path | None = None) -> dict[str, str]:
    """For a list to choose from, so without the article that a sentence needs."""
    known = sorted(_load(table).items())
    return {code: region.name.read(language).removeprefix("the ") for code, region in known}


def _infer(known: dict[str, _Region], language: Language, timezone: str | None) -> str | None:
    # Last first, so that a region the operator adds can claim a built-in one's zone.
    for code, region in reversed(known.items()):
        for zone in region.timezones:
            if timezone and (timezone == zone or (zone.endswith("/") and timezone.startswith(zone))):
                return code
    return "CN" if language == "zh" else None


def helplines(
    language: Language, *, region: str | None, timezone: str | None, table: Path | None = None
) -> Helplines:
    known = _load(table)
    code = (region or "").strip().upper() or None
    inferred = code is None
    if code is None:
        code = _infer(known, language, timezone)
    elif code == ELSEWHERE:
        code = None
    elif code not in known:
        code = content("lines")["aliases"].get(code)
        if code is None:
            raise SettingError(f"Unknown region {region!r}. Known regions: {', '.join(sorted(known))}.")
    found = known[code] if code else _Region.model_validate(content("lines")["unknown"])
    emergency = " / ".join(found.emergency)
    added = [entry.read(language) for entry in found.add]
    return Helplines(
        region=code,
        region_name=found.name.read(language),
        inferred=inferred,
        emergency=emergency,
        emergency_numbers=list(found.emergency),
        ambulance=found.ambulance or emergency,
        police=found.police or emergency,
        directory=content("lines")["directory"],
        lines=[
            Line(
                name=entry.name.read(language),
                number=entry.number,
                how=entry.how,
                hours=entry.hours.read(language),
                concern=entry.concern,
            )
            for entry in found.lines
        ]
        + [entry for entry in added if isinstance(entry, Line)],
        services=[entry for entry in added if isinstance(entry, Service)],
    )
