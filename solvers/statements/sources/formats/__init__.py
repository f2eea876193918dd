"""A file of any kind to a `Document`. Each format's reader is imported only for a file of that format."""

import re
import struct
import zlib
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from solvers.core.errors import InputError
from solvers.core.files import decode
from solvers.statements.sources.document import UNREAD, Document, Paragraph, Progress
from solvers.statements.sources.formats import refusals
from solvers.statements.sources.formats.refusals import MAX_FILE_BYTES

__all__ = ["EXTENSIONS", "MAX_FILE_BYTES", "read_document"]

EXTENSIONS = ("pdf", "docx", "doc", "odt", "rtf", "html", "htm", "mht", "mhtml", "txt")
_PHOTO = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0{4}|RIFF....WEBP|....ftyp(?:hei|mif|avi)|AT&TFORM",
    re.DOTALL,
)
_PDF = re.compile(rb"(?:^|\n|\xef\xbb\xbf)\s*%PDF-")
_PAGE = re.compile(
    r"(?is)\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*+"
    r"<(?:!doctype html|html|head|body|meta|title|style|script|link|p|div|h[1-6]|table|[ou]l|center|article)[\s>]"
)
_ARCHIVED_PAGE = re.compile(rb"(?is)(?=[\w-]+: ).*Content-Type: multipart/related")
# What the readers and the libraries under them raise on bytes that break the format.
_BROKEN = (BadZipFile, ParseError, zlib.error, struct.error, EOFError, OSError, LookupError, RuntimeError, ValueError)


def read_document(data: bytes, progress: Progress | None = None) -> Document:
    """A file's paragraphs. Its kind is told by its content. Raises `InputError`, or `LimitError` past a limit."""
    if len(data) > MAX_FILE_BYTES:
        raise refusals.too_large()
    if _PHOTO.match(data):
        raise refusals.no_text()
    try:
        paragraphs = _formatted(data, progress)
    except InputError:
        raise
    except (*_BROKEN, OverflowError):
        raise refusals.damaged() from None
    if paragraphs is None:
        return Document.from_text(_plain_text(data))
    if paragraphs and all(paragraph.text == UNREAD for paragraph in paragraphs):
        raise refusals.no_text()
    return Document(tuple(paragraphs))


def _formatted(data: bytes, progress: Progress | None) -> list[Paragraph] | None:
    """The paragraphs of anything but plain text."""
    head = data[:4096]
    if head.startswith(b"PK\x03\x04"):
        from solvers.statements.sources.formats import docx, odt, package

        parts = package.Package(data)
        return odt.read_odt(parts) if "mimetype" in parts else docx.read_docx(parts)
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        from solvers.statements.sources.formats.doc import read_doc

        return read_doc(data, progress)
    if head.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"{\\rtf"):
        from solvers.statements.sources.formats.rtf import read_rtf

        return read_rtf(data, progress)
    if _PDF.search(head, endpos=1024):
        from solvers.statements.sources.formats.pdf import read_pdf

        return read_pdf(data, progress)
    if _ARCHIVED_PAGE.match(head):
        from solvers.statements.sources.formats.web import read_archived_page

        return read_archived_page(data)
    # Tags are ASCII in every encoding, once the zero bytes of UTF-16 are gone.
    if _PAGE.match(head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff").decode("latin-1")):
        from solvers.statements.sources.formats.web import read_page

        return read_page(decode(data))
    if head.removeprefix(b"\xef\xbb\xbf").startswith(b"<?xml"):
        raise refusals.other_kind()
    return None


def _plain_text(data: bytes) -> str:
    if len(data) > 2 * refusals.MAX_CHARACTERS:
        raise refusals.other_kind() if b"\0\0" in data else refusals.too_long()
    try:
        text = decode(data)
    except InputError:
        raise refusals.other_kind() from None
    if text.count("\n") > refusals.MAX_PARAGRAPHS:
        raise refusals.too_long()
    return text
