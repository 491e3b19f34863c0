"""Prompts and written content, which ship as data files beside the code that uses them."""

from importlib.resources import files
from typing import Any

import yaml

# Every scalar stays a string, so that `no`, `yes` and `000` mean what they say.
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_text(package: str, path: str) -> str:
    return files(package).joinpath(path).read_text(encoding="utf-8")


def read_yaml(package: str, path: str) -> Any:
    return yaml.load(read_text(package, path), Loader=_Loader)
