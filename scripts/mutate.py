"""Make small changes to rules, and report those that the generated tests fail to notice.

Each Paddle tests one format, so a run with one saves its survivors and a run with the other
resumes from them.
"""

from __future__ import annotations

import argparse
import json
import multiprocessing
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from importlib import import_module, resources
from pathlib import Path

from paddle2ov.testing import Case, Suite, oracle  # noqa: F401  # once, not in each child
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.suite import Trial
from paddle2ov_codegen import reach
from paddle2ov_codegen.compiler import Pack, compile_tree, spec_files
from paddle2ov_codegen.live import import_pack, import_suites
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Spec
from paddle2ov_codegen.output import PACKAGE
from paddle2ov_codegen.rendering import module_of
from scripts import batches
from scripts.isolation import DIED, Send, messages_from
from scripts.mutants import Mutant, all_mutants

_PATIENCE = 30
_USERS = 3  # of a macro, whose tests are run
_CHUNK, _PROGRESS_STEP = 5, 25
_CAUGHT = "caught"


class Bench:
    """The unchanged specs, with Paddle's answers to their cases, each computed once."""

    def __init__(self, pack: Pack, folder: Path) -> None:
        self.pack, self.folder = pack, folder
        self.record = reach.read_record(Path(str(resources.files(PACKAGE)), reach.RECORD_NAME))
        self.trials: dict[Spec, list[tuple[Case, Trial]]] = {}

    def only(self, spec: Spec) -> Pack:
        return replace(self.pack, specs=[spec])

    def _reaching(self, spec: Spec, label: str) -> dict[str, list[str]]:
        """Return the rules of one spec or macro that this spec's tests reach, with the groups."""
        reached = self.record[paddle_format()].get(spec.op, {})
        return {goal: groups for goal, groups in reached.items() if goal.startswith(f"{label}/")}

    def _users(self, label: str) -> list[Spec]:
        """Pick a few specs that between them reach all the rules. More could only catch more."""
        users: list[Spec] = []
        covered: set[str] = set()
        for spec in sorted(self.pack.specs, key=lambda spec: -len(self._reaching(spec, label))):
            goals = self._reaching(spec, label).keys()
            if goals - covered or (goals and len(users) < _USERS):
                users.append(spec)
                covered |= goals
        return users

    def _prepared(self, spec: Spec) -> list[tuple[Case, Trial]]:
        if spec not in self.trials:
            [suite] = import_suites(self.only(spec), import_module(PACKAGE)).values()
            cases = suite.cases()
            trials = batches.prepared(suite, cases, self.folder)
            self.trials[spec] = [(c, t) for c, t in zip(cases, trials, strict=True) if t]
        return self.trials[spec]

    def try_mutant(self, mutant: Mutant) -> set[str] | None:
        """Return the goals that the tests reach with the mutant, or None if one of them fails."""
        label = mutant.owner_label
        reached: set[str] = set()
        for spec in self._users(label):
            groups = {group for groups in self._reaching(spec, label).values() for group in groups}
            trials = [pair for pair in self._prepared(spec) if pair[0].group.name in groups]
            messages = list(messages_from(partial(self._judge, mutant, spec, trials), _PATIENCE))
            if not messages or messages[-1] not in (_CAUGHT, DIED):
                reached = reached.union(*messages)
                continue
            # The control: a fault of this script must not pass for a caught mutant.
            failing = [trials[min(len(messages), len(trials)) - 1]]
            [control] = messages_from(partial(self._judge, None, spec, failing), _PATIENCE)
            if control in (_CAUGHT, DIED):
                raise RuntimeError(f"{spec.op} fails {failing[0][0].name} without any mutant")
            return None
        return reached

    def _judge(
        self,
        mutant: Mutant | None,
        spec: Spec,
        trials: list[tuple[Case, Trial]],
        send: Send,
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


_work: list[Callable[[], set[str] | None]] = []  # which the forked workers inherit


def _do(index: int) -> set[str] | None:
    return _work[index]()


def _try_all(pack: Pack, mutants: list[Mutant]) -> Iterator[set[str] | None]:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(pack, Path(folder))
        _work[:] = [partial(bench.try_mutant, mutant) for mutant in mutants]
        with multiprocessing.get_context("fork").Pool() as pool:
            for done, outcome in enumerate(pool.imap(_do, range(len(mutants)), _CHUNK), 1):
                if done % _PROGRESS_STEP == 0:
                    print(f"tried {done} of {len(mutants)}", flush=True)
                yield outcome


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
    pending = sorted((mutant for mutant in sample if str(mutant) in earlier), key=str)
    survivors = {
        str(mutant): sorted(reached.union(earlier[str(mutant)]))
        for mutant, reached in zip(pending, _try_all(pack, pending), strict=True)
        if reached is not None
    }
    print(f"{paddle_format()}: {len(survivors)} of {len(earlier)} mutants pass every comparison")
    if arguments.save:
        arguments.save.write_text(json.dumps(survivors))
        return 0
    return 0 if _report(sample, survivors, len(pool)) >= arguments.min_caught else 1


def _report(sample: list[Mutant], survivors: dict[str, list[str]], pool_size: int) -> float:
    def reaches_all_rules(mutant: Mutant) -> bool:
        label = mutant.owner_label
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
