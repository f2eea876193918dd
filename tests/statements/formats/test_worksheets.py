"""Kamni's own worksheets, read back."""

import pytest

from solvers.documents.bundle import Bundle
from solvers.statements.sources.document import UNREAD
from solvers.statements.sources.formats import read_document
from solvers.statements.writing import write_rules
from solvers.teaching.variants import KINDS, Settings, generate_set


@pytest.fixture(scope="module")
def class_set():
    return generate_set(Settings(count=5, seed=7, kinds=tuple(KINDS), form="mixed")).labelled("Проверочная работа")


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize("name", ["worksheets.pdf", "worksheets.docx"])
def test_each_variant_has_its_rules_and_questions(class_set, name, compact):
    text = " ".join(read_document(Bundle(class_set, "ru", compact).document(name)).text.split())
    sheets = text.split("Вариант ")[1:]
    for number, (sheet, variant) in enumerate(zip(sheets, class_set.variants, strict=True), 1):
        assert sheet.startswith(f"{number} ") and " ".join(write_rules(variant.task, "ru").split()) in sheet
        assert all(f"Задание {n}" in sheet for n in (19, 20, 21)) and UNREAD not in sheet
