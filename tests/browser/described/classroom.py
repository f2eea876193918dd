from io import BytesIO

import openpyxl

from solvers.core.links import pack
from tests.browser.described import Described, Typed, button, option

PAGE = Described(
    path="variants?set=" + pack('{"count": 2, "level": "easy", "made": true}'),
    shows=".st-key-class-top h1, .st-key-class-paper p",
    opening=(button("class-start-devices"), option("class-view", 2)),
    typed=(Typed("class-table", ("Вариант;19;20;21\n1;5;6 7;8", "Вариант;19;20;21\n2;9;1 2;3")),),
    download=(button("class-export"), lambda file: bool(openpyxl.load_workbook(BytesIO(file)).active["A1"].value)),
)
