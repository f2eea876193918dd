"""Class lists as teachers have them."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from solvers.core.errors import InputError
from solvers.core.tables import table_text
from solvers.teaching.variants import read_class_list

TWO = ("Орлова Анна", "Ли Ян")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Орлова Анна\r\n\r\n  Ли   Ян \r\n", TWO),
        ("1. Орлова Анна\n2)Ли Ян\n3.\n", TWO),
        ("1 Орлова Анна\n№2 Ли Ян", TWO),
        ("№\tФамилия\tИмя\n1\tОрлова\tАнна\t5\t4\n\t\t\n2\tЛи\tЯн\t01.02.2010\tli@example.org", TWO),
        ('№ п/п;ФИО ученика\n1;"Орлова Анна"\n2;"Ли Ян"', TWO),
        ("No,Name\n1,Орлова Анна\n2,Ли Ян", TWO),
        ("\ufeff- Орлова\xa0Анна\n• Ли\x00 Ян\u200b", TWO),
        ("Орлова Анна, Ли Ян, Ким Лев", (*TWO, "Ким Лев")),
        ("1\tОрлова\tАнна", TWO[:1]),
        ("Орлова, Анна\nЛи Ян\nЛи Ян", (*TWO, "Ли Ян")),
        ("Журнал,,\n№,Фамилия,Имя,Класс\n1,Орлова,Анна,9Б\n2,Ли,Ян,9Б", TWO),
        ("Список 9Б класса\nФамилия, имя\nОрлова Анна\nЛи Ян", TWO),
        ("9 «Б» класс\n1. Орлова Анна\n2. Ли Ян", TWO),
        ("Орлова Анна\nУченик\nЛи Ян", ("Орлова Анна", "Ученик", "Ли Ян")),
        ("=1+1\n#x\n<b>\n../\nУченик 1", ("=1+1", "#x", "<b>", "../", "Ученик 1")),
        ("Орлова Анна\tученик\nЛи Ян\tученик", TWO),
        ("№ п/п\tФамилия, имя, отчество\tКласс\n1\tОрлова Анна\t11А\n2\tЛи Ян\t11А\nИтого: 2", TWO),
        ("№ п/п | Фамилия, имя, отчество | Класс\n1 | Орлова Анна | 11А\n2 | Ли Ян | 11Б", TWO),
        ("| № | ФИО |\n|---|---|\n| 1 | Орлова Анна |\n| 2 | Ли Ян |", TWO),
        ('№,"Фамилия, имя",Пол\n1,"Орлова\nАнна",ж\n2,Ли Ян,м\n,Всего,2', TWO),
        ("11А\nОрлова Анна\n11 «Б»\nЛи Ян\nИтого: 4\nКлассный руководитель: Ким О. И.", TWO),
        ("Орлова Анна 11А ж\nЛи Ян, 11 Б\nКим Лев 01.02.2010", (*TWO, "Ким Лев")),
        ("11А;ж;Орлова;Анна;Москва\n11А;м;Ли;Ян;Тверь", TWO),
        ("Орлова;Анна;Ильинична;да\nЛи;Ян;;нет", ("Орлова Анна Ильинична", "Ли Ян")),
        ("Школа;Кто;Балл\nЛицей;Орлова Анна;5\nЛицей;Ли Ян;4", TWO),
        ("ФИО родителя;ФИО ученика\nОрлов Пётр;Орлова Анна\nЛи На;Ли Ян", TWO),
        ("Школа № 5\nФамилия, имя, отчество\nОрлова Анна\nЛи Ян", TWO),
        ("1\tОрлова Анна\t5\nЛи Ян", TWO),
        ("Орлова Анна\tн\nЛи Ян\t5", TWO),
        ('"Орлова Анна\nЛи Ян', ('"Орлова Анна', "Ли Ян")),
        ("Анна, Ян, Лев, Ия", ("Анна", "Ян", "Лев", "Ия")),
        ("Орлова А.\nЛи М", ("Орлова А.", "Ли М")),
        ("№,ФИО\n1,Орлова\tАнна\n2,Ли Ян", TWO),
        ("Имя,Фамилия\nАнна,Орлова\nЯн,Ли", TWO),
        ("№ п/п   Фамилия, имя, отчество   Класс\n1   Орлова Анна   11А\n2   Ли Ян   11А", TWO),
        ("1 группа\nОрлова Анна\nПодгруппа 2\nЛи Ян\nКоличество учащихся: 2\nДиректор ____ Ким О. И.", TWO),
        ("№;ФИО;№;ФИО\n1;Орлова Анна;3;Ким Лев\n2;Ли Ян", (*TWO, "Ким Лев")),
        (" \n", ()),
    ],
)
def test_class_lists(text, names):
    assert read_class_list(text).names() == names


def test_an_overlong_name_is_refused_with_its_line():
    with pytest.raises(InputError, match="Line 3 of the list"):
        read_class_list("Ли Ян\n\n" + "я" * 81).names()


def test_a_column_can_be_picked():
    table = read_class_list("Логин;Фамилия;Имя\nu1;Орлова;Анна\nu2;Ли;Ян")
    assert (table.name_columns(), table.names([0]), table.names([2, 1])) == (
        [1, 2],
        ("u1", "u2"),
        ("Анна Орлова", "Ян Ли"),
    )
    with pytest.raises(InputError, match="only 3 columns"):
        table.names([3])


def test_a_workbook():
    book, file = Workbook(), BytesIO()
    sheet = book.create_sheet()
    for row in (["Список 11А"], [], ["№", "Ф.И.О.", "Пол"], [1, "Орлова\nАнна", "ж"], [2, "Ли Ян", "м"], ["Итого", 2]):
        sheet.append([None, *row])
    book.save(file)
    assert read_class_list(table_text(file.getvalue())).names() == TWO
    with pytest.raises(InputError, match="XLSX, CSV or text"):
        table_text(file.getvalue()[:-200])


def test_a_cover_sheet_is_passed_over():
    book, file = Workbook(), BytesIO()
    book.active.append(["Выгрузка из журнала"])
    for names in (["ФИО", *TWO, "Итого: 2"], ["Ким Лев"] * 9):
        sheet = book.create_sheet()
        for name in names:
            sheet.append([name])
    book.save(file)
    assert read_class_list(table_text(file.getvalue())).names() == TWO


def test_a_list_in_koi8_gets_a_message():
    with pytest.raises(InputError, match="save the list as UTF-8"):
        read_class_list(table_text("Иванов Иван\nПетров Пётр\n".encode("koi8-r"))).names()


def test_a_name_followed_by_many_figures_is_read_at_once():
    name = "Иванов " + "1 " * 90 + "x"  # they can be grouped into telephones in countless ways
    assert read_class_list(name).name_columns() == [0]
