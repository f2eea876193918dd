"""Which question each printed answer is to."""

from collections.abc import Iterator, Sequence

from solvers.statements.reading.outline import Section
from solvers.statements.reading.record import PrintedAnswer
from solvers.statements.reading.text.keys import Entry, Key


def printed_answers(keys: Sequence[Key], sections: Sequence[Section]) -> tuple[PrintedAnswer, ...]:
    """An answer goes by its own number, or else to the question before it; as many answers as there are questions,
    all after the last one, go in order."""
    if not sections:
        return ()
    entries = [entry for key in keys for entry in key.entries]
    at_the_end = all(key.start > sections[-1].start for key in keys) and not any(entry.number for entry in entries)
    if at_the_end and len(entries) == len(sections) and len({entry.values for entry in entries}) > 1:
        pairs = list(zip(sections, entries, strict=True))
    else:
        pairs = [pair for key in keys for pair in _addressed(key, sections)]
    answers = {(s.name, entry.values): PrintedAnswer(s.name, entry.text, entry.values) for s, entry in pairs}
    return tuple(answers.values())


def _addressed(key: Key, sections: Sequence[Section]) -> Iterator[tuple[Section, Entry]]:
    before = [section for section in sections if section.start < key.start]
    named = {**dict(enumerate(sections, 1)), **{int(section.name): section for section in sections}}
    for number in dict.fromkeys(entry.number for entry in key.entries):
        entries = [entry for entry in key.entries if entry.number == number]
        whole = Entry(" ".join(entry.text for entry in entries), tuple(n for entry in entries for n in entry.values))
        if number in named:
            yield named[number], whole
        elif number is None and before:
            yield before[-1], whole
