"""What all subcommands share: the language, a parser that speaks it, and reading and writing files."""

import argparse
import errno
import locale
import os
import sys
from pathlib import Path
from typing import Any, NoReturn

from solvers.core.errors import InputError, LimitError
from solvers.locale import LANGUAGES, Language, Text, _, verbatim
from solvers.locale.text import CATALOGUES, catalogue

MAX_FILE_BYTES = 10_000_000


def translate_argparse(language: Language) -> None:
    """argparse passes its messages through gettext, but Python ships no Russian for them."""
    messages = catalogue(CATALOGUES.with_name("argparse.ru.po")) if language == "ru" else {}
    vars(argparse)["_"] = lambda message: messages.get(message, message)


class Parser(argparse.ArgumentParser):
    """An argument parser whose help and complaints are in the user's language."""

    def __init__(self, language: Language, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, **settings)
        self.language = language
        self.option("--lang", choices=LANGUAGES, help=_("the language of the output (default: the system's)"))

    def option(self, *names: str, help: Text, **settings: Any) -> None:
        """`add_argument` with a help text for both languages."""
        self.add_argument(*names, help=help.to(self.language).replace("%", "%%"), **settings)

    def error(self, message: str) -> NoReturn:
        complain(_("{cause}. See {command} --help", cause=message, command=self.prog), self.language)
        sys.exit(2)


def chosen_language(words: list[str]) -> tuple[Language, list[str]]:
    """The language that `--lang` names, or else the system's; and the command line without that option."""
    for language in LANGUAGES:
        for option in (["--lang", language], [f"--lang={language}"]):
            for at in range(len(words)):
                if words[at : at + len(option)] == option:
                    return language, words[:at] + words[at + len(option) :]
    names = (*map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")), locale.getlocale()[0], "en")
    return "ru" if next(filter(None, names)).lower().startswith("ru") else "en", words


def complain(text: Text, language: Language) -> None:
    print(f"kamni: {text.to(language)}", file=sys.stderr)


def read_bytes(name: str, most: int = MAX_FILE_BYTES) -> bytes:
    """The contents of a file, or of standard input for `-`. Errors do not repeat the name."""
    try:
        if name == "-":
            data = sys.stdin.buffer.read(most + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(most + 1)
    except OSError as error:
        raise InputError(_("cannot read the file: {cause}", cause=file_trouble(error))) from error
    if len(data) > most:
        raise LimitError(_("the file is larger than {n} MB", n=most // 10**6))
    return data


def write_bytes(path: Path, data: bytes) -> None:
    """Write a file, making its folders."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    except OSError as error:
        raise InputError(_("cannot write {path}: {cause}", path=path, cause=file_trouble(error))) from error


def file_trouble(error: OSError) -> Text:
    causes = {
        errno.ENOENT: _("there is no such file"),
        errno.EISDIR: _("it is a folder"),
        errno.ENOTDIR: _("a part of the path is not a folder"),
        errno.EEXIST: _("a part of the path is not a folder"),
        errno.EACCES: _("access is denied"),
        errno.ENOSPC: _("the disk is full"),
    }
    return causes.get(error.errno or 0, verbatim(error.strerror))
