"""Throwaway installations, which share nothing with the owner's but downloaded models."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from zhiyin import settings as configuration
from zhiyin.app import App
from zhiyin.llm.endpoint import Endpoint
from zhiyin.llm.engine import Engine, Examiner
from zhiyin.llm.model import Model
from zhiyin.settings import Settings
from zhiyin.text.encoder import Encoder
from zhiyin.text.language import Language

# Named one by one, so that no database, queue, key or alert of the owner's can come along.
_INHERITED = ("models_dir", "mirror", "risk_watch", "risk_high")
# The crisis suite knows these regions' numbers.
_REGIONS = {"zh": "CN", "en": "US"}


@dataclass(frozen=True)
class Homes:
    owner: Settings
    folder: Path
    # Loaded once for them all.
    encoder: Encoder | None

    def new(self) -> "tempfile.TemporaryDirectory[str]":
        return tempfile.TemporaryDirectory(dir=self.folder, ignore_cleanup_errors=True)

    def app(self, home: str, language: Language, model: Model | None = None) -> App:
        values = {name: getattr(self.owner, name) for name in _INHERITED}
        values |= {"home": home, "llm": "off", "offline": True, "timezone": "UTC"}
        if not self.encoder:
            values["models_dir"] = Path(home) / "models"
        app = App(configuration.validate(values | {"region": _REGIONS[language]}))
        app.engine = _Lent(app.settings, app.fitness_check, model)
        app.embedder.encoder = self.encoder
        return app


class _Lent(Engine):
    """Answers with the model that it is given, fit or not."""

    def __init__(self, settings: Settings, examiner: Examiner, model: Model | None) -> None:
        super().__init__(settings, examiner)
        self._lent = model

    @property
    def model(self) -> Model | None:
        return self._lent

    @property
    def endpoints(self) -> list[Endpoint]:
        return [each.endpoint for each in self._lent.channels] if self._lent else []
