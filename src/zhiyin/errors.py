"""Errors whose message is one line that names the cause, and holds none of a person's text."""


class ZhiyinError(Exception):
    code = "error"


class InputError(ZhiyinError, ValueError):
    """A message or argument that cannot be accepted."""

    def __init__(self, message: str, code: str = "bad_request") -> None:
        super().__init__(message)
        self.code = code


class SettingError(ZhiyinError):
    code = "setting"


class VoiceError(ZhiyinError):
    code = "voice"


class StoreError(ZhiyinError):
    code = "store"


class OutageError(StoreError):
    """The database server is away or overloaded, so the same work may succeed later."""
