"""A pasted program as a syntax tree. It is only parsed and rewritten here, never run."""

import ast
import copy
import re
import textwrap
import warnings
from collections.abc import Mapping

from solvers.core.errors import InputError, LimitError
from solvers.locale import Text, _

MAX_CHARACTERS = 20_000
_MAX_DEPTH = 100
_INVISIBLE = str.maketrans({"\xa0": " ", "\u202f": " ", "\u2003": " ", "\u200b": "", "\ufeff": "", "\0": ""})
_NOT_PYTHON = re.compile(r"^[ \t]*(?:```\w*|%%?[a-z]\w*(?: .*)?|!pip .*)[ \t]*$", re.MULTILINE)  # chats and notebooks


class ProgramError(Exception):
    """The program could not be parsed, or stopped. `line` is None where the place is not known."""

    def __init__(self, line: int | None, text: Text) -> None:
        super().__init__(text)
        self.line, self.text = line, text


def parse_program(source: str) -> ast.Module:
    """The tree, with the lines numbered as they were pasted."""
    if len(source) > MAX_CHARACTERS:
        raise LimitError(_("a program is at most {n:,} characters long", n=MAX_CHARACTERS))
    if not source.strip():
        raise InputError(_("the program is empty"))
    text = textwrap.dedent(_NOT_PYTHON.sub("", source.replace("\r\n", "\n").translate(_INVISIBLE)))
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text.encode(errors="replace").decode())
    except SyntaxError as error:
        raise ProgramError(error.lineno, _syntax_error(error)) from None
    except (RecursionError, MemoryError):
        tree = None
    if tree is None or _depth(tree) > _MAX_DEPTH:
        raise LimitError(_("the program is nested too deeply (over {n} levels)", n=_MAX_DEPTH))
    return tree


def looks_like_program(text: str) -> bool:
    """Whether a text pasted as a statement is Python, well formed or not, with no prose but its comments."""
    code = re.sub(r"""#.*|"{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|"[^"\n]*"|'[^'\n]*'""", "", text[:MAX_CHARACTERS])
    return bool(re.search(r"^[ \t]*def \w+ *\(|\bprint *\(", code, re.MULTILINE)) and len(_WORD.findall(code)) < 10


_WORD = re.compile("[а-яё]{3,} [а-яё]", re.IGNORECASE)


def expression(code: str) -> ast.expr:
    return ast.parse(code, mode="eval").body


def rewritten(node: ast.AST, instead: Mapping[ast.AST, ast.AST]) -> ast.AST:
    """A copy of the tree with some nodes replaced."""
    result = copy.copy(instead.get(node, node))
    inside = {} if node in instead else instead
    for key, value in ast.iter_fields(result):
        if isinstance(value, ast.AST):
            setattr(result, key, rewritten(value, inside))
        elif isinstance(value, list):
            setattr(result, key, [rewritten(item, inside) if isinstance(item, ast.AST) else item for item in value])
    return result


def _depth(tree: ast.AST) -> int:
    layer, depth = [tree], 0
    while layer:
        layer, depth = [child for node in layer for child in ast.iter_child_nodes(node)], depth + 1
    return depth


def _syntax_error(error: SyntaxError) -> Text:
    if isinstance(error, IndentationError):
        return _("the indentation is wrong: after a colon indent by four spaces, and keep a block's lines level")
    if odd := re.search("invalid character '(.)'", error.msg):
        return _("Python does not know the sign “{sign}”: type it again on the English keyboard", sign=odd[1])
    for said, cause in (
        ("expected ':'", _("a colon is missing at the end of the line")),
        ("never closed", _("a bracket is opened here and never closed")),
        ("unmatched|does not match", _("a closing bracket has no opening one")),
        ("unterminated", _("a quote is missing")),
        ("'==' ", _("to compare, write == and not =")),
        ("forgot a comma", _("a comma or an operator is missing")),
        ("decimal literal", _("a multiplication sign is missing between a number and a letter")),
    ):
        if re.search(said, error.msg):
            return cause
    return _("Python cannot read this line: check its brackets, commas and signs")
