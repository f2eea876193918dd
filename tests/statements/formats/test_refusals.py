"""Files that are not read get a plain message."""

import io
import random
from contextlib import suppress

import pytest
from pypdf import PdfWriter
from pypdf.generic import ContentStream

from solvers.core.errors import InputError, LimitError
from solvers.statements.sources.formats import read_document, refusals
from tests.statements.formats.making import converted, docx, lines, paragraph, pdf, picture, zipped

TEXT = "Двое по очереди кладут камни в кучу, пока их не станет сорок."
ODT = "application/vnd.oasis.opendocument.text"


def rewritten(pages=0, password=None, owner=None, content=None):
    writer, file = PdfWriter(clone_from=io.BytesIO(pdf(TEXT))), io.BytesIO()
    for _ in range(pages):
        writer.add_blank_page()
    if content:
        stream = ContentStream(None, writer)
        stream.set_data(content)
        writer.pages[0].replace_contents(stream)
        writer.pages[0].compress_content_streams()
    if password is not None:
        writer.encrypt(password, owner)
    writer.write(file)
    return file.getvalue()


REFUSED = {
    "photo": (lambda: picture("JPEG"), "scan or a photo"),
    "screenshot": (picture, "scan or a photo"),
    "scan": (lambda: picture("PDF", (600, 800)), "scan or a photo"),
    "scan with a stamp": (lambda: pdf(f"#image(bytes({tuple(picture())}), width: 100%) Сканер"), "scan or a photo"),
    "scan in Word": (lambda: docx("<w:p><w:r><w:drawing/></w:r></w:p>"), "scan or a photo"),
    "locked PDF": (lambda: rewritten(password="secret"), "password"),
    "locked ODT": (lambda: zipped({"mimetype": ODT, "META-INF/manifest.xml": "<a><encryption-data/></a>"}), "password"),
    "cut PDF": (lambda: pdf(TEXT)[:900], "damaged"),
    "cut DOCX": (lambda: docx(paragraph(TEXT))[:-30], "damaged"),
    "cut RTF": (lambda: rb"{\rtf1 {\b text}", "damaged"),
    "cut DOC": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(2000), "damaged"),
    "entities": (lambda: zipped({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "damaged"),
    "deep": (lambda: docx("<a>" * 5000 + "</a>" * 5000), "damaged"),
    "archive": (lambda: zipped({"task.txt": TEXT}), "kind of file"),
    "spreadsheet": (lambda: zipped({"mimetype": ODT.replace("text", "spreadsheet")}), "kind of file"),
    "program": (lambda: b"MZ\x90\0\x03\0\0\0\x04\0\0\0", "kind of file"),
}
TOO_MUCH = {
    "bytes": (lambda: bytes(refusals.MAX_FILE_BYTES + 1), "larger than 50 MB"),
    "pages": (lambda: rewritten(pages=refusals.MAX_PAGES), "500 pages"),
    "packed page": (lambda: rewritten(content=b" " * 21_000_000), "unpacked"),
    "packed part": (lambda: docx(" " * refusals.MAX_UNPACKED_BYTES), "unpacked"),
    "empty paragraphs": (lambda: docx("<w:p/>" * (refusals.MAX_PARAGRAPHS + 1)), "too long"),
    "one paragraph": (lambda: docx(paragraph("а" * (refusals.MAX_CHARACTERS + 1))), "too long"),
    "lines": (lambda: b"a\n" * (refusals.MAX_PARAGRAPHS + 1), "too long"),
}


@pytest.mark.parametrize("case", REFUSED | TOO_MUCH)
def test_refusal(case):
    make, message = (REFUSED | TOO_MUCH)[case]
    with pytest.raises(InputError, match=message) as refusal:
        read_document(make())
    assert isinstance(refusal.value, LimitError) == (case in TOO_MUCH)


def test_a_pdf_that_only_forbids_changes_is_read():
    assert lines(rewritten(password="", owner="secret")) == [TEXT]


@pytest.fixture(scope="module")
def doc(libreoffice, tmp_path_factory):
    source = tmp_path_factory.getbasetemp() / "plain.docx"
    source.write_bytes(docx(paragraph(TEXT)))
    return converted(libreoffice, source, "doc")


def test_a_locked_doc(doc):
    data = bytearray(doc)
    data[doc.index(b"\xec\xa5") + 11] |= 1
    with pytest.raises(InputError, match="password"):
        read_document(bytes(data))


def test_spoilt_bytes_give_text_or_a_message(doc):
    rng, read = random.Random(1), 0
    for whole in (doc, docx(paragraph(TEXT)), pdf(TEXT), rb"{\rtf1{\fonttbl{\f0 A;}}{\b a\u1072?}\par{\field b}}"):
        for _ in range(60):
            data = bytearray(whole)
            for _ in range(1 + len(data) // 1000):
                data[rng.randrange(len(data))] = rng.randrange(256)
            with suppress(InputError):
                read += bool(read_document(bytes(data)).paragraphs)
    assert 0 < read < 240
