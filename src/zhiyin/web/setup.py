"""Choosing and testing the engine, and following its downloads."""

from contextlib import suppress
from dataclasses import asdict
from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from zhiyin import settings as configuration
from zhiyin.accounts import consent
from zhiyin.app import LINES_FILE, App
from zhiyin.errors import InputError, SettingError, StoreError
from zhiyin.llm.endpoint import configured, presets
from zhiyin.llm.engine import Source, examine
from zhiyin.llm.fitness import Fitness
from zhiyin.people import person as people
from zhiyin.safety.lines import region_names
from zhiyin.settings import Settings
from zhiyin.web.site import Here, Operator, Visitor, language_of, roles_of

router = APIRouter(prefix="/api/v1", tags=["server"])
_SETTING = {
    "source": "llm",
    "provider": "llm_provider",
    "url": "llm_url",
    "model": "llm_model",
    "key": "llm_key",
    "region": "region",
    "mirror": "mirror",
}


Text = Annotated[str, Field(max_length=4096)]


class Choice(BaseModel, str_strip_whitespace=True):
    source: Source
    provider: Text = ""
    url: Text = ""
    model: Text = ""
    key: Text = ""
    region: Text = ""
    mirror: Text = ""


class Download(BaseModel):
    name: str
    state: str
    done: int
    total: int | None
    error: str | None
    repo: str
    files: list[str]
    folder: str


class EngineStatus(BaseModel):
    engine: Literal["model", "guided"]
    source: Source
    model: str | None
    reason: str | None = Field(description="Why it is guided mode, such as `off`, `no_consent` or `minor`")
    detail: str
    downloads: list[Download] = Field(description="Empty for anyone but an operator")
    fallback: str | None


class Preset(BaseModel):
    id: str
    name: str
    url: str
    model: str
    local: bool
    needs_key: bool


class Region(BaseModel):
    code: str
    name: str


class Setup(BaseModel):
    choice: dict[str, str]
    has_key: bool
    locked: list[str] = Field(description="The fields that an environment variable decides")
    presets: list[Preset]
    regions: list[Region]


@router.get("/engine")
async def engine(site: Here, person: Visitor, request: Request) -> EngineStatus:
    """Which engine writes your replies, and why."""
    app = site.app
    status, refused = _engine(app), set(app.remote_hosts) - set(app.hosts_for(person))
    if "operator" not in roles_of(request):
        status.downloads, status.detail = [], ""
    if status.fallback in refused:
        status.fallback = None
    if app.model and not app.model_for(person):
        status.engine, status.model = "guided", None
        status.reason = "no_consent" if consent.may_agree(app.settings, person.profile.age) else "minor"
    return status


@router.post("/downloads/{name}/{action}")
async def download(site: Here, _: Operator, name: str, action: Literal["start", "cancel"]) -> EngineStatus:
    """Start or cancel a model's download."""
    if name not in site.app.downloads:
        raise InputError("There is no such download.", "not_found")
    if action == "start":
        site.app.fetch(name)
    else:
        await site.app.cancel(name)
    return _engine(site.app)


@router.get("/setup")
async def current(site: Here, _: Operator, request: Request) -> Setup:
    """The server's choice of engine, and what else can be chosen."""
    now, fixed = site.app.settings, configuration.from_environment()
    choice = {field: getattr(now, name) or "" for field, name in _SETTING.items() if field != "key"}
    choice["source"] = site.app.engine.source
    if now.mirror == Settings.model_fields["mirror"].default:
        choice["mirror"] = ""
    if endpoint := configured(now)[0]:
        choice |= {
            "url": endpoint.url,
            "provider": next(k for k, v in presets().items() if v is endpoint.preset),
        }
    names = region_names(language_of(request), now.home / LINES_FILE)
    return Setup(
        choice=choice,
        has_key=bool(now.llm_key),
        locked=[field for field, name in _SETTING.items() if name in fixed],
        presets=[
            Preset(id=name, needs_key=not preset.local, **preset.model_dump(include=set(Preset.model_fields)))
            for name, preset in presets().items()
        ],
        regions=[Region(code=code, name=name) for code, name in names.items()],
    )


@router.post("/setup/test")
async def test(site: Here, _: Operator, choice: Choice) -> Fitness:
    """Put an endpoint through the fitness check, without choosing it."""
    if not (endpoint := configured(_applied(site.app.settings, _changes(site.app.settings, choice)))[0]):
        raise SettingError("Only an endpoint can be tested here.")
    return await examine(site.app.fitness_check, endpoint)


@router.post("/setup")
async def choose(site: Here, person: Operator, choice: Choice) -> EngineStatus:
    """Choose the engine for everyone, and save it in this server's `config.toml`."""
    app = site.app
    changes = _changes(app.settings, choice)
    chosen = _applied(app.settings, changes)
    if app.engine_for(chosen).source != choice.source:
        cause = (
            "an environment variable decides it"
            if choice.url or choice.source != "endpoint"
            else "it has no address"
        )
        raise SettingError(f"That engine cannot be chosen: {cause}.")
    configuration.save(chosen.home, changes)
    await app.reconfigure(chosen)
    await skip(site, person)
    return _engine(app)


@router.post("/setup/skip", status_code=204)
async def skip(site: Here, person: Visitor) -> None:
    """Stop being shown the first-run page."""
    site.past_setup.add(person.id)
    # A store that can't be written must not keep anyone from the conversation.
    with suppress(StoreError):
        await site.app.store.write(people.note, person, seen_setup=True)


def _changes(now: Settings, choice: Choice) -> dict[str, str | None]:
    changes: dict[str, str | None] = {"region": choice.region or None, "mirror": choice.mirror or None}
    if choice.source == "off":
        changes["llm"] = "off"
    else:
        changes["llm"] = None if now.llm in ("off", "auto") else now.llm
        for field in ("provider", "url", "model", "key"):
            changes[_SETTING[field]] = getattr(choice, field) or None if choice.source == "endpoint" else None
    before = configured(now)[0]
    if before and choice.source == "endpoint" and choice.url.rstrip("/") == before.url:
        # Only the address that a stored key was given for ever gets it.
        changes["llm_key"] = choice.key or now.llm_key
    elif choice.source != "off":
        changes["llm_judge_model"] = None
    fixed = configuration.from_environment()
    if "llm_key" in fixed and before and (changes.get("llm_url") or before.url).rstrip("/") != before.url:
        raise SettingError("The key comes from ZHIYIN_LLM_KEY, so the address cannot be changed here.")
    return {name: value for name, value in changes.items() if name not in fixed}


def _applied(now: Settings, changes: dict[str, str | None]) -> Settings:
    return configuration.validate(
        {name: value for name, value in (now.model_dump() | changes).items() if value is not None}
    )


def _engine(app: App) -> EngineStatus:
    downloads = [
        {
            "name": name,
            **{fact: getattr(each, fact) for fact in ("state", "done", "total", "error")},
            "repo": each.model.repo,
            "files": each.model.files,
            "folder": str(each.folder),
        }
        for name, each in app.downloads.items()
    ]
    fallback = configured(app.settings)[1] if app.engine.source != "off" else None
    more = {"downloads": downloads, "fallback": fallback and fallback.host}
    return EngineStatus.model_validate(asdict(app.engine.status()) | more)
