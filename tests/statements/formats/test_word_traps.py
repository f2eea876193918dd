"""What a word processor shows otherwise than its file spells it, in DOCX and in all that LibreOffice saves it as."""

import re
from functools import cache

import pytest

from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats import read_document
from tests.statements.formats.making import (
    DRAWING,
    OFFICE,
    WORD,
    converted,
    docx,
    docx_parts,
    lines,
    paragraph,
    run,
    zipped,
)

CHANGE = 'w:id="1" w:author="A" w:date="2024-01-01T00:00:00Z"'
STYLES = """
<w:style w:type="character" w:styleId="Up"><w:name w:val="Up"/>
  <w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>
<w:style w:type="character" w:styleId="Power"><w:name w:val="Power"/><w:basedOn w:val="Up"/></w:style>
<w:style w:type="character" w:styleId="Old"><w:name w:val="Old"/><w:rPr><w:strike/></w:rPr></w:style>
<w:style w:type="paragraph" w:styleId="Head"><w:name w:val="heading 1"/>
  <w:pPr><w:outlineLvl w:val="0"/></w:pPr><w:rPr><w:b/></w:rPr></w:style>"""
NUMBERING = """
<w:abstractNum w:abstractNumId="0">
  <w:lvl w:ilvl="0"><w:start w:val="51"/><w:numFmt w:val="decimal"/><w:lvlText w:val="%1."/></w:lvl>
  <w:lvl w:ilvl="1"><w:start w:val="1"/><w:numFmt w:val="lowerLetter"/><w:lvlText w:val="%2."/></w:lvl>
</w:abstractNum>
<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
<w:num w:numId="2"><w:abstractNumId w:val="0"/>
  <w:lvlOverride w:ilvl="0"><w:startOverride w:val="19"/></w:lvlOverride></w:num>"""
FOOTNOTES = f'<w:footnote w:id="2">{paragraph("с округлением вниз")}</w:footnote>'
SIZE = 'cx="500000" cy="150000"'
PICTURE = f"""<w:r><w:drawing><wp:inline><wp:extent {SIZE}/><wp:docPr id="1" name="p"/><a:graphic>
<a:graphicData uri="{DRAWING}/picture"><pic:pic><pic:nvPicPr><pic:cNvPr id="1" name="p"/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="image"/></pic:blipFill><pic:spPr><a:xfrm><a:ext {SIZE}/></a:xfrm>
<a:prstGeom prst="rect"/></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"""
BOX = f"""<w:r><w:pict><v:rect style="position:absolute;margin-left:380pt;width:60pt;height:30pt"><v:textbox>
<w:txbxContent>{paragraph("3 балла")}</w:txbxContent></v:textbox></v:rect></w:pict></w:r>"""
UNDERLINE = '<w:u w:val="single"/>'


def item(text, use, depth=0):
    return paragraph(text, properties=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{use}"/></w:numPr>')


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def equation(xml):
    return paragraph("Дано ", f"<m:oMath>{xml}</m:oMath>", " камней.")


def cell(*texts, width):
    return f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/></w:tcPr>{"".join(map(paragraph, texts))}</w:tc>'


TRAPS = {
    "picture": (paragraph("Было ", PICTURE, " камней."), [f"Было {UNREAD} камней."]),
    "struck": (paragraph("Не менее ", run("65", "<w:strike/>"), "129."), ["Не менее 129."]),
    "struck twice": (paragraph("Не менее ", run("65", "<w:dstrike/>"), "129."), ["Не менее 129."]),
    "struck by style": (paragraph("Не менее ", run("65", '<w:rStyle w:val="Old"/>'), "129."), ["Не менее 129."]),
    "not struck": (paragraph("Не менее ", run("65", '<w:strike w:val="0"/>'), "."), ["Не менее 65."]),
    "hidden": (paragraph("Не менее ", run("65", "<w:vanish/>"), "129."), ["Не менее 129."]),
    "white": (paragraph("Не менее ", run("65", '<w:color w:val="FFFFFF"/>'), "129."), [f"Не менее {UNREAD}129."]),
    "white answer": (paragraph("Ответ: ", run("65", '<w:color w:val="FFFFFF"/>')), ["Ответ:"]),
    "underlined": (
        paragraph("Пусть 1 ", run("&lt;", UNDERLINE), " S ", run("&lt; ", UNDERLINE), "64 &lt; 65."),
        ["Пусть 1 ≤ S ≤ 64 < 65."],
    ),
    "raised by style": (paragraph("Ровно 2", run("10", '<w:rStyle w:val="Power"/>'), " штук."), ["Ровно 2^10 штук."]),
    "raised by hand": (paragraph("Ровно 2", run("6", '<w:position w:val="8"/>'), " штук."), ["Ровно 2^6 штук."]),
    "lowered": (paragraph("Это 101", run("2", '<w:vertAlign w:val="subscript"/>'), "."), ["Это 101_2."]),
    "symbol": (paragraph("Пусть S ", '<w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r>', " 9."), ["Пусть S ≤ 9."]),
    "text box": (paragraph("Не менее 65", BOX, " камней."), ["Не менее 65 камней.", "3 балла"]),
    "restart": (
        item("Раз.", 1) + item("Ход.", 1, 1) + item("Два.", 1) + item("Ход.", 1, 1) + item("Три.", 2),
        ["51. Раз.", "a. Ход.", "52. Два.", "a. Ход.", "19. Три."],
    ),
    "deleted": (
        paragraph(
            "Не менее ",
            f"<w:del {CHANGE}><w:r><w:delText>65</w:delText></w:r></w:del><w:ins {CHANGE}>{run('129')}</w:ins>",
            ".",
        ),
        ["Не менее 129."],
    ),
    "deleted mark": (
        paragraph("Не менее 1", properties=f"<w:rPr><w:del {CHANGE}/></w:rPr>") + paragraph("29 камней."),
        ["Не менее 129 камней."],
    ),
    "field": (
        paragraph("В задании ", f'<w:fldSimple w:instr="QUOTE 19">{run("19")}</w:fldSimple>', "."),
        ["В задании 19."],
    ),
    "numbers in a cell": (
        '<w:tbl><w:tblGrid><w:gridCol w:w="700"/><w:gridCol w:w="8000"/></w:tblGrid><w:tr>'
        f"{cell('19.', '20.', '21.', width=700)}{cell('Двое играют.', 'Вопрос 1.', width=8000)}</w:tr></w:tbl>",
        ["19 20 21 Двое играют.", "Вопрос 1."],
    ),
    "footnote": (
        paragraph("Делят на 2", '<w:r><w:footnoteReference w:id="2"/></w:r>', "."),
        ["Делят на 2.", "с округлением вниз"],
    ),
}
# A printed page has only the look of cells, boxes, notes and white. LibreOffice itself loses the rest as it saves.
NOT_CARRIED = {
    "pdf": {"deleted mark", "numbers in a cell", "footnote", "text box", "white"},
    "html": {"footnote", "deleted", "deleted mark"},
    "rtf": {"deleted mark"},
}
FORMATS = ["docx", "doc", "odt", "rtf", "html", "pdf"]


def with_styles(body):
    return docx(body, styles=STYLES, numbering=NUMBERING, footnotes=FOOTNOTES)


def heading(text):
    return paragraph(text, properties='<w:pStyle w:val="Head"/>')


@cache
def sections(kind, libreoffice, folder):
    """The lines under each trap's heading, from one document that holds them all."""
    data = with_styles("".join(heading(f"Trap {name}") + xml for name, (xml, _) in TRAPS.items()) + heading("Trap end"))
    if kind != "docx":
        source = folder / "traps.docx"
        source.write_bytes(data)
        data = converted(libreoffice, source, kind)
    found = {}
    for read in read_document(data).paragraphs:
        if read.heading and read.text.startswith("Trap "):
            section = found[read.text.removeprefix("Trap ")] = []
        else:
            section.append(read.line)
    return found


@pytest.mark.parametrize(
    ("kind", "trap"),
    [(kind, trap) for kind in FORMATS for trap in TRAPS if trap not in NOT_CARRIED.get(kind, ())],
)
def test_text_is_read_as_it_is_seen(kind, trap, request, tmp_path_factory):
    libreoffice = None if kind == "docx" else request.getfixturevalue("libreoffice")
    assert sections(kind, libreoffice, tmp_path_factory.getbasetemp())[trap] == TRAPS[trap][1]


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        (f"<m:d><m:e>{math('7, 𝑆')}</m:e></m:d>", "(7, S)"),
        (f'<m:d><m:dPr><m:begChr m:val="⌊"/><m:endChr m:val="⌋"/></m:dPr><m:e>{math("S/2")}</m:e></m:d>', "⌊S/2⌋"),
        (f"{math('2')}<m:f><m:num>{math('1')}</m:num><m:den>{math('2')}</m:den></m:f>", "2(1)/(2)"),
        (f"<m:sSup><m:e>{math('2')}</m:e><m:sup>{math('n+1')}</m:sup></m:sSup>", "2^(n+1)"),
        (f"<m:rad><m:deg/><m:e>{math('81')}</m:e></m:rad>", UNREAD),
        (f"<m:r><w:rPr><w:strike/></w:rPr><m:t>65</m:t></m:r>{math('129')}", "129"),
    ],
)
def test_equations(xml, text):
    assert lines(docx(equation(xml))) == [f"Дано {text} камней."]


def test_a_sign_in_a_longer_underlined_stretch_is_not_guessed():
    assert lines(docx(paragraph(run("S &lt; 64", UNDERLINE)))) == [f"S {UNREAD} 64"]


def test_a_field_that_draws_a_formula_leaves_a_mark():
    assert lines(docx(paragraph("До ", r'<w:fldSimple w:instr="EQ \f(S;2)"/>', "."))) == [f"До {UNREAD}."]


def test_a_field_that_never_ends_leaves_a_mark():
    assert lines(docx(paragraph("До ", '<w:r><w:fldChar w:fldCharType="begin"/></w:r>', "65"))) == ["До", UNREAD]


def test_a_box_with_a_number_labels_the_paragraph_that_anchors_it():
    assert lines(docx(paragraph("Всего 65", BOX.replace("3 балла", "19"), " камней."))) == ["19. Всего 65 камней."]
    assert lines(docx(paragraph("Всего 65", BOX.replace("3 балла", "70"), " камней."))) == ["Всего 65 камней.", "70"]
    [read] = read_document(docx(paragraph(BOX.replace("3 балла", "19"), "Двое играют."))).paragraphs
    assert (read.label, read.text) == ("19", "Двое играют.")


def test_a_list_restarts_once():
    assert lines(with_styles(item("Раз.", 1) + item("Два.", 2) + item("Три.", 2))) == [
        "51. Раз.",
        "19. Два.",
        "20. Три.",
    ]


def test_a_deleted_item_takes_no_number():
    gone = item("", 1).replace("</w:numPr>", f"</w:numPr><w:rPr><w:del {CHANGE}/></w:rPr>")
    assert lines(with_styles(item("Раз.", 1) + gone + item("Два.", 1))) == ["51. Раз.", "52. Два."]


def test_word_online_names_its_main_part_otherwise():
    assert lines(docx(item("Раз.", 1), numbering=NUMBERING, main="document2")) == ["51. Раз."]


def test_strict_ooxml():
    parts = docx_parts(item("Раз.", 1) + equation(math("S")), numbering=NUMBERING)
    strict = {WORD: "wordprocessingml/main", OFFICE: "officeDocument"}
    for name, xml in parts.items():
        if isinstance(xml, str):
            parts[name] = re.sub("|".join(strict), lambda old: f"http://purl.oclc.org/ooxml/{strict[old[0]]}", xml)
    assert lines(zipped(parts)) == ["51. Раз.", "Дано S камней."]
