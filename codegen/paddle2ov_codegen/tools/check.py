"""`paddle2ov spec check`."""

from __future__ import annotations

import re
from pathlib import Path

from paddle2ov.testing import Case, Suite
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.snippets import as_example, size_of
from paddle2ov.testing.suite import SAMPLE_SIZE
from paddle2ov_codegen.compiler import compile_paths, compile_tree, spec_files
from paddle2ov_codegen.faults import Position, SpecFaults
from paddle2ov_codegen.live import import_pack
from paddle2ov_codegen.located import plain
from paddle2ov_codegen.locations import SPECS
from paddle2ov_codegen.model import Spec
from paddle2ov_codegen.reach import goals, spelling_label
from paddle2ov_codegen.tools.check_rewrite import test_rewrite
from paddle2ov_codegen.tools.live_tests import import_rewrite_suites, import_suites

_INHERITED = (
    "call",
    "formats",
    "dynamic",
    "weights",
    "random",
    "options",
    "release",
    "op",
    "attrs",
    "expect",
    "refused",
    "raises",
)
_LONGEST_CAUSE = 600
_NO_SPECS = "a macro is tested through the specs that call it, so name those too"


def check(paths: list[Path], others: list[Path], test: bool, size: int | None) -> bool:
    """Check `paths`, with `others` at hand for their macros and operators. Print the findings."""
    paths = paths or others
    try:
        pack = compile_paths([*paths, *others], strict=True) if paths else compile_tree(SPECS)
    except SpecFaults as faults:
        print(faults)
        return False
    named = set(spec_files(paths))
    specs = [spec for spec in pack.specs if not paths or spec.path in named]
    rewrites = [item for item in pack.rewrites if not paths or item.path in named]
    if not test:
        also = f" and {len(rewrites)} rewrite{'s' * (len(rewrites) != 1)}" * bool(rewrites)
        print(f"{len(specs)} spec{'s' * (len(specs) != 1)}{also} checked, no faults")
        return True
    paddle_format()  # says how to install Paddle, before a test module fails to import it
    suites = import_suites(pack, package := import_pack(pack))
    counts = [_test(spec, suites.get(spec), size or SAMPLE_SIZE) for spec in specs]
    examples = import_rewrite_suites(pack, package)
    passed = [test_rewrite(item, examples.get(item), cause_of) for item in rewrites]
    if None in counts or not all(passed):
        return False
    if not any(counts) and not rewrites:
        why = f"no case here is for the {paddle_format()} format" if specs else _NO_SPECS
        print(f"no test ran: {why}")
        return False
    return True


def _test(spec: Spec, suite: Suite | None, size: int) -> int | None:
    """Return how many cases passed, or None if anything failed."""
    if suite is None:
        print(f"{spec.op.position}: {spec.op} has no `tests`")
        return None
    findings: list[str] = []
    try:
        suite.check_signature()
    except AssertionError as error:
        findings += [f"{_declared(spec, line)}: {line}" for line in str(error).splitlines()]
    try:
        cases = suite.cases(size)
    except Exception as error:  # `where` is the spec's own Python
        print(f"{_written(spec, '', 'where')}: the cases of {spec.op} cannot be listed: {error}")
        return None
    reached: set[str] = set()
    failures = [(case, cause) for case in cases if (cause := _failure(suite, case, reached))]
    print(
        f"{spec.op}: {len(cases) - len(failures)} of {len(cases)} {paddle_format()} cases passed",
        flush=True,
    )
    for name in dict.fromkeys(case.group.name for case, _ in failures):
        own = [failure for failure in failures if failure[0].group.name == name]
        case, cause = min(own, key=lambda failure: size_of(failure[0]))
        findings += [
            f"{_written(spec, name, 'call')}: {name}: {len(own)} failed; the smallest: {cause}",
            example_of(spec, suite, case),
        ]
    for finding in findings:
        print(finding if finding.startswith("  ") else f"  {finding}")
    other_format = "legacy " if paddle_format() == "pir" else "pir "
    for goal, position in goals(spec).items() if not failures else ():
        is_own = "()" not in goal or goal.startswith(f"{spec.op}.")
        if is_own and goal not in reached and not goal.startswith(other_format):
            print(f"  {position}: not reached with this Paddle: {goal}")
    return None if findings else len(cases)


def _declared(spec: Spec, difference: str) -> Position:
    """Find what a difference from Paddle's signature is about: a parameter, or a `names` entry."""
    for name in re.findall(r"`(\w+)`", difference):
        if name in spec.parameters:
            return spec.parameters[name].name.position
    entries = (names for names in spec.names if difference.startswith(f"{spelling_label(names)}:"))
    return next(entries, spec.op).position


def _written(spec: Spec, group: str, key: str) -> Position:
    """Find a key of the tests, or the example that a group stands for."""
    assert spec.tests is not None
    examples = spec.tests.get("examples", {})
    if group in examples:
        example: Position = examples[group].positions.get(key, examples.key(group).position)
        return example
    return spec.tests.positions.get(key, spec.tests.position)


def _failure(suite: Suite, case: Case, reached: set[str]) -> str | None:
    try:
        suite.check(case, reached)
    except Exception as error:  # Paddle rejects a call with errors of many types
        return cause_of(error)
    return None


def cause_of(error: Exception) -> str:
    kind = "" if isinstance(error, AssertionError) else f"{type(error).__name__}: "
    words = " ".join(str(error).split())
    # Paddle's messages start with call stacks.
    words = words if len(words) <= _LONGEST_CAUSE else f"... {words[-_LONGEST_CAUSE:]}"
    return "; ".join([kind + words, *getattr(error, "__notes__", ())])


def example_of(spec: Spec, suite: Suite, case: Case) -> str:
    written = plain(spec.tests).get("examples", {}).get(case.group.name, {})
    return as_example(
        case, suite.drawn(case), {key: written[key] for key in _INHERITED if key in written}
    )
