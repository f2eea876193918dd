"""The exam's numbers where they head nothing: in a title, a file's name, a function's name or a bracket."""

import re

_NUMBER = r"(19|2[01])(?!\d|[.,]\d| ?[-–—] ?\d| (?:ма[яй]|июн|июл|апр|мар|год))"
_TITLE = (
    r"(?<![а-яё])(?:задани[ея]|задач[аи]|номер|прототип|условие|егэ|ким|не получается)"
    r"|(?<![a-z])(?:task|zad[a-z]*|q|ex)|(?<![а-яё] )(?<![а-яё])№|print\(['\"]?"
)
_MENTION = re.compile(
    rf"(?i)(?:{_TITLE})[ _-]?№? ?{_NUMBER}(?:(?: и|,) {_NUMBER})?"
    rf"|(?<![\w.,/-]){_NUMBER}(?=\.(?:py|txt)\b| \(№|/27\b|\ufe0f?\u20e3)|(?<=[.?] [(\[]){_NUMBER}(?=[)\]])"
)
_OF_ANOTHER = re.compile(r"(?i)\b(?:из|для|условия|игры|от) $")


def mentioned_numbers(text: str) -> tuple[int, ...]:
    """Those that a text names, in ascending order. It must not be cleaned: that takes the names of files out."""
    found = (m for m in _MENTION.finditer(text) if not _OF_ANOTHER.search(text, max(m.start() - 9, 0), m.start()))
    return tuple(sorted({int(number) for own in found for number in own.groups() if number}))
