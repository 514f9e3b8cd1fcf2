"""Make small changes to rules, and report those that the generated tests fail to notice.

Each Paddle tests one format, so a run with one saves its survivors and a run with the other
resumes from them.
"""

from __future__ import annotations

import argparse
import json
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from importlib import import_module, resources
from pathlib import Path
from typing import Any

from paddle2ov.testing import Case, Suite, oracle  # noqa: F401  # once, not in each child
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.suite import Trial
from paddle2ov_codegen import reach
from paddle2ov_codegen.compiler import Pack, compile_tree, spec_files
from paddle2ov_codegen.live import import_pack, import_suites
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Macro, Spec
from paddle2ov_codegen.output import PACKAGE
from paddle2ov_codegen.rendering import module_of
from scripts import batches
from scripts.isolation import DIED, messages_from
from scripts.mutants import Mutant, all_mutants

_PATIENCE = 60
_CAUGHT = "caught"


class Bench:
    """The unchanged specs, with Paddle's answers to their cases, each computed once."""

    def __init__(self, pack: Pack, folder: Path) -> None:
        self.pack, self.folder = pack, folder
        self.record = reach.read_record(Path(str(resources.files(PACKAGE)), reach.RECORD_NAME))
        self.trials: dict[tuple[str, str], list[tuple[Case, Trial]]] = {}
        self.suites: dict[Spec, Suite] = {}

    def only(self, spec: Spec) -> Pack:
        return replace(self.pack, specs=[spec])

    def groups_reaching(self, spec: Spec, label: str) -> list[str]:
        reached = self.record[paddle_format()].get(spec.op, {})
        groups = {
            name
            for goal, names in reached.items()
            if goal.startswith(f"{label}/")
            for name in names
        }
        return sorted(groups, key=lambda name: (name != "sample", name))

    def prepared(self, spec: Spec, group: str) -> list[tuple[Case, Trial]]:
        if spec not in self.suites:
            self.suites |= import_suites(self.only(spec), import_module(PACKAGE))
        if (spec.op, group) not in self.trials:
            cases = [case for case in self.suites[spec].cases() if case.group.name == group]
            trials = batches.prepared(self.suites[spec], cases, self.folder)
            pairs = [(case, trial) for case, trial in zip(cases, trials, strict=True) if trial]
            # The control: a fault of this script must not pass for a caught mutant.
            if len(pairs) < len(cases) or self._outcome(None, spec, pairs) is None:
                raise RuntimeError(f"the cases `{group}` of {spec.op} fail without any mutant")
            self.trials[spec.op, group] = pairs
        return self.trials[spec.op, group]

    def try_mutant(self, mutant: Mutant) -> set[str] | None:
        """Return the goals that the tests reach with the mutant, or None if one of them fails."""
        owner, reached = mutant.owner, set()
        label = owner.label if isinstance(owner, Macro) else owner.op
        users = [
            spec for spec in self.pack.specs if owner is spec or owner in spec.mapping.macros()
        ]
        for spec in users:
            for group in self.groups_reaching(spec, label):
                if (goals := self._outcome(mutant, spec, self.prepared(spec, group))) is None:
                    return None
                reached |= goals
        return reached

    def _outcome(
        self, mutant: Mutant | None, spec: Spec, trials: list[tuple[Case, Trial]]
    ) -> set[str] | None:
        messages = list(messages_from(partial(self._judge, mutant, spec, trials), _PATIENCE))
        return None if _CAUGHT in messages or DIED in messages else set().union(*messages)

    def _judge(
        self,
        mutant: Mutant | None,
        spec: Spec,
        trials: list[tuple[Case, Trial]],
        send: Callable[[Any], None],
    ) -> None:
        with mutant.applied() if mutant else nullcontext():
            package = import_pack(self.only(spec))
        suite = Suite(import_module(f"{package.__name__}.{module_of(spec)}").TRANSLATOR, [])
        for case, trial in trials:
            reached: set[str] = set()
            try:
                suite.judge(case, trial, reached)
            except Exception:
                return send(_CAUGHT)
            send(reached)
        return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", type=Path, nargs="*", default=[SPECS], help="the files to mutate")
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--min-caught", type=float, default=0.9)
    stage = parser.add_mutually_exclusive_group(required=True)
    stage.add_argument("--save", type=Path)
    stage.add_argument("--resume", type=Path)
    arguments = parser.parse_args()

    pack, files = compile_tree(SPECS), set(spec_files(arguments.paths))
    pool = [
        mutant
        for mutant in all_mutants(pack.specs)
        if mutant.expression.text.position.path in files
    ]
    sample = random.Random(arguments.seed).sample(pool, min(arguments.count, len(pool)))
    earlier = (
        json.loads(arguments.resume.read_bytes())
        if arguments.resume
        else {str(m): [] for m in sample}
    )
    survivors = {}
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(pack, Path(folder))
        for mutant in sample:
            if str(mutant) in earlier and (reached := bench.try_mutant(mutant)) is not None:
                survivors[str(mutant)] = sorted(reached.union(earlier[str(mutant)]))
    print(f"{paddle_format()}: {len(survivors)} of {len(earlier)} mutants pass every comparison")
    if arguments.save:
        arguments.save.write_text(json.dumps(survivors))
        return 0
    return 0 if _report(sample, survivors, len(pool)) >= arguments.min_caught else 1


def _report(sample: list[Mutant], survivors: dict[str, list[str]], pool_size: int) -> float:
    def reaches_all_rules(mutant: Mutant) -> bool:
        label = mutant.owner.label if isinstance(mutant.owner, Macro) else mutant.owner.op
        return all(
            f"{label}/{rule.name}" in survivors[str(mutant)] for rule in mutant.owner.mapping.rules
        )

    passing = [mutant for mutant in sample if str(mutant) in survivors]
    missed = list(filter(reaches_all_rules, passing))
    print(*sorted(f"missed {mutant}" for mutant in missed), sep="\n")
    kinds, missed_kinds = (
        Counter(mutant.kind for mutant in mutants) for mutants in (sample, missed)
    )
    for kind, count in sorted(kinds.items()):
        print(f"{kind}: {count - missed_kinds[kind]} of {count} caught")
    share = 1 - len(missed) / len(sample)
    print(
        f"{len(sample) - len(missed)} of {len(sample)} mutants caught ({share:.1%}), "
        f"{len(passing) - len(missed)} of them only by leaving a rule unreached; "
        f"there are {pool_size} in all"
    )
    return share


if __name__ == "__main__":
    sys.exit(main())
