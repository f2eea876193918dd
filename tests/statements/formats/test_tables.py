"""Problems in the cells of a table, and in columns."""

import pytest

from tests.statements.formats.making import docx, lines, paragraph, pdf
from tests.statements.formats.test_pdf import SMALL, TEXTS

A, B, C, D, E, F = TEXTS[:6]
TABLES = {
    "answers beside problems": (
        [["№", "Условие", "Ответ"], ["1", A, "14"], ["2", B, "53"]],
        [f"1. {A}", f"2. {B}"],
    ),
    "questions beside rules": ([["1", A, B], ["2", C, D]], [f"1. {A}", B, f"2. {C}", D]),
    "a title beside its text": (
        [["Игра 1", f"Игра такая. {A}"], ["Игра 2", B]],
        ["Игра 1", f"Игра такая. {A}", "Игра 2", B],
    ),
    "variants side by side": (
        [["Вариант 1", "Вариант 2"], [A, B], [C, D], ["Вариант 3", "Вариант 4"], [E, F]],
        ["Вариант 1", A, C, "Вариант 2", B, D, "Вариант 3", E, "Вариант 4", F],
    ),
    "numbered rows of variants": (
        [["№", "I вариант", "II вариант"], ["19", A, B], ["20", C, D]],
        ["I вариант", f"19. {A}", f"20. {C}", "II вариант", f"19. {B}", f"20. {D}"],
    ),
}


def joined(rows, cell, row="{}"):
    return "".join(row.format("".join(map(cell, cells))) for cells in rows)


def as_html(rows):
    return f"<p>До.</p><table>{joined(rows, '<td>{}</td>'.format, '<tr>{}</tr>')}</table><p>После.</p>".encode()


def as_docx(rows):
    table = joined(rows, lambda text: f"<w:tc>{paragraph(text)}</w:tc>", "<w:tr>{}</w:tr>")
    return docx(f"{paragraph('До.')}<w:tbl>{table}</w:tbl>{paragraph('После.')}")


def as_rtf(rows):
    table = joined(rows, r"\pard\intbl {}\cell ".format, r"\trowd {}\row ")
    return rf"{{\rtf1 До.\par {table}\pard После.\par}}".replace("№", r"\u8470?").encode("cp1251")


def as_pdf(rows, page="", style="align: horizon"):
    widths = ", ".join("auto" if len(text) < 20 else "1fr" for text in rows[1])
    return pdf(f"{page}До.\n#table(columns: ({widths}), {style}, {joined(rows, '[{}],'.format)})\nПосле.")


def as_pdf_across_pages(rows):
    return as_pdf(rows, "#set page(width: 15cm, height: 7cm, margin: 1cm)\n", "align: top")


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("make", [as_html, as_docx, as_rtf, as_pdf, as_pdf_across_pages])
def test_cells_come_in_the_order_of_reading(make, table):
    rows, expected = TABLES[table]
    assert " ".join(lines(make(rows))) == " ".join(["До.", *expected, "После."])


def test_a_head_repeated_on_each_page_does_not_cut_a_row():
    rows = joined([[str(n), text] for n, text in enumerate(TEXTS, 1)], "[{}],".format)
    read = lines(pdf(f"{SMALL}#table(columns: 2, table.header[№][Задание], {rows})"))
    assert read == [f"{n}. {text}" for n, text in enumerate(TEXTS, 1)]


def test_a_running_head_in_a_ruled_box():
    head = "table(columns: (1fr, auto))[Пробная работа по информатике для одиннадцатых классов нашей школы][2025]"
    assert lines(pdf(f"{SMALL}#set page(header: text(8pt, {head}))\n" + "\n\n".join(TEXTS))) == TEXTS


def test_numbers_centred_beside_cells_without_lines():
    rows = [["19", f"{A}\n\n{B}\n\n{C}"], ["20", f"{D}\n\n{E}"], ["21", F]]
    read = lines(as_pdf(rows, style="align: horizon, stroke: none, inset: 8pt"))
    assert read == ["До.", f"19. {A}", B, C, f"20. {D}", E, f"21. {F}", "После."]


def test_variants_side_by_side_without_lines_go_on_overleaf():
    rows = [["Вариант 1", "Вариант 2"], [f"{A} {B} {C}", f"{D} {E} {F}"]]
    data = as_pdf(rows, "#set page(width: 18cm, height: 10cm, margin: 1cm)\n", "stroke: none, column-gutter: 1cm")
    assert " ".join(lines(data)).replace(" После.", "") == f"До. Вариант 1 {A} {B} {C} Вариант 2 {D} {E} {F}"


def test_numbers_that_hang_into_the_gutter():
    items = "\n".join(f"+ {text}" for text in TEXTS)
    read = lines(pdf(f'#set page("a5", columns: 3, flipped: true)\n#set enum(body-indent: 1em)\n{items}'))
    assert read == [f"{n}. {text}" for n, text in enumerate(TEXTS, 1)]


def test_a_last_page_of_two_short_columns():
    body = "\n\n".join(TEXTS[:6])
    last = "Это последние слова всей работы, #colbreak() и они стоят в двух колонках."
    read = lines(pdf(f'#set page("a5", columns: 2)\n{body}\n#pagebreak()\n{last}'))
    assert read[6:] == [last.replace("#colbreak() ", "")]


def test_the_side_of_a_box_is_no_fraction_bar():
    box = "#box(width: 1.6em, inset: 2pt, stroke: (y: 0.5pt), baseline: -0.3em)[19]"
    assert "\ufffd" not in " ".join(lines(pdf(f"{box} {A}")))


@pytest.mark.parametrize("form", ["1.", "1)"])
def test_the_numbers_of_a_list_stay_with_their_items(form):
    items = [A.replace("В игре", "в игре"), B.replace("В игре", "в игре")]
    read = lines(pdf(f'{C}\n\n{D} Есть два случая:\n#enum(numbering: "{form}", [{items[0]}], [{items[1]}])\n{E}'))
    assert read[2:4] == [f"{form} {items[0]}", f"{form.replace('1', '2')} {items[1]}"]


def test_a_centred_number_goes_to_the_text_that_stands_most_apart():
    rows = [["18", A], ["19", f"{B}\n\n{C}\n\n{D}"], ["20", f"{E}\n\n{F[:-1]}"], ["21", f"{A}\n\n{B}"]]
    read = lines(as_pdf(rows, style="align: horizon, stroke: none, inset: 12pt"))
    assert read[1:-1] == [f"18. {A}", f"19. {B}", C, D, f"20. {E}", F[:-1], f"21. {A}", B]


@pytest.mark.parametrize("align", ["top", "horizon"])
def test_a_span_of_numbers_that_wraps_in_its_cell(align):
    cells = f"[18\\.], [{A}], [19- \\ 21\\.], [{B} {C}\n\n{D}]"
    read = lines(pdf(f"#table(columns: 2, stroke: none, inset: 9pt, align: {align}, {cells})"))
    assert read == [f"18. {A}", f"19-21. {B} {C}", D]


def test_notes_beside_the_text_stay_out_of_its_sentences():
    cells = f"[Вопрос 19 \\ Верно \\ Баллов: 1], [{A} {B}], [1 балл]"
    read = lines(pdf(f"#grid(columns: (auto, 1fr, auto), gutter: 1cm, {cells})"))
    assert read == ["1 балл", "Вопрос 19 Верно Баллов: 1", f"{A} {B}"]


def test_words_set_flush_right_end_their_paragraph():
    assert lines(pdf(f"#set par(spacing: 0.65em)\nТип 19 #h(1fr) Средняя\n\n{A}")) == ["Тип 19 Средняя", A]


def test_a_box_that_repeats_the_number():
    cells = f"rect(inset: 7pt)[21], [21\\.], [{A}]"
    assert lines(pdf(f"#grid(columns: (15mm, 1cm, 1fr), {cells})")) == [f"21. {A}"]


def test_the_last_of_three_stacked_numbers_beside_the_next_paragraph():
    read = lines(pdf(f"#grid(columns: (1cm, 1fr), [19\n\n20\n\n21], [{A}\n\n{B}])"))
    assert read == [f"19 20 21 {A}", B]


def test_numbers_a_little_below_the_first_line_are_not_centred():
    rows = "".join(f"pad(top: 7pt)[{n}], [{A}\n\n{B}\n\nОтвет:]," for n in (18, 19, 20))
    read = lines(pdf(f"#grid(columns: (1cm, 1fr), row-gutter: 1.5em, {rows})"))
    assert read == [line for n in (18, 19, 20) for line in (f"{n}. {A}", B, "Ответ:")]
