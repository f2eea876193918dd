"""The limits on a file, and what is said of one that is not read."""

from solvers.core.errors import InputError, LimitError
from solvers.locale import _

MAX_FILE_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 50_000_000
MAX_PAGES = 500
MAX_CHARACTERS = 2_000_000
MAX_PARAGRAPHS = 100_000
MAX_TAGS = 1_500_000


def too_large() -> LimitError:
    return LimitError(
        _("the file is larger than {n} MB: save the pages that you need as a new file", n=MAX_FILE_BYTES // 10**6)
    )


def too_large_unpacked() -> LimitError:
    return LimitError(_("unpacked, the document is too large: save the pages that you need as a new file"))


def too_long() -> LimitError:
    return LimitError(
        _(
            "the document is too long (up to {n} pages are read): save the pages that you need as a new file",
            n=MAX_PAGES,
        )
    )


def damaged() -> InputError:
    return InputError(_("the file is damaged: download or save it again, or paste its text"))


def locked() -> InputError:
    return InputError(_("the file is locked with a password: open it and save a copy without one, or paste its text"))


def other_kind() -> InputError:
    return InputError(
        _("this kind of file is not read: save it as PDF, DOCX, DOC, ODT, RTF, HTML or TXT, or paste its text")
    )


def no_text() -> InputError:
    return InputError(
        _(
            "this is a scan or a photo, with no text that can be read. Open it on a phone and copy the text: on an "
            "iPhone, press and hold it in Photos; on Android, use Google Lens or the smart camera in Yandex. Then "
            "paste it, and check the numbers and the signs ≤ and ≥"
        )
    )
