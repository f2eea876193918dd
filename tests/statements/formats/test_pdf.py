"""One statement in each layout that papers have."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader, PdfWriter, Transformation
from pypdf.annotations import FreeText

from solvers.core.errors import InputError, LimitError
from solvers.core.pacing import supervised
from solvers.statements import games_in_file
from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats import read_document
from tests.statements.formats.making import lines, pdf, picture
from tests.statements.formats.test_refusals import drawn

TEXTS = [
    f"В игре номер {n} двое по очереди перекладывают камешки, и каждый либо добавляет какое-то их количество, либо "
    f"увеличивает получившуюся кучу вдвое. Заканчивается соревнование, когда набирается не менее {60 + n}. "
    "Определите наименьшее первоначальное количество, при котором выигрывает начинающий."
    for n in range(1, 13)
]
BODY = "#set par(justify: true, spacing: 1.5em)\n" + "\n\n".join(TEXTS)
SMALL = '#set page("a6", margin: (x: 12mm, y: 20mm))\n'
HEADS = (
    "#set page(header: context [Пробная работа, 11 класс #h(1fr) #counter(page).display() / 9],"
    "footer: align(center)[© Школа 5. Копировать \\ не разрешается])\n"
)
PICTURE = f"image(bytes({tuple(picture())}), height: 1em)"


def saved(writer):
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def two_to_a_sheet(data, order=None, turned=False):
    pages, writer = PdfReader(io.BytesIO(data)).pages, PdfWriter()
    width, height = float(pages[0].mediabox.width), float(pages[0].mediabox.height)
    for place, index in enumerate(order or range(len(pages))):
        if place % 2 == 0:
            sheet = writer.add_blank_page(*((height, 2 * width) if turned else (2 * width, height)))
        move = Transformation().translate(place % 2 * width, 0)
        sheet.merge_transformed_page(pages[index], move.rotate(90).translate(height, 0) if turned else move)
    return saved(writer)


LAYOUTS = {
    "plain": "",
    "hyphenated across pages": SMALL + "#set text(hyphenate: true)",
    "running heads": SMALL + HEADS,
    "a head with no gap under it": SMALL + "#set page(header: [© Школа 5], header-ascent: 0.65em, height: 11cm)",
    "page numbers": SMALL + '#set page(numbering: "— 1 —")',
    "two columns": '#set page("a5", columns: 2)',
    "three columns": '#set page("a5", flipped: true, columns: 3, numbering: "1")',
    "a narrow gutter": '#set page("a5", columns: 2); #set columns(gutter: 9pt)',
    "a head on one page": SMALL + "#set page(header: context if here().page() == 2 [Пробная работа])",
    "a browser's foot": "#set page(footer: text(8pt)[https://example.org/7], footer-descent: 52pt)",
    "diagonal watermark": "#set page(foreground: rotate(-40deg, text(40pt)[ОБРАЗЕЦ 2025 ОБРАЗЕЦ]))",
    "level watermark": "#set page(background: text(70pt, luma(200))[ОБРАЗЕЦ 2025])",
    "note up the margin": "#set page(background: place(left + horizon, rotate(-90deg)[Не для печати]))",
    "wide spacing": "#set par(leading: 1.1em); #show par: set block(below: 3em); #set par(first-line-indent: 2em)",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout_changes_nothing(layout):
    assert lines(pdf(f"{LAYOUTS[layout]}\n{BODY}")) == TEXTS


@pytest.mark.parametrize("turned", [False, True])
def test_two_pages_to_a_sheet(turned):
    assert lines(two_to_a_sheet(pdf(SMALL + HEADS + BODY), turned=turned)) == TEXTS


def test_a_booklet_is_read_by_its_page_numbers():
    data = pdf(SMALL + '#set page(numbering: "1")\n' + "\n#pagebreak()\n".join(TEXTS[:4]))
    assert lines(two_to_a_sheet(data, order=[3, 0, 1, 2])) == TEXTS[:4]


@pytest.mark.parametrize("angle", [90, 180, 270])
def test_rotated_pages(angle):
    writer = PdfWriter(clone_from=io.BytesIO(pdf(SMALL + BODY)))
    writer.pages[0].rotate(angle)
    writer.pages[1].rotate(angle).transfer_rotation_to_content()
    assert lines(saved(writer)) == TEXTS


def test_a_title_over_two_columns():
    title = "Домашняя работа по теории игр для одиннадцатого класса"
    assert lines(pdf(f"= {title}\n#block(height: 23cm, columns(2)[{BODY}])")) == [title, *TEXTS]


def test_numbers_in_the_margin_drawn_after_the_text():
    blocks = (f"#block[{text} #place(top + left, dx: -12mm, dy: 1pt)[*{n}*]]" for n, text in enumerate(TEXTS[:3], 19))
    read = read_document(pdf("\n".join(blocks))).paragraphs
    assert [(each.label, each.text) for each in read] == list(zip(["19", "20", "21"], TEXTS, strict=False))


def test_a_tall_number_heads_the_first_line_beside_it():
    rows = (f"#grid(columns: (2cm, 1fr), text(28pt)[{n}], [{text}])" for n, text in enumerate(TEXTS[:2], 19))
    assert lines(pdf("\n".join(rows))) == [f"19. {TEXTS[0]}", f"20. {TEXTS[1]}"]


def test_numbers_stacked_in_a_cell():
    source = f"#table(columns: 2, [18.], [{TEXTS[0]}], [19\\. \\ 20\\. \\ 21\\.], [{TEXTS[1]}])"
    assert lines(pdf(source)) == [f"18. {TEXTS[0]}", f"19 20 21 {TEXTS[1]}"]


@pytest.mark.parametrize("stroke", ["none", "1pt"])
def test_a_title_that_wraps_in_its_cell(stroke):
    read = lines(pdf(f"#table(columns: (16mm, auto), stroke: {stroke}, [Задача 17], [{TEXTS[0]}])"))
    assert " ".join(read).replace("17.", "17") == f"Задача 17 {TEXTS[0]}"


@pytest.mark.parametrize("stroke", ["none", "1pt"])
def test_a_number_that_wraps_in_its_cell(stroke):
    assert lines(pdf(f"#table(columns: 2, stroke: {stroke}, [1 \\ 9], [{TEXTS[0]}])")) == [f"19. {TEXTS[0]}"]


def test_a_number_that_opens_a_line_stays_in_its_sentence():
    source = f"#set par(justify: true)\n{TEXTS[0]} Итак, здесь всего #linebreak(justify: true) 33\\. Это конец игры."
    [read] = read_document(pdf(source)).paragraphs
    assert not read.label and read.text.endswith("всего 33. Это конец игры.")


def test_the_place_for_an_answer_ends_its_paragraph():
    blank = "Ответ: " + "_" * 74 + "."
    assert lines(pdf(f'{TEXTS[0]}\n\n#"{blank}" \\ {TEXTS[1]}')) == [TEXTS[0], blank, TEXTS[1]]


def test_pages_that_begin_alike_keep_their_text():
    pages = [f"= Вариант {n}\n{TEXTS[0]}" for n in (1, 2, 3)]
    read = read_document(pdf("\n#pagebreak()\n".join(pages))).paragraphs
    assert [(each.text, each.heading, each.page) for each in read] == [
        found for n in (1, 2, 3) for found in [(f"Вариант {n}", True, n), (TEXTS[0], False, n)]
    ]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("$2^10$", "2^10"),
        ("2#super(typographic: false)[10]", "2^10"),
        ("2#super(typographic: true)[10]", "2^10"),
        ("101#sub(typographic: true)[2]", "101_2"),
        ("$1 <= S <= 64$", "1 ≤ S ≤ 64"),
        ("$S_1$", "S_1"),
        ("#strike[65]129", "129"),
        ("#text(white)[65]129", "129"),
        ("#underline[129]", "129"),
        ("#highlight[129]", "129"),
        ("S #underline[<] 64", "S ≤ 64"),
        ("#box(fill: black, outset: 2pt, text(white)[129])", "129"),
        ("#box[65#place(top, rect(fill: white, width: 1.1em, height: 1em))]129", "129"),
        ("#box[129#place(top, dx: 0.3pt)[129]]", "129"),
        ("#box[65#place(top)[78]]", UNREAD),
        (f"#box({PICTURE})", UNREAD),
        ("#box(polygon.regular(fill: black, size: 0.8em, vertices: 7))", UNREAD),
    ],
    ids=lambda value: value[:20],
)
def test_what_stands_in_a_line(source, text):
    assert lines(pdf(f"{TEXTS[0]} Всего {source} камней.")) == [f"{TEXTS[0]} Всего {text} камней."]


@pytest.mark.parametrize("formula", ["$1/2$", "$display(S/2)$", "$sqrt(81)$"])
def test_a_built_up_formula_is_never_read_as_its_digits(formula):
    text = " ".join(lines(pdf(f"{TEXTS[0]} Всего {formula} камней. {TEXTS[1]}")))
    assert UNREAD in text or "√" in text


def test_a_picture_between_paragraphs_leaves_a_mark():
    assert lines(pdf(f"{TEXTS[0]}\n\n#{PICTURE}\n\n{TEXTS[1]}")) == [TEXTS[0], UNREAD, TEXTS[1]]


def test_text_typed_over_in_a_viewer_leaves_a_mark():
    writer = PdfWriter(clone_from=io.BytesIO(pdf(TEXTS[0])))
    writer.add_annotation(0, FreeText(text="70", rect=(200, 755, 230, 775)))
    assert UNREAD in lines(saved(writer))[0]


def test_progress_and_stopping():
    data, told = pdf(SMALL + BODY), []
    read_document(data, lambda done, total: told.append((done, total)))
    assert told == [(n + 1, len(told)) for n in range(len(PdfReader(io.BytesIO(data)).pages))]

    def stop():
        if len(told) > 1:
            raise LimitError("stopped")

    told.clear()
    with supervised(stop), pytest.raises(LimitError, match="stopped"):
        read_document(data, lambda done, total: told.append(done))
    assert told == [1, 2] and lines(data) == TEXTS


def test_visitors_read_at_once():
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lines, [pdf(SMALL + BODY)] * 12)) == [TEXTS] * 12


@pytest.mark.parametrize("sign", ["1", "*"])
@pytest.mark.parametrize("after", ["камешки", "не менее 62"])
def test_a_footnote_follows_its_paragraph_and_cuts_no_sentence(sign, after):
    note = "Повторять последний ход соперника в этой игре не разрешается."
    body = BODY.replace(TEXTS[1], TEXTS[1].replace(after, f'{after}#footnote(numbering: "{sign}")[{note}]'))
    assert lines(pdf(SMALL + body)) == [*TEXTS[:2], note, *TEXTS[2:]]


def test_a_power_is_no_sign_of_a_footnote():
    found = lines(pdf(f"{SMALL}В куче 2#super(typographic: false)[1] камня#footnote[Или больше.], и это всё."))
    assert found == ["В куче 2^1 камня, и это всё.", "Или больше."]


@pytest.mark.parametrize("fill", ["white", "blue", "none"])
def test_a_fixed_header_over_the_text(fill):
    header = (
        f"place(top, dy: 4mm, block(width: 100%, height: 12mm, inset: 3mm, fill: {fill})[Каталог Варианты Курсы Войти])"
    )
    assert lines(pdf(f'#set page("a6", margin: 6mm, foreground: {header})\n{BODY}')) == TEXTS


@pytest.mark.parametrize("numbering", ["none", '"1"'])
def test_a_centred_number_at_the_edge_of_a_page_may_be_a_tasks(numbering):
    shot = PICTURE.replace("1em", "{}mm, width: 100%")
    tasks = "".join(f"#align(center)[{n}]\n#{shot.format(14 + 9 * (n % 4))}\n" for n in range(8, 28))
    found = lines(pdf(f'#set page("a6", margin: 12mm, numbering: {numbering})\n{tasks}\n{BODY[:1200]}'))
    assert [line for line in found if line.isdigit()] == list(map(str, range(8, 28)))


def in_one_font(codes, name, unicode):
    """Without `unicode`, its glyphs have names that tell nothing, as TeX's have."""
    names = [b"/a%d" % code for code in range(256)]
    font = b"/Subtype/Type1/Encoding/WinAnsiEncoding"
    if not unicode:
        font = b"/Subtype/Type3/FontMatrix[.001 0 0 .001 0 0]/Encoding<</Differences[0%s]>>" % b"".join(names)
        font += b"/CharProcs<<%s 5 0 R>>" % b" 5 0 R".join(names)
    font += b"/BaseFont/%s/FirstChar 0/Widths[%s]" % (name, b"500 " * 256)
    words = b"-400".join(b"(%s)" % word for word in codes.split())
    return drawn(b"BT/F 12 Tf 90 400 Td[%s]TJ ET" % words, [b"500 0 0 0 500 700 d1 0 0 500 700 re f"], font=font)


@pytest.mark.parametrize(
    ("codes", "name", "unicode", "text"),
    [
        ("Ещё «65» камней".encode("cp1251"), b"Times", True, "Ещё «65» камней"),
        (b"\xc5\xf9\xbc \x16 65 " + "камней".encode("cp1251"), b"F1", False, "Ещё — 65 камней"),
        ("2 × 3 café".encode("cp1252"), b"Times", True, "2 × 3 café"),
    ],
)
def test_fonts_that_do_not_tell_their_unicode(codes, name, unicode, text):
    assert lines(in_one_font(codes, name, unicode)) == [text]


@pytest.mark.parametrize(
    ("codes", "name", "sign"),
    [
        (b"6", b"MSAM10", "≤"),
        (b"6", b"", UNREAD),
        (b"16", b"Italic", UNREAD),
        (b"16.", b"", "16."),
        (b"\x88", b"", "•"),
    ],
)
def test_a_font_with_no_letters_on_the_page(codes, name, sign):
    text = "Двое по очереди кладут камни в кучу и считают ходы"
    writer = PdfWriter(clone_from=io.BytesIO(in_one_font(text.encode("cp1251"), b"", unicode=False)))
    other = PdfReader(io.BytesIO(in_one_font(codes, name, unicode=False))).pages[0]
    writer.pages[0].merge_translated_page(other, 295, 0)
    assert lines(saved(writer)) == [f"{text} {sign}"]


def test_a_pdf_without_russian_is_not_taken_for_a_task_file():
    with pytest.raises(InputError, match="no game was found"):
        games_in_file(pdf("Python: 3 \\ Answer: 12"), "paper.pdf")
