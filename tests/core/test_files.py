import pytest

from solvers.core.errors import InputError
from solvers.core.files import decode
from solvers.core.tables import table_text


@pytest.mark.parametrize("text", ["", "1 2", "Аня 👩‍💻 ✅", "Lone 👩‍💻 ✅", "×≥−", "酒勒", "Ёж\nЯн"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_as_it_is(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["cp1251", "koi8_r", "cp866"])
def test_older_russian_encodings(encoding):
    text = "В куче лежат камни, и двое по очереди добавляют их, пока кто-то не наберёт сорок."
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_soft_hyphens_do_not_mislead(encoding):
    text = "Иг\xadро\xadки хо\xadдят по оче\xadре\xadди, пер\xadвый ход де\xadла\xadет Пе\xadтя."
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_without_a_mark_may_be_mostly_figures(encoding):
    text = "1;Иванов;5;4;;+;-;12 14;(1)\n" * 3
    assert decode(text.encode(encoding)) == text


def test_a_stray_zero_byte_does_not_make_utf16():
    with pytest.raises(InputError, match="not a text file"):
        decode("В куче лежат камни, и двое по очереди добавляют их, пока не станет 40.\0".encode())


def test_a_picture_is_not_text():
    with pytest.raises(InputError, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08")


@pytest.mark.parametrize(
    "text", ["ЛИ ЯН", "ИВАНОВ\nПЕТРОВ", "КИМ ОЛЕГ\nЦОЙ ЮЛИЯ\n", "ЁЛКИН ПЁТР\nШМИДТ АННА\nЩУКИН ЯН"]
)
@pytest.mark.parametrize("tail", ["", " "])
def test_short_lists_in_capitals_are_cp1251(text, tail):
    assert table_text((text + tail).replace("\n", "\r\n").encode("cp1251")) == text + tail
