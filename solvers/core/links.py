"""A text packed for a link: the format's version, a dot, and the text compressed. The checksum shows damage."""

import base64
import zlib

from solvers.core.errors import InputError
from solvers.locale import _

VERSION = "1"
MAX_BYTES = 400_000


def pack(text: str) -> str:
    data = zlib.compress(text.encode("utf-8", "replace"), 9)
    return f"{VERSION}.{base64.urlsafe_b64encode(data).decode().rstrip('=')}"


def unpack(token: str) -> str:
    version, dot, packed = token.strip().partition(".")
    if dot and version.isdecimal() and version != VERSION:
        raise InputError(_("This link was made by a newer Kamni. Update the program to open it."))
    try:
        reader = zlib.decompressobj()
        data = reader.decompress(base64.urlsafe_b64decode(packed + "==="), MAX_BYTES)
        if version == VERSION and reader.eof:
            return data.decode()
    except (ValueError, zlib.error):
        pass
    raise InputError(_("This link is damaged: perhaps it was cut short when copied. Ask for it again."))
