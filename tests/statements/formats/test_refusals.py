"""Files that are not read get a plain message."""

import io
import random
import zlib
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


def drawn(content, forms=(), pages=1, times=1, font=b"/Subtype/Type1/BaseFont/Helvetica"):
    """A PDF whose pages share one stream, packed some number of times."""

    def stream(data, entries=b""):
        for _ in range(times):
            data = zlib.compress(data)
        return b"<<%s/Filter[%s]/Length %d>>stream\n%s\nendstream" % (entries, b"/FlateDecode" * times, len(data), data)

    kids = b" ".join(b"%d 0 R" % (5 + len(forms) + n) for n in range(pages))
    named = b"".join(b"/X%d %d 0 R" % (n, 5 + n) for n in range(len(forms)))
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%s]>>" % (pages, kids),
        b"<</Font<</F<</Type/Font%s>>>>/XObject<<%s>>>>" % (font, named),
        stream(content),
        *(stream(form, b"/Subtype/Form/BBox[0 0 9 9]/Resources 3 0 R") for form in forms),
        *[b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources 3 0 R/Contents 4 0 R>>"] * pages,
    ]
    body = b"".join(b"%d 0 obj\n%s\nendobj\n" % numbered for numbered in enumerate(objects, 1))
    return b"%PDF-1.4\n" + body + b"trailer<</Root 1 0 R/Size 999>>\nstartxref\n0\n%%EOF"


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
    "long name space": (lambda: docx(f'<x:a xmlns:x="{"u" * 1000}"/>'), "damaged"),
    "endless tag": (lambda: docx("<w:p " + "".join(f'a{n}="" ' for n in range(20_000)) + "/>"), "damaged"),
    "open fields": (lambda: docx('<w:fldChar w:fldCharType="begin"/>' * 100), "damaged"),
    "nested archives": (lambda: b"A: b\n" + b"Content-Type: multipart/related; boundary=b\n\n--b\n" * 50, "damaged"),
    "circular DOC": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(30, b"\0") + b"\t\0" + b"\x7f" * 999, "damaged"),
    "archive": (lambda: zipped({"task.txt": TEXT}), "kind of file"),
    "spreadsheet": (lambda: zipped({"mimetype": ODT.replace("text", "spreadsheet")}), "kind of file"),
    "Word 2003 XML": (lambda: f'<?xml version="1.0"?><wordDocument>{TEXT}</wordDocument>'.encode(), "kind of file"),
    "program": (lambda: b"MZ\x90\0\x03\0\0\0\x04\0\0\0", "kind of file"),
}
TOO_MUCH = {
    "bytes": (lambda: bytes(refusals.MAX_FILE_BYTES + 1), "larger than 50 MB"),
    "pages": (lambda: rewritten(pages=refusals.MAX_PAGES), "500 pages"),
    "packed page": (lambda: rewritten(content=b" " * 21_000_000), "unpacked"),
    "forms in forms": (lambda: drawn(b"/X0 Do", [b"/X%d Do " % (n + 1) * 10 for n in range(9)] + [b""]), "unpacked"),
    "one stream on all pages": (lambda: drawn(b" " * 1_000_000, pages=200), "unpacked"),
    "packed twice": (lambda: drawn(b" " * 11_000_000, times=2), "unpacked"),
    "characters of a PDF": (
        lambda: drawn(b"BT/F 1 Tf 2 TL 9 790 Td" + b"(%s)'" % (b"ab" * 200) * 100, pages=60),
        "long",
    ),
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


def test_what_is_repeated_for_each_item_is_cut_short():
    level = f'<w:lvl w:ilvl="0"><w:start w:val="1"/><w:lvlText w:val="{"%1" * 1000}"/></w:lvl>'
    use = '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    numbering = f'<w:abstractNum w:abstractNumId="0">{level}</w:abstractNum>{use}'
    item = paragraph(TEXT, properties='<w:numPr><w:numId w:val="1"/></w:numPr>')
    assert lines(docx(item, numbering=numbering)) == [f"{'1' * 30}. {TEXT}"]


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


def test_a_doc_whose_last_paragraph_mark_has_no_look_is_read(doc):
    end = 2048 + 2 * len(TEXT)  # of the text in its stream; the runs' page is the next thing there
    at = doc.index((end + 2).to_bytes(4, "little"), doc.index(TEXT.encode("utf-16-le")))
    assert lines(doc[:at] + end.to_bytes(4, "little") + doc[at + 4 :]) == [TEXT]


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
