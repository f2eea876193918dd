"""A check on the XML inside DOCX, ODT and XLSX files, made before it is parsed."""

import re

_STRETCH = 50_000
# No editor writes an entity or a name space of this length, and either is repeated wherever it is used.
_REPEATED = re.compile(rb"""<!ENTITY|xmlns[^=<]{0,99}+=\s*+(?:"[^"]{300}|'[^']{300})""")


def swells(xml: bytes) -> bool:
    """Whether parsing would cost far more than its size. So does a tag with attributes by the thousand."""
    stretches = (xml[start : start + _STRETCH] for start in range(0, len(xml), _STRETCH))
    endless = any(b"<" not in stretch and stretch.count(b"=") > 1000 for stretch in stretches)
    return endless or bool(_REPEATED.search(xml.replace(b"\0", b"")))
