"""A page's folder imports from no other page's."""

from tests.test_layout import ROOT, imports

SHARED = {"parts", "shell", "visitor"}


def test_what_several_pages_draw_is_in_parts():
    faults = [
        f"{path} imports {'.'.join(name)}"
        for path in (ROOT / "pages").glob("*/*.py")
        for name in imports(path)
        if name[0] == "pages" and name[1] not in {*SHARED, path.parent.name}
    ]
    assert not faults
