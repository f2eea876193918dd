"""Every text exists in Russian, once, with forms that can be filled in."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from solvers.locale import Name, _, joined, listed
from solvers.locale.names import CASES
from solvers.locale.text import CATALOGUES, Text

ROOT = Path(__file__).parents[1]
MARKERS = {"_", "t", "md"}


@cache
def used():
    """Each literal template in the source, with its place and the arguments passed to it."""
    calls = []
    for path in [*ROOT.glob("app.py"), *ROOT.glob("solvers/**/*.py"), *ROOT.glob("pages/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS and node.args:
                first = node.args[0]
                assert not isinstance(first, ast.JoinedStr), f"{path}:{node.lineno}: an f-string cannot be translated"
                if isinstance(first, ast.Constant):
                    calls.append((first.value, path.relative_to(ROOT), {k.arg for k in node.keywords}))
    return calls


@cache
def entries():
    found = []
    for path in sorted(CATALOGUES.glob("*.po")):
        with path.open("rb") as file:
            found += [(m.id, m.string, path.name) for m in read_po(file, abort_invalid=True) if m.id]
    return found


def fields(template):
    return [(name, form) for _text, name, form, _conversion in Formatter().parse(template) if name is not None]


def test_every_text_is_translated():
    translated = {english for english, russian, _file in entries() if russian}
    worded = [(template, path) for template, path, _args in used() if re.search(r"[a-z]{2}(?![^{]*})", template, re.I)]
    missing = sorted({f"{path}: {template}" for template, path in worded if template not in translated})
    assert not missing, "\n".join(missing)


def test_every_translation_is_used():
    templates = {template for template, _path, _args in used()}
    unused = [f"{file}: {english}" for english, _russian, file in entries() if english not in templates]
    assert not unused, "\n".join(unused)


def test_no_text_is_translated_twice():
    counts = Counter(english for english, _russian, _file in entries())
    twice = sorted(f"{english} = {russian} ({file})" for english, russian, file in entries() if counts[english] > 1)
    assert not twice, "\n".join(twice)


def test_translations_keep_the_fields_and_have_all_their_forms():
    passed = {}
    for template, _path, args in used():
        passed[template] = passed.get(template, args) & args
    for english, russian, file in entries():
        place = f"{file}: {english}"
        shown = {name for name, form in fields(english) if "|" not in form and "/" not in form}
        known = {name for name, _form in fields(english)} | passed.get(english, set())
        assert shown <= {name for name, _form in fields(russian)} <= known, place
        assert all(form.count("|") in (0, 1) for _name, form in fields(english)), place
        for _name, form in fields(russian):
            assert form.count("|") == 2 or form.count("/") == 1 or form in {*CASES, ",", "+", "cap"}, place


@pytest.mark.parametrize(
    ("n", "word"), [(0, "камней"), (1, "камень"), (2, "камня"), (11, "камней"), (21, "камень"), (114, "камней")]
)
def test_russian_plurals(n, word):
    assert Text("{n:камень|камня|камней}", (("n", n),)).to("ru") == word


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Петя", "у Пети выиграл"),
        ("Полина", "у Полины выиграла"),
        ("Богдан", "у Богдана выиграл"),
        ("Дед Мороз", "у Деда Мороза выиграл"),
        ("R2", "у R2 выиграл"),
    ],
)
def test_names_decline_and_agree(name, expected):
    assert Text("у {p:gen} {p:выиграл/выиграла}", (("p", Name(name, name)),)).to("ru") == expected


def test_arguments_are_escaped_and_never_read_as_templates():
    text = _("{place:cap}: {cause}", place=joined(["{x}", "*"]), cause=listed([1, 2, 3], "or"))
    assert text.to("ru", lambda s: s.replace("*", r"\*")) == r"{x} \*: 1, 2 или 3"
