"""Pages reach the session, the address and Streamlit's inputs only through the model."""

import ast
from pathlib import Path

from pages.shell.menu import load_everything

PAGES = Path(__file__).parents[2] / "pages"
INPUTS = "button download_button text_input text_area number_input toggle checkbox radio selectbox multiselect pills"
INPUTS += " segmented_control slider select_slider file_uploader data_editor expander tabs form fragment"
ALLOWED = dict.fromkeys(INPUTS.split(), ("parts/inputs.py",)) | {
    "session_state": ("visitor/bridge.py", "visitor/wire.py"),
    "query_params": ("visitor/bridge.py",),
    "rerun": ("visitor/bridge.py",),
}


def nodes():
    for path in PAGES.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            yield path.relative_to(PAGES).as_posix(), node


def test_only_the_model_touches_the_session_the_address_and_the_inputs():
    used = {
        (node.attr, path)
        for path, node in nodes()
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "st" and node.attr in ALLOWED
    }
    assert ("session_state", "visitor/bridge.py") in used
    assert not {(name, path) for name, path in used if path not in ALLOWED[name]}


def test_only_the_wire_imports_streamlits_private_parts():
    importers = {
        path
        for path, node in nodes()
        if isinstance(node, ast.ImportFrom)
        and node.module.split(".")[0] == "streamlit"
        and [alias.name for alias in node.names] != ["DeltaGenerator"]  # the type of a container
    }
    assert importers == {"visitor/wire.py", "visitor/patches.py"}


def test_every_part_of_every_page_can_be_imported(monkeypatch):
    frozen = []
    monkeypatch.setattr("gc.freeze", lambda: frozen.append(True))
    load_everything()
    assert frozen
