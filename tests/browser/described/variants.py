import json

from solvers.core.links import pack
from tests.browser.described import Described, Typed, button, option


def is_as_typed(file):
    saved = json.loads(file)
    return (saved["title"], saved["seed"], [one["student"] for one in saved["variants"]]) == (
        "9Б",
        7,
        ["Ли Ян", "Ким Лев"],
    )


PAGE = Described(
    path="variants?set=" + pack('{"count": 2, "level": "easy", "made": true}'),
    shows=".st-key-variants-ready :is(h2, table), .st-key-variants-students",
    opening=(option("variants-preview", 1),),
    typed=(
        Typed("variants-title", ("9Б", "10А")),
        Typed("variants-names", ("Ли Ян\nКим Лев", "Орлова Анна"), bad="я" * 90, said="80"),
        Typed("variants-seed", ("7", "8"), bad="-1", said="от 0 до"),
    ),
    clicks=(option("variants-level", 1), option("variants-level", 0)),
    download=(button("variants-set-json"), is_as_typed),
)
