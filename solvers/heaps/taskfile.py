"""The task file: a `Task` as TOML."""

import re
import tomllib

from solvers.core.errors import InputError, LimitError
from solvers.core.files import decode
from solvers.heaps.task import Task
from solvers.locale import Text, _

MAX_CHARACTERS = 100_000
_MAX_DOTS = 1000


def parse_task(source: str | bytes) -> Task:
    """The task in a task file's text or bytes. Its expressions are checked when it is solved."""
    if len(source) > MAX_CHARACTERS:
        raise LimitError(_("a task file is at most {n} KB long", n=MAX_CHARACTERS // 1000))
    text = decode(source) if isinstance(source, bytes) else source.removeprefix("\ufeff")
    text = text.replace("\u00a0", " ").replace("\u202f", " ")
    if not text.strip():
        raise InputError(_("the task file is empty"))
    if sum(line.count(".") ** 2 for line in text.split("\n")) > _MAX_DOTS**2:  # a key a.a.a.… costs its length squared
        raise LimitError(_("the task file has too many dots: a key looks like moves, or [questions.19]"))
    try:
        return Task.from_dict(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise InputError(_syntax_error(text, str(error))) from None
    except RecursionError:
        raise InputError(_("the task file's brackets are nested too deeply")) from None
    except InputError:
        raise
    except ValueError:
        raise InputError(_("the task file holds a number that is too long")) from None


def dump_task(task: Task) -> str:
    """The text of the task's file."""
    import tomli_w

    text = tomli_w.dumps(task.to_dict())
    # One line for a list, as people write it; tomli_w gives each item its own.
    return re.sub(r"= \[\n((?: {4}.*,\n)+)\]", lambda m: f"= [{m[1][4:-2].replace(_ITEM_BREAK, ', ')}]", text)


_ITEM_BREAK = ",\n    "


def _syntax_error(text: str, message: str) -> Text:
    lines = text.rstrip("\n").split("\n")
    found = re.search(r"at line (\d+)", message)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()
    if re.search("overwrite|twice", message):
        cause = _("this is given twice")
    elif re.search("[“”«»„]", line):
        cause = _('use straight quotes: "')
    elif "Unclosed" in message:
        cause = _("a comma or a closing bracket is missing here or on the line before")
    elif line.count('"') % 2:
        cause = _("a quote is missing")
    else:
        cause = _('a line looks like key = "value", with the value in quotes')
    return _("line {n}, “{line}”: {cause}", n=number, line=line[:80], cause=cause)
