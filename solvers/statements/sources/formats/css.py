"""The look that CSS declares. ODT borrows its names for the same traits."""

import re
from collections.abc import Mapping

from solvers.statements.sources.formats.runs import Look, shift, typeface

_USED = {"font-weight", "font-family", "color", "background", "background-color", "display", "visibility", "float"} | {
    "text-decoration", "text-decoration-line", "vertical-align", "position", "top", "list-style", "list-style-type"
}  # fmt: skip


def declarations(text: str) -> dict[str, str]:
    pairs = (part.lower().replace("!important", "").partition(":") for part in text.split(";"))
    return {name.strip(): setting.strip()[:100] for name, _, setting in pairs if name.strip() in _USED}


def declared_look(declared: Mapping[str, str]) -> Look:
    look: Look = {}
    for name, setting in declared.items():
        if name == "font-weight":
            look["bold"] = setting in ("bold", "bolder", "600", "700", "800", "900")
        elif name in ("font-family", "font-name"):
            look["typeface"] = typeface(setting.partition(",")[0])
        elif name == "color":
            look["white"] = setting.lower() in ("white", "#fff", "#ffffff")
        elif (name, setting) in (("display", "none"), ("visibility", "hidden")):
            look["hidden"] = True
        elif name in ("text-decoration", "text-decoration-line"):
            if "line-through" in setting:
                look["struck"] = True
            if "underline" in setting:
                look["underlined"] = True
        elif name == "text-line-through-style":
            look["struck"] = setting != "none"
        elif name == "text-underline-style":
            look["underlined"] = setting != "none"
        elif name in ("vertical-align", "text-position"):
            look["script"] = _height(setting)
        elif name == "top" and declared.get("position") == "relative":
            points = re.fullmatch(r"(-?\d+(?:\.\d+)?)p[tx]", setting)
            look["shift"] = shift(-float(points[1])) if points else 0
    if declared.get("background-color", declared.get("background", "")) not in ("", "transparent", "white", "#ffffff"):
        look["white"] = False
    return look


def _height(setting: str) -> int:
    if percent := re.match(r"(-?\d+)[.\d]*%", setting):
        return int(int(percent[1]) / 15)
    return {"sup": 1, "sub": -1}.get(setting[:3], 0)
