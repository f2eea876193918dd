"""1,000 variants of all kinds and levels: each is sound, and its key is the naive solver's. Takes over ten minutes."""

import sys
from importlib import import_module

from benchmarks.measure import report
from solvers.teaching.variants import KINDS, LEVELS, Settings, generate_set

_COUNT = 1000


def main() -> bool:
    audit = import_module("tests.teaching.variants.audit")  # the tests are not typed
    faults, checked = [], 0
    for index, level in enumerate(LEVELS):
        count = len(range(index, _COUNT, len(LEVELS)))
        class_set = generate_set(Settings(count=count, seed=index, kinds=tuple(KINDS), level=level, form="mixed"))
        faults += [f"{level}, variant {fault}" for fault in audit.faults(class_set)]
        checked += len(class_set.variants)
        print(f"{checked} checked", flush=True)
    for fault in faults:
        print(fault)
    return report(f"{checked} variants", f"{len(faults)} faults", "none", checked == _COUNT and not faults)


if __name__ == "__main__":
    sys.exit(not main())
