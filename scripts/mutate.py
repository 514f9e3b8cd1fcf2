"""Make small changes to rules, and report those that the generated tests fail to notice.

Each Paddle tests one format, so a run with one saves its survivors and a run with the other
resumes from them.
"""

from __future__ import annotations

import argparse
import itertools
import json
import multiprocessing
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter
from pathlib import Path

from paddle2ov.testing.installed import paddle_format
from paddle2ov_codegen.compiler import Pack, compile_tree, spec_files
from paddle2ov_codegen.locations import SPECS
from scripts.mutant_judge import Judge, Outcome
from scripts.mutants import Mutant, all_mutants

_PROGRESS_STEP = 100

_work: list[Callable[[], list[Outcome]]] = []  # which the forked workers inherit


def _do(index: int) -> list[Outcome]:
    return _work[index]()


def _try_all(pack: Pack, mutants: list[Mutant]) -> Iterator[Outcome]:
    with tempfile.TemporaryDirectory() as folder:
        judge = Judge(pack, Path(folder))
        batches = itertools.groupby(mutants, attrgetter("owner"))
        _work[:] = [partial(judge.outcomes, list(batch)) for _, batch in batches]
        with multiprocessing.get_context("fork").Pool() as pool:
            outcomes = itertools.chain.from_iterable(pool.imap(_do, range(len(_work))))
            for done, outcome in enumerate(outcomes, 1):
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
    pending = [mutant for mutant in sample if str(mutant) in earlier]
    pending.sort(key=lambda mutant: (mutant.expression.text.position.path, mutant.owner_label))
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
