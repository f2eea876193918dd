"""Fonts that do not tell their Unicode: those of TeX without the cmap package, and of old PDF printers."""

from collections.abc import Collection

from solvers.statements.sources.formats.pdf.sheet import Font

_LETTERS = {code: bytes([code]).decode("cp1251") for code in range(0xC0, 0x100)}
_RUSSIAN = (
    {code: chr(code) for code in range(0x21, 0x7F)}
    | _LETTERS
    | dict(zip(b"\xa8\xb8\xb9\xab\xbb\x96\x97", "Ёё№«»–—", strict=True))  # Windows-1251
    | dict(zip(b"\x9c\xbc\x9d\xbe\xbf\x15\x16\x7f", "Ёё№«»–—-", strict=True))  # T2A, which has the same letters
)
_AMS_SIGNS = {0x36: "≤", 0x3E: "≥"}
_TEX_BULLET = {0x88: "•"}
_OF_LABELS = set(b"0123456789.)")
_LEAST_LETTERS = 4  # different ones


def respell(fonts: Collection[Font]) -> None:
    """Give a page's glyphs the signs that their codes stand for, where the font's name or its letters tell which.
    TeX's bitmap fonts have no names, and its bold one may be used only for the numbers of tasks."""
    used = [{code for _glyph, code in font.coded} for font in fonts]
    russian = [len(_LETTERS.keys() & codes) >= _LEAST_LETTERS for codes in used]
    for font, codes, is_russian in zip(fonts, used, russian, strict=True):
        if "MSAM" in font.name.upper():
            signs = _AMS_SIGNS
        elif is_russian or (any(russian) and not font.name and codes <= _OF_LABELS and codes - _AMS_SIGNS.keys()):
            signs = _RUSSIAN
        else:
            signs = _TEX_BULLET if codes == _TEX_BULLET.keys() else {}
        for glyph, code in font.coded:
            glyph.text = signs.get(code, glyph.text)
