"""The compiler's tasks in a checkout. The nox sessions call these."""

from __future__ import annotations

import argparse
import gc
import json
import sys
from pathlib import Path

from paddle2ov.core.errors import SpecError
from paddle2ov_codegen import output, reach
from paddle2ov_codegen.compiler import compile_tree
from paddle2ov_codegen.emissions.evidence import unlisted
from paddle2ov_codegen.faults import SpecFaults


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m paddle2ov_codegen")
    parser.add_argument("task", choices=["generate", "check", "reach"])
    parser.add_argument("records", nargs="*", type=Path, help="for reach: pytest's --reach files")
    parser.add_argument(
        "--frozen", action="store_true", help="for reach: the record must be just theirs"
    )
    parser.add_argument("--root", type=Path, default=Path(), help="the checkout")
    arguments = parser.parse_args(argv)
    specs, generated = arguments.root / "specs", arguments.root / "generated"
    try:
        if arguments.task == "reach":
            record = generated / output.PACKAGE / reach.RECORD_NAME
            return _reach(specs, record, arguments.records, arguments.frozen)
        expected = output.expected_files(specs)
    except SpecError as error:
        print(error, file=sys.stderr)
        return 1
    if arguments.task == "generate":
        print(
            f"{len(output.update(expected, generated))} of {len(expected)} generated files changed"
        )
        return 0
    wrong = output.differences(expected, generated)
    for name, state in wrong.items():
        print(f"generated/{name} is {state}", file=sys.stderr)
    print("run `nox -s generate`" if wrong else f"all {len(expected)} generated files are fresh")
    return 1 if wrong else 0


def _reach(specs: Path, path: Path, runs: list[Path], frozen: bool) -> int:
    compiled = compile_tree(specs).specs
    before = reach.read_record(path)
    results = [json.loads(run.read_bytes()) for run in runs if run.exists()]
    record = reach.updated({} if frozen else before, (run["reached"] for run in results), compiled)
    if faults := reach.unreached(compiled, record):
        raise SpecFaults(faults)
    if frozen and record != before:
        print(f"{path} is stale: run `nox -s tests legacy reach`", file=sys.stderr)
        return 1
    path.write_text(reach.record_text(record), encoding="utf-8", newline="\n")
    print("the tests reach every rule and every `names` entry")
    graphs = [graph for run in results for graph in run["graphs"]]
    if wrong := sorted(set(unlisted(compiled, graphs))):
        print(*wrong, "mend the tables in paddle2ov_codegen/emissions", sep="\n", file=sys.stderr)
        return 1
    print(f"the audit lists every operation of {len(graphs)} converted graphs")
    return 0


if __name__ == "__main__":
    gc.disable()  # the specs live to the end, and looking through them takes a fifth of the time
    sys.exit(main())
