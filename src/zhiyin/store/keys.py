"""Encryption: AES-GCM under a key per person, each wrapped by the master key."""

import base64
import binascii
import hmac
import os
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from zhiyin.errors import SettingError, StoreError
from zhiyin.settings import Settings, describe, write_private

MASTER_KEY_FILE = "master.key"
_FORMAT = b"\x01"
_NONCE_BYTES = 12
_KEY_BYTES = 32


class Key:
    """Seals values to a place, such as "messages.text:<id>", so that one moved elsewhere won't open."""

    def __init__(self, secret: bytes) -> None:
        self._cipher = AESGCM(secret)
        self._digest_key = hmac.digest(secret, b"digest", "sha256")

    def seal(self, text: str, place: str) -> bytes:
        return self.seal_bytes(text.encode(), place)

    def open(self, sealed: bytes, place: str) -> str:
        return self.open_bytes(sealed, place).decode()

    def seal_bytes(self, data: bytes, place: str) -> bytes:
        nonce = os.urandom(_NONCE_BYTES)
        return _FORMAT + nonce + self._cipher.encrypt(nonce, data, place.encode())

    def open_bytes(self, sealed: bytes, place: str) -> bytes:
        nonce, body = sealed[1 : 1 + _NONCE_BYTES], sealed[1 + _NONCE_BYTES :]
        try:
            return self._cipher.decrypt(nonce, body, place.encode())
        except (InvalidTag, ValueError):
            raise StoreError(f"Stored data ({place}) is damaged or belongs to another key.") from None

    def digest(self, text: str) -> str:
        return hmac.digest(self._digest_key, text.encode(), "sha256").hex()

    def wrap_new(self, person_id: str) -> bytes:
        return self.seal(os.urandom(_KEY_BYTES).hex(), f"person_keys:{person_id}")

    def unwrap(self, wrapped: bytes, person_id: str) -> "Key":
        return Key(bytes.fromhex(self.open(wrapped, f"person_keys:{person_id}")))


def master_key(settings: Settings, *, has_data: bool) -> Key:
    if settings.master_key:
        return _parse(settings.master_key, f"Bad setting {describe('master_key')}: it")
    path = settings.home / MASTER_KEY_FILE
    if not path.exists():
        if has_data:
            raise StoreError(
                f"{path} is missing, and the stored conversations cannot be read without it; "
                "restore it or set ZHIYIN_MASTER_KEY."
            )
        write_private(path, base64.b64encode(os.urandom(_KEY_BYTES)).decode() + "\n")
    return _parse(_read(path), str(path))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace").strip()


def _parse(text: str, source: str) -> Key:
    try:
        if len(text) == 2 * _KEY_BYTES:
            secret = bytes.fromhex(text)
        else:
            secret = base64.b64decode(text.rstrip("=") + "=", altchars=b"-_", validate=True)
    except (binascii.Error, ValueError):
        secret = b""
    if len(secret) != _KEY_BYTES:
        raise SettingError(f"{source} must hold 32 bytes in base64 or hex (openssl rand -base64 32).")
    return Key(secret)
