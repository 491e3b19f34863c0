"""The zip files that EPUB and DOCX are, and the XML in them, read without trusting either."""

import contextlib
import copy
import unicodedata
import zipfile
import zlib
from typing import Any

from lxml import etree

from zhiyin.library.reading.refusal import EXPANDED_LIMIT, Unreadable

_CHUNK = 1 << 20
_PASSWORD_FLAG, _UTF8_FLAG = 0x1, 0x800


class Archive:
    def __init__(self, file: zipfile.ZipFile) -> None:
        self._file = file
        members = file.infolist()
        if any(member.flag_bits & _PASSWORD_FLAG for member in members):
            raise Unreadable("encrypted")
        if sum(member.file_size for member in members) > EXPANDED_LIMIT:
            raise Unreadable("expands")
        # Neither format allows another method, and Python unpacks the others with no bound.
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise Unreadable("unsupported")
        self._measure(members)
        self._members = {_key(_name(member)): member for member in members}

    def _measure(self, members: list[zipfile.ZipInfo]) -> None:
        """By unpacking, since the sizes that an archive states may be false."""
        total = 0
        for member in map(copy.copy, members):
            member.file_size = 2 * EXPANDED_LIMIT
            # A damaged picture is no reason to refuse a book. Damaged text fails when it is read.
            with contextlib.suppress(zipfile.BadZipFile, zlib.error), self._file.open(member) as stream:
                while chunk := stream.read(_CHUNK):
                    if (total := total + len(chunk)) > EXPANDED_LIMIT:
                        raise Unreadable("expands")

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._members

    def ending(self, suffix: str) -> list[str]:
        return sorted((name for name in self._members if name.endswith(_key(suffix))), key=len)

    def read(self, name: str) -> bytes:
        if name not in self:
            raise Unreadable("corrupt")
        return self._file.read(self._members[_key(name)])

    def xml(self, name: str) -> Any:
        parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True, recover=True)
        if (root := etree.fromstring(self.read(name).lstrip(), parser)) is None:
            raise Unreadable("corrupt")
        etree.strip_elements(root, etree.Entity, with_tail=False)
        return root


def _name(member: zipfile.ZipInfo) -> str:
    """Many programs write names in UTF-8 without saying so."""
    if not member.flag_bits & _UTF8_FLAG:
        with contextlib.suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name.replace("\\", "/")).casefold()
