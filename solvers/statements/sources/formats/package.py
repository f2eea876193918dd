"""The ZIP archive of XML parts that DOCX and ODT are. Names lose their namespaces, so Strict OOXML reads the same."""

import io
import re
import zipfile
from functools import lru_cache
from itertools import islice
from xml.etree.ElementTree import Element, XMLParser

from solvers.core.markup import swells
from solvers.core.pacing import checkpoint
from solvers.statements.sources.formats import refusals

_PARAGRAPH = re.compile(rb"<(?:\w+:)?(?:p|tr|tc)[ />]")
_MAX_PARTS = 20_000
_MAX_READS = 5_000
_CHUNK = 500_000


class Package:
    def __init__(self, data: bytes) -> None:
        if data.count(b"PK\x01\x02") > _MAX_PARTS:
            raise refusals.too_large_unpacked()
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._archive.infolist()}
        self._bytes = self._tags = self._reads = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        if part.flag_bits & 1:
            raise refusals.locked()
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise refusals.damaged()
        self._bytes, self._reads = self._bytes + part.file_size, self._reads + 1
        if self._bytes > refusals.MAX_UNPACKED_BYTES or self._reads > _MAX_READS:
            raise refusals.too_large_unpacked()
        with self._archive.open(part) as file:
            return file.read(part.file_size)

    def xml(self, name: str) -> Element:
        """A part's tree, which is empty if there is no such part."""
        if name not in self:
            return Element("")
        data = self.read(name)
        self._tags += data.count(b"<")
        if self._tags > refusals.MAX_TAGS or any(islice(_PARAGRAPH.finditer(data), refusals.MAX_PARAGRAPHS, None)):
            raise refusals.too_long()
        if swells(data):
            raise refusals.damaged()
        parser = XMLParser()
        for start in range(0, len(data), _CHUNK):
            checkpoint()
            parser.feed(data[start : start + _CHUNK])
        root: Element = parser.close()
        for element in root.iter():
            element.tag = _local(element.tag)
        return root


@lru_cache(2000)
def _local(name: str) -> str:
    return name.rpartition("}")[2]


def attribute(element: Element | None, name: str, default: str = "") -> str:
    if element is not None:
        for key, text in element.items():
            if _local(key) == name:
                return text
    return default


def value(element: Element | None, path: str, default: str = "") -> str:
    """The `val` of a descendant, which is how Word writes a property."""
    return default if element is None else attribute(element.find(path), "val", default)
