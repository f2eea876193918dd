"""All the files of a class set, singly or together."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

from solvers.documents import pdf
from solvers.documents.handouts import Handout, handout, handouts, set_title
from solvers.documents.moodle import write_moodle
from solvers.documents.typesetting import Data, pictures, typeset
from solvers.locale import Language, Text, _
from solvers.teaching.variants import ClassSet, Progress, Variant, dump_set

DOCUMENTS: dict[str, Text] = {
    "worksheets.pdf": _("Worksheets to print"),
    "worksheets.docx": _("Worksheets for Word"),
    "key.pdf": _("Answer key"),
    "solutions.pdf": _("Worked solutions"),
    "marking.xlsx": _("Marking sheet"),
    "moodle.xml": _("Questions for Moodle"),
    "set.json": _("The set, to open later"),
}
_AT_A_TIME = {"worksheets.pdf": 100, "solutions.pdf": 30}  # variants laid out together


@dataclass(frozen=True)
class Bundle:
    """A set's files in one language. With `compact`, worksheets go two to a page where they fit."""

    class_set: ClassSet
    language: Language
    compact: bool = False

    @cached_property
    def handouts(self) -> list[Handout]:
        return handouts(self.class_set, self.language)

    def document(self, name: str, progress: Progress | None = None) -> bytes:
        """One of `DOCUMENTS`."""
        title = set_title(self.class_set).to(self.language)
        if name == "worksheets.docx":
            from solvers.documents.editable import write_word

            return write_word(self.handouts, title, self.language, self.compact)
        if name == "marking.xlsx":
            from solvers.documents.marking import write_marking

            return write_marking(self.handouts, title, pdf.origin(self.class_set), self.language)
        if name == "moodle.xml":
            # Moodle pours questions into any category of the same name, so an untitled set gets a name of its own.
            code = crc32(json.dumps([variant.saved() for variant in self.class_set.variants]).encode())
            return write_moodle(self.handouts, self.class_set.title or f"{title} {code:08X}", self.language)
        if name == "set.json":
            return dump_set(self.class_set).encode()
        return typeset(name.removesuffix(".pdf"), self._parts(name, progress))

    def pictures(self, name: str, number: int) -> list[bytes]:
        """The pages of a PDF document as PNG: the key's, or those of one variant."""
        together = 2 if self.compact and name == "worksheets.pdf" else 1
        first = (number - 1) // together * together
        chosen = [handout(variant, at, self.language) for at, variant in self._numbered()[first : first + together]]
        return pictures(name.removesuffix(".pdf"), self._data(name, chosen))

    def files(self, progress: Progress | None = None) -> Iterator[tuple[str, bytes]]:
        """The documents, then `answers.json`, then each variant's task file and Russian statement.

        `progress` follows the solutions, which take most of the time.
        """
        for name in DOCUMENTS:
            yield name, self.document(name, progress if name == "solutions.pdf" else None)
        answers = [f'  "{number:02}": {json.dumps(v.answers, ensure_ascii=False)}' for number, v in self._numbered()]
        yield "answers.json", ("{\n" + ",\n".join(answers) + "\n}\n").encode()
        for number, variant in self._numbered():
            for suffix, text in variant.files().items():
                yield f"tasks/{number:02}.{suffix}", text.encode()

    def zipped(self, progress: Progress | None = None) -> bytes:
        file = BytesIO()
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            for name, data in self.files(progress):
                archive.writestr(name, data)
        return file.getvalue()

    def _numbered(self) -> list[tuple[int, Variant]]:
        return list(enumerate(self.class_set.variants, 1))

    def _parts(self, name: str, progress: Progress | None) -> Iterator[Data]:
        count = len(self.handouts)
        size = _AT_A_TIME.get(name, count)
        for first in range(0, count, size):
            yield self._data(name, self.handouts[first : first + size])
            if progress:
                progress(min(first + size, count), count)

    def _data(self, name: str, chosen: list[Handout]) -> Data:
        if name == "worksheets.pdf":
            return pdf.worksheets_data(self.class_set, chosen, self.language, self.compact)
        if name == "solutions.pdf":
            return pdf.solutions_data(self.class_set, chosen, self.language)
        return pdf.key_data(self.class_set, self.language)
