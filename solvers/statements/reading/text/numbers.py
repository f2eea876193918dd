"""The exam's numbers where they head nothing: in a title, a file's name, a function's name or a bracket."""

import re

_NUMBER = r"(19|2[01])(?!\d|[.,]\d| ?[-–—] ?\d)"
_MENTION = re.compile(
    rf"(?i)(?:(?<![а-яё])(?:задани[ея]|задач[аи]|номер|прототип|условие|егэ|ким|получается)"
    rf"|(?<![a-z])(?:task|zad[a-z]*|q|ex)|№|print\(['\"]?)[ _-]?№? ?{_NUMBER}(?:(?: и|,) {_NUMBER})?"
    rf"|(?<![\w.,/-]){_NUMBER}(?=\.(?:py|txt)\b|/27\b|\ufe0f?\u20e3)|(?<=[.?] [(\[]){_NUMBER}(?=[)\]])"
)
_POINTER = re.compile(r"(?i)\b(?:из|для|условия|игры|от) $")


def mentioned_numbers(text: str) -> tuple[int, ...]:
    """Those that a text names, in ascending order. It must not be cleaned: that takes the names of files out."""
    found = (own for own in _MENTION.finditer(text) if not _POINTER.search(text, max(own.start() - 9, 0), own.start()))
    return tuple(sorted({int(number) for own in found for number in own.groups() if number}))
