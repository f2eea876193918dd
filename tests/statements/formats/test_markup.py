"""RTF as Word and WordPad write it, ODT, and pages saved from the web."""

import quopri

import pytest

from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats import read_document
from tests.statements.formats.making import docx_parts, lines, zipped


def rtf(body):
    head = r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fcharset204 Times;}{\f1\fcharset2 Symbol;}}{\info{\title 7}}\f0 "
    return (head + "".join(c if c.isascii() else f"\\'{c.encode('cp1251').hex()}" for c in body) + "}").encode()


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (r"Куча\par {\header Школа\par}ход\line два", ["Куча", "ход", "два"]),
        (r"S {\f1\'a3} 9 \u8805? 1 \u-10187?\u-9146?", ["S ≤ 9 ≥ 1 S"]),
        (r"{\listtext\f1\'b7\tab}раз\par{\pntext 52)\tab}два\par", ["• раз", "52) два"]),
        (r"1{\deleted \par}29", ["129"]),
        (r"до {\object{\*\objdata 01}{\result{\pict\bin2 }{}}} штук", [f"до {UNREAD} штук"]),
        (r'S {\field{\*\fldinst SYMBOL 163 \\f "Symbol"}{\fldrslt\f1}} 9', [f"S {UNREAD} 9"]),
        (r"{\mmath{\*\moMath{\msSup{\me{\mr\mscr0 2}}{\msup{\mr 7}}}}{\mmathPict{\pict 00}}} штук", ["2^7 штук"]),
    ],
)
def test_rtf(body, expected):
    assert lines(rtf(body)) == expected


def test_progress_through_rtf():
    told = []
    read_document(rtf(r"{\b ход}\par " * 1000), lambda done, total: told.append(done / total))
    assert len(told) == 100 and told == sorted(told) and told[-1] == 1


def test_a_formula_in_odt():
    content = """<document-content><body><text><p>До <frame anchor-type="as-char"><object href="./Object 1"/>
    <image/></frame> штук</p></text></body></document-content>"""
    formula = "<math><semantics><msup><mn>2</mn><mn>7</mn></msup><annotation>2^7</annotation></semantics></math>"
    kind = "application/vnd.oasis.opendocument.text"
    assert lines(zipped({"mimetype": kind, "content.xml": content, "Object 1/content.xml": formula})) == ["До 2^7 штук"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<nav>Меню</nav><p>ка&shy;мень\n и&nbsp;куча<script>x = 1</script><p>S &le; 9", ["камень и куча", "S ≤ 9"]),
        ('<ol start="19"><li><p>раз</p><ul><li>ход</ul><li value="21">два</ol>', ["19. раз", "• ход", "21. два"]),
        ('<style>.a, b.x {display: none} @media print {i {display: none}}</style><a class="a">6</a><i>7</i>', ["7"]),
        ('<p>до <img src="f.svg" alt="65"> штук', [f"до {UNREAD} штук"]),
        ('<p><math><msup><mn>2</mn><mn>7</mn></msup></math><span aria-hidden="true">27</span>', ["2^7"]),
        ('<p>2<span style="position:relative; top:-4.0pt">7</span>', ["2^7"]),
        (
            "<header>Задание 19</header>2 игрока<details><summary>Ответ</summary>7",
            ["Задание 19", "2 игрока", "Ответ", "7"],
        ),
        ("<pre>раз\nдва</pre>", ["раз", "два"]),
        ("<p><![if !supportLists]>52)&nbsp;<![endif]>Двое<o:p></o:p></p>", ["52) Двое"]),
    ],
)
def test_html(body, expected):
    assert lines(f"<!DOCTYPE html><html><title>Сайт</title><body>{body}".encode()) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_page_in_each_encoding(encoding):
    page = "<!-- saved from url=(0014)about:internet -->\r\n<html><p>В куче лежат камни, и двое играют.</p></html>"
    assert lines(page.encode(encoding)) == ["В куче лежат камни, и двое играют."]


def test_a_page_saved_as_one_file():
    head = b'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="b"\n\n--b\nContent-Type: text/html\n'
    page = quopri.encodestring("<p>Двое играют</p>".encode())
    assert lines(head + b"Content-Transfer-Encoding: quoted-printable\n\n" + page + b"\n--b--") == ["Двое играют"]


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("page.html", "{}"),
        ("page.mht", "Content-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n\n{}\n--b--"),
    ],
)
def test_a_page_that_a_site_has_wrapped_as_docx(name, form):
    parts, links = docx_parts('<w:altChunk r:id="image"/>'), "word/_rels/document.xml.rels"
    parts[links] = parts[links].replace('image" Target="image.png', f'aFChunk" Target="/word/{name}')
    assert lines(zipped(parts | {f"word/{name}": form.format("<p>Двое играют</p>")})) == ["Двое играют"]


def test_text_is_kept_as_it_is():
    assert lines(b"1 < S\r\n\r\n<b>2</b>") == ["1 < S", "", "<b>2</b>"]
