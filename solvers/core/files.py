"""Bytes to text, for every file that users bring."""

from collections.abc import Collection

from solvers.core.errors import InputError
from solvers.locale import _

# What Russian Windows and Linux machines save. A short file misleads a detector that may choose from all.
ENCODINGS = frozenset({"utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "koi8-r", "cp866"})


def decode(data: bytes, encodings: Collection[str] = ENCODINGS) -> str:
    """The text of a file, with no byte order mark and with plain line ends."""
    from chardet import detect

    encoding = detect(data, include_encodings=encodings, no_match_encoding="utf-8", max_bytes=len(data) + 1)["encoding"]
    if encoding is None or "\0" in (text := data.decode(encoding, "replace")):
        raise InputError(_("this is not a text file"))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
