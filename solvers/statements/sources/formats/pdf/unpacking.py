"""PDFium unpacks and draws a page of any size, and cannot be stopped. What a file would cost it is found here first."""

import io
import logging
import re
import zlib
from collections import Counter
from contextlib import suppress
from typing import Any

from solvers.core.errors import LimitError
from solvers.core.pacing import checkpoint
from solvers.statements.sources.formats import refusals

_MAX_PAGE_BYTES = 10_000_000
_MAX_BYTES = 100_000_000
_FORM_BYTES = 100  # what drawing even an empty form costs
_STREAM = re.compile(rb">>\s{0,9}stream\r?\n")
_NO_TEXT = re.compile(rb"/Subtype\s*/Image|/Length1|/EmbeddedFile")
_OTHER_PACKING = re.compile(rb"/Filter(?!\s*(?:/FlateDecode|\[\s*/FlateDecode\s*\]))")
_DRAWS_FORM = re.compile(rb"/([^\s/]{1,127}+)\s+Do\b")
_CHUNK = 4096


def check_unpacked_size(data: bytes, pages: int) -> None:
    """A glance at the streams clears most files. The others have each page's streams and forms added up."""
    if not _is_surely_small(data, pages):
        _add_up_pages(data)


def _is_surely_small(data: bytes, pages: int) -> bool:
    total = largest = largest_form = most_calls = 0
    plain = b"/Encrypt" not in data and not re.search(rb"/Contents\s*\[(?:\s*\d+ \d+ R){9}", data)
    for stream in _STREAM.finditer(data):
        checkpoint()
        header = data[max(stream.start() - 1000, 0) : stream.start()].rpartition(b" obj")[2]
        if _NO_TEXT.search(header):  # Pictures are never unpacked, unless a page's text passes for one.
            plain &= len(_unpacked(data, stream.end(), _CHUNK)) < 200 * _CHUNK
            continue
        content = _unpacked(data, stream.end(), len(data))
        total, largest = total + len(content), max(largest, len(content))
        if largest > _MAX_PAGE_BYTES or total > _MAX_BYTES:
            raise refusals.too_large_unpacked()
        calls = content.count(b"Do")
        most_calls = max(most_calls, calls)
        if b"/Form" in header:
            largest_form = max(largest_form, len(content) + _FORM_BYTES)
            plain &= bool(content) and not calls
        plain &= not _OTHER_PACKING.search(header)
    page = largest + most_calls * largest_form
    return plain and page < _MAX_PAGE_BYTES and page * pages < _MAX_BYTES


def _unpacked(data: bytes, start: int, reach: int) -> bytearray:
    """Nothing for a stream that is not packed, or is encrypted."""
    unpacker, content = zlib.decompressobj(), bytearray()
    with suppress(zlib.error):
        for at in range(start, min(start + reach, len(data)), _CHUNK):
            content += unpacker.decompress(data[at : at + _CHUNK])
            if unpacker.eof or len(content) > _MAX_PAGE_BYTES:
                break
    return content


def _add_up_pages(data: bytes) -> None:
    from pypdf import PdfReader
    from pypdf.errors import LimitReachedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    sizes: dict[int, int] = {}
    total = 0
    try:
        for page in PdfReader(io.BytesIO(data)).pages:
            contents = _entry(page, "/Contents")
            streams = contents if isinstance(contents, list) else [contents] if contents else []
            size = sum(_drawn_size(stream.get_object(), page, sizes) for stream in streams)
            total += size
            if size > _MAX_PAGE_BYTES or total > _MAX_BYTES:
                raise refusals.too_large_unpacked()
    except LimitError:
        raise
    except LimitReachedError:
        raise refusals.too_large_unpacked() from None
    except Exception:  # PDFium opens damaged and encrypted files that pypdf does not
        checkpoint()


def _drawn_size(stream: Any, owner: Any, sizes: dict[int, int]) -> int:
    """The bytes of a stream, and of each form as many times as it is drawn."""
    checkpoint()
    if id(stream) not in sizes:
        content = stream.get_data()
        sizes[id(stream)] = size = len(content) + _FORM_BYTES
        owner = stream if "/Resources" in stream else owner
        forms = _entry(_entry(owner, "/Resources"), "/XObject")
        for name, times in Counter(_DRAWS_FORM.findall(content[:_MAX_PAGE_BYTES])).items():
            form = _entry(forms, f"/{name.decode('latin-1')}")
            if _entry(form, "/Subtype") == "/Form":
                size += times * _drawn_size(form, owner, sizes)
        sizes[id(stream)] = size
    return sizes[id(stream)]


def _entry(dictionary: Any, key: str) -> Any:
    return dictionary[key] if key in dictionary else {}  # noqa: SIM401 - `get` leaves a reference unresolved
