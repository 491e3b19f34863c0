"""Encryption: AES-GCM under a key per person, each wrapped by the master key."""

import base64
import binascii
import hmac
import os
from collections.abc import Iterator
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from sqlalchemy import Connection, select

from zhiyin.errors import SettingError, StoreError
from zhiyin.settings import Settings, describe, write_private
from zhiyin.store.schema import person_keys

MASTER_KEY_FILE = "master.key"
# The next master key, from before a rotation's transaction until after it.
NEXT_KEY_FILE = "master.key.next"
_FORMAT = b"\x01"
_NONCE_BYTES = 12
_KEY_BYTES = 32


class Key:
    """Seals values to a place, such as "messages.text:<id>", so that one moved elsewhere won't open."""

    def __init__(self, secret: bytes) -> None:
        self._cipher = AESGCM(secret)
        self._digest_key = hmac.digest(secret, b"digest", "sha256")
        # Of a master key: the people whose keys it has opened, and of whom this process may hold something.
        self.opened: set[str] = set()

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
        key = Key(bytes.fromhex(self.open(wrapped, f"person_keys:{person_id}")))
        self.opened.add(person_id)
        return key

    def wraps(self, wrapped: bytes, person_id: str) -> bool:
        try:
            self.open(wrapped, f"person_keys:{person_id}")
        except StoreError:
            return False
        return True

    def rewrap(self, wrapped: bytes, person_id: str, under: "Key") -> bytes:
        place = f"person_keys:{person_id}"
        return under.seal(self.open(wrapped, place), place)


def unlock(connection: Connection, settings: Settings) -> Key:
    """The master key that the database is under, which during a rotation is one of two."""
    has_data = connection.execute(select(person_keys.c.person_id).limit(1)).first() is not None
    for candidate in candidates(settings, has_data=has_data):
        if fits(connection, candidate):
            return candidate
    raise StoreError(f"The master key is not the one that {settings.home} was written with.")


def fits(connection: Connection, master: Key) -> bool:
    # A few, so that one damaged row does not lock everybody out.
    some = connection.execute(select(person_keys).order_by(person_keys.c.person_id).limit(3)).all()
    return not some or any(master.wraps(row.wrapped, row.person_id) for row in some)


def check(connection: Connection, master: Key) -> None:
    """Before wrapping a new key: another process may have rotated the master key a moment ago."""
    if not fits(connection, master):
        raise StoreError("The master key has just been changed; try again, or restart with the new one.")


def candidates(settings: Settings, *, has_data: bool) -> Iterator[Key]:
    yield master_key(settings, has_data=has_data)
    if settings.previous_master_key:
        yield _parse(settings.previous_master_key, f"Bad setting {describe('previous_master_key')}: it")
    if not settings.master_key and (settings.home / NEXT_KEY_FILE).exists():
        yield from_file(settings.home / NEXT_KEY_FILE)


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
        generate(path)
    return from_file(path)


def generate(path: Path) -> None:
    write_private(path, base64.b64encode(os.urandom(_KEY_BYTES)).decode() + "\n")


def from_file(path: Path) -> Key:
    try:
        return _parse(path.read_text(encoding="utf-8-sig", errors="replace").strip(), str(path))
    except OSError as error:
        raise StoreError(f"Cannot read {path}: {error.strerror}.") from None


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
