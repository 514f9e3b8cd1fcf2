"""Draw many cases from each spec's declared domain, and compare them with the installed Paddle."""

from __future__ import annotations

import argparse
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import hypothesis

from paddle2ov.testing import Case, Data, Suite, oracle  # noqa: F401  # once, not in each child
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.snippets import size_of
from paddle2ov_codegen.compiler import compile_paths
from paddle2ov_codegen.live import import_pack
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Spec
from paddle2ov_codegen.tools.check import example_of
from paddle2ov_codegen.tools.live_tests import import_suites
from scripts import batches, domains

_BATCH_SIZE = 50
_FOUND, _REJECTED = "found", "rejected by Paddle"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="*", default=[SPECS / "ops"])
    parser.add_argument(
        "--draws", type=int, default=200, help="for an operator, shared by its formats"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--odd-shapes", action="store_true", help="try other ranks, and unit and empty axes"
    )
    arguments = parser.parse_args()
    draw = _oddly_shaped if arguments.odd_shapes else _drawn
    pack = compile_paths(arguments.paths)
    suites = import_suites(pack, import_pack(pack))
    totals: Counter[str] = Counter()
    for spec, suite in suites.items():
        with tempfile.TemporaryDirectory() as folder:
            totals += _explore(
                spec, suite, draw(suite, arguments.draws, arguments.seed), Path(folder)
            )
    print(f"{paddle_format()}, {len(suites)} specs: {_tally(totals)}")
    return 1 if totals[_FOUND] else 0


def _drawn(suite: Suite, draws: int, seed: int) -> list[tuple[Case, bool]]:
    compared = [group for group in suite.groups if group.asks_paddle]
    groups = [group for group in compared if paddle_format() in group.calls]
    drawn: list[tuple[Case, bool]] = []
    if not groups:
        return drawn

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=draws // len({format for group in compared for format in group.calls}),
        deadline=None,
        database=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(domains.cases(groups, paddle_format()))
    def keep(case: tuple[Case, bool]) -> None:
        drawn.append(case)

    keep()
    return drawn


def _oddly_shaped(suite: Suite, draws: int, seed: int) -> list[tuple[Case, bool]]:
    listed = [case for case in suite.cases() if case.group.asks_paddle and not case.group.random]
    generator = random.Random(seed)
    generator.shuffle(listed)
    by_shapes = {
        repr([value.shape for value in odd.values.values() if isinstance(value, Data)]): odd
        for case in listed
        if case.group.thorough
        for odd in domains.odd_shapes(case)
    }
    chosen = generator.sample(list(by_shapes.values()), min(draws, len(by_shapes)))
    return [(case, False) for case in chosen]


def _explore(
    spec: Spec, suite: Suite, drawn: list[tuple[Case, bool]], folder: Path
) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    names = {spelling.op for spelling in suite.translator.spellings}
    usable, finds = [], []
    for (case, is_listed), trial in zip(
        drawn, batches.prepared(suite, [case for case, _ in drawn], folder), strict=True
    ):
        if trial is None:
            outcomes[_REJECTED] += 1
        elif any({op.type, op.type.removesuffix("_")} & names for op in trial.program.operators()):
            usable.append((case, trial, is_listed))
        else:
            outcomes["of another operator"] += 1
    for start in range(0, len(usable), _BATCH_SIZE):
        batch = usable[start : start + _BATCH_SIZE]
        failed = batches.failures(suite, [(case, trial) for case, trial, _ in batch])
        for index, (case, _, is_listed) in enumerate(batch):
            refused, cause = failed.get(index, (False, ""))
            # A refusal is a find only for values that the spec's own tests list.
            outcome = "refused" if refused and not is_listed else _FOUND if cause else "equal"
            outcomes[outcome] += 1
            finds += [(case, cause)] * (outcome == _FOUND)
    if drawn:
        print(f"{spec.op}: {_tally(outcomes)}", flush=True)
    smallest = {
        case.group.name: (case, cause)
        for case, cause in sorted(finds, key=lambda f: size_of(f[0]))[::-1]
    }
    for name, (case, cause) in smallest.items():
        print(f"  {name}: {cause}\n{example_of(spec, suite, case)}", flush=True)
    return outcomes


def _tally(outcomes: Counter[str]) -> str:
    return ", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items()))


if __name__ == "__main__":
    sys.exit(main())
