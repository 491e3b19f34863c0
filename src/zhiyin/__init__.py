"""Zhiyin (知音): a self-hosted AI companion for mental wellbeing.

The names here are the public library. Everything in the submodules may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from zhiyin.errors import InputError, SettingError, StoreError, ZhiyinError

if TYPE_CHECKING:
    from zhiyin.api import Zhiyin
    from zhiyin.conversation.reply import Reply

__all__ = ["InputError", "Reply", "SettingError", "StoreError", "Zhiyin", "ZhiyinError"]

# Imported on first use, so that `zhiyin --help` doesn't load the whole application.
_LAZY = {"Zhiyin": "zhiyin.api", "Reply": "zhiyin.conversation.reply"}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'zhiyin' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
