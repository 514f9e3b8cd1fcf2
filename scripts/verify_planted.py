"""Plant faults in corpus models, and count those that `verify` fails and traces to the operator.

A fault counts if the corpus's own scorer finds the model's values wrong with it, on the recorded
runs, which `verify` never sees. One that keeps the model from running is too easy, and is redrawn.
"""

from __future__ import annotations

import argparse
import re
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

import paddle2ov
from paddle2ov.readers import read_program
from scripts.corpus import module_of, unpacked_models
from scripts.isolation import Send
from scripts.planting import KINDS, Fault, Soil, planted
from scripts.verifying import Journal, Record, add_arguments, bytes_of, isolated, verified

_LEAST_FAILED, _LEAST_NAMED, _FEWEST_MODELS = 0.98, 0.9, 30
_DRAWS = 6  # for one that the outputs depend on
_MOST_BYTES = 16 * 2**20
_BLAMED = re.compile(
    r"a fault: .*?the first (?:operator|node) that differs is .*?\(operator (\d+) "
)


def _try(corpus: Path, case: Path, kind: str, seed: str, in_ir: bool, send: Send) -> None:
    scorer, soil = module_of(corpus, "score"), Soil(read_program(case))
    send({"outcome": "no effect"})
    for draw in range(_DRAWS):
        if (fault := soil.draw(kind, Random(f"{seed}/{draw}"))) is None:
            return
        with planted(fault):
            if scorer.judge(case, "paddle2ov")[0] != "wrong":
                continue
        send({"fault": str(fault)})  # so that a crash from here on counts as a miss
        status, printed = (_verified_in_ir if in_ir else _verified_in_conversion)(case, fault)
        blamed = _BLAMED.search(printed)
        is_named = blamed and int(blamed[1]) == fault.index
        outcome = "missed" if status != 1 else "named" if is_named else "failed"
        send({"outcome": outcome, "printed": printed})
        return


def _verified_in_conversion(case: Path, fault: Fault) -> tuple[int, str]:
    with planted(fault):
        return verified(case)


def _verified_in_ir(case: Path, fault: Fault) -> tuple[int, str]:
    with tempfile.TemporaryDirectory() as folder:
        with planted(fault):
            paddle2ov.save(paddle2ov.convert(case), ir := f"{folder}/model.xml")
        return verified(case, "--ir", ir)


def _chosen(cases: list[Path], count: int, seed: int) -> list[Path]:
    """Take the smaller models, for time, and each in one of its formats only."""
    small = [case for case in cases if bytes_of(case) <= _MOST_BYTES]
    Random(seed).shuffle(small)
    return sorted(list({case.stem: case for case in small}.values())[:count], key=bytes_of)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_arguments(parser)
    parser.add_argument("--models", type=int, default=50, help="how many (default: 50)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--ir", action="store_true", help="plant them in saved IR only")
    arguments = parser.parse_args()
    journal, cases = (
        Journal(arguments.journal),
        unpacked_models(arguments.corpus, arguments.pattern),
    )
    counted: dict[tuple[str, str], Record] = {}
    for case in _chosen(cases, arguments.models, arguments.seed):
        for kind in KINDS:
            seed = f"{arguments.seed}/{case.name}/{kind}"
            if not journal.get(key := seed + "/ir" * arguments.ir):
                work = partial(_try, arguments.corpus, case, kind, seed, arguments.ir)
                journal.put(key, isolated(work))
            if "fault" in (record := journal.get(key)):
                counted[case.name, kind] = record
                if record["outcome"] != "named":
                    print(f"{case.name}, {record['fault']}: {record['outcome']}", flush=True)
                    print(record.get("printed", ""))
    outcomes = Counter(record["outcome"] for record in counted.values())
    total, models = len(counted), len({name for name, _ in counted})
    named, failed = outcomes["named"], outcomes["named"] + outcomes["failed"]
    print(f"{total} faults in {models} models: {dict(Counter(kind for _, kind in counted))}")
    print(f"verify failed {failed}, and named the operator of {named}")
    is_met = failed >= _LEAST_FAILED * total and named >= _LEAST_NAMED * total
    return int(not is_met or models < _FEWEST_MODELS)


if __name__ == "__main__":
    sys.exit(main())
