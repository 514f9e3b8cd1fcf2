"""Run the generated tests against mutants."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import import_module, resources
from pathlib import Path
from typing import TypeAlias

from paddle2ov.core.program import Array
from paddle2ov.lowering import lower
from paddle2ov.testing import Case, Suite, oracle  # noqa: F401  # once, not in each child
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.suite import Trial
from paddle2ov_codegen import reach
from paddle2ov_codegen.compiler import Pack
from paddle2ov_codegen.live import import_pack
from paddle2ov_codegen.model import Spec
from paddle2ov_codegen.output import PACKAGE
from paddle2ov_codegen.rendering import module_of
from paddle2ov_codegen.tools.live_tests import import_suites
from scripts import batches
from scripts.isolation import DIED, Send, messages_from
from scripts.mutants import Mutant

# The goals that the tests reach with a mutant, or None if one of them fails.
Outcome: TypeAlias = set[str] | None
Test: TypeAlias = tuple[Spec, Case, Trial]

_PATIENCE = 30
_USERS = 6  # of a macro, whose tests are run
_STARTING, _CAUGHT = "starting", "caught"
_NUMBERED_NAME = re.compile(rb'name="Constant_\d+"')  # of an input that OpenVINO fills in


@dataclass(frozen=True)
class _Remembering(Suite):
    """Most mutants leave most cases' IR as it was, and compiling it takes most of the time."""

    results: dict[tuple[Trial, bytes], list[Array]] = field(default_factory=dict)

    def run(self, saved: Path, trial: Trial) -> list[Array]:
        graph = _NUMBERED_NAME.sub(b"", saved.read_bytes())
        key = trial, hashlib.sha256(graph + saved.with_suffix(".bin").read_bytes()).digest()
        if key not in self.results:
            self.results[key] = super().run(saved, trial)
        return self.results[key]


class Judge:
    """The unchanged specs, with Paddle's answers to their cases, each computed once."""

    def __init__(self, pack: Pack, folder: Path) -> None:
        self.pack, self.folder = pack, folder
        self.record = reach.read_record(Path(str(resources.files(PACKAGE)), reach.RECORD_NAME))
        self.tests: dict[Spec, list[Test]] = {}
        self.results: dict[tuple[Trial, bytes], list[Array]] = {}

    def outcomes(self, mutants: list[Mutant]) -> list[Outcome]:
        """Try the mutants of one spec or macro."""
        tests = [test for spec in self._users(mutants[0]) for test in self._prepared(spec)]
        outcomes: list[Outcome] = []
        while pending := mutants[len(outcomes) :]:
            running, first = None, len(outcomes)
            for message in messages_from(partial(self._try_each, pending, tests), _PATIENCE):
                if isinstance(message, tuple):
                    _, running = message
                elif message != DIED:
                    outcomes.append(None if message == _CAUGHT else message)
                elif len(outcomes) == first:  # else an earlier mutant may be to blame: start anew
                    self._require_control(None if running is None else tests[running])
                    outcomes.append(None)
        return outcomes

    def _require_control(self, test: Test | None) -> None:
        """A fault of this script, or a test that fails anyway, must not pass for a catch."""
        if test is None:
            raise RuntimeError("the tests stop before any mutant is tried")
        spec, case, trial = test

        def control(send: Send) -> None:
            self._suite(spec, None).judge(case, trial, set())

        if list(messages_from(control, _PATIENCE)):
            raise RuntimeError(f"{spec.op} fails {case.name} without any mutant")

    def _users(self, mutant: Mutant) -> list[Spec]:
        """Pick a few specs that between them reach all the rules. More could only catch more."""
        if isinstance(mutant.owner, Spec):
            return [mutant.owner]

        def reaching(spec: Spec) -> dict[str, list[str]]:
            reached = self.record[paddle_format()].get(spec.op, {})
            prefix = f"{mutant.owner_label}/"
            return {goal: groups for goal, groups in reached.items() if goal.startswith(prefix)}

        callers = [spec for spec in self.pack.specs if mutant.owner in spec.mapping.macros()]
        users: list[Spec] = []
        covered: set[str] = set()
        for spec in sorted(callers, key=lambda spec: -sum(map(len, reaching(spec).values()))):
            if reaching(spec).keys() - covered or len(users) < _USERS:
                users.append(spec)
                covered |= reaching(spec).keys()
        return users

    def _prepared(self, spec: Spec) -> list[Test]:
        if spec not in self.tests:
            [suite] = import_suites(self._only(spec), import_module(PACKAGE)).values()
            cases = suite.cases()
            trials = zip(cases, batches.prepared(suite, cases, self.folder), strict=True)
            self.tests[spec] = [(spec, case, trial) for case, trial in trials if trial]
        return self.tests[spec]

    def _only(self, spec: Spec) -> Pack:
        return replace(self.pack, specs=[spec])

    def _suite(self, spec: Spec, mutant: Mutant | None) -> Suite:
        with mutant.applied() if mutant else nullcontext():
            package = import_pack(self._only(spec))
        module = import_module(f"{package.__name__}.{module_of(spec)}")
        return _Remembering(module.TRANSLATOR, [], self.results)

    def _try_each(self, mutants: list[Mutant], tests: list[Test], send: Send) -> None:
        originals = {spec: self._suite(spec, None) for spec in {test[0] for test in tests}}
        order = list(_reaching(mutants[0].owner_label, tests, originals))
        for mutant in mutants:
            suites: dict[Spec, Suite] = {}
            reached: set[str] = set()
            for index in order:
                spec, case, trial = tests[index]
                send((_STARTING, index))
                if spec not in suites:
                    suites[spec] = self._suite(spec, mutant)
                try:
                    suites[spec].judge(case, trial, reached)
                except Exception:
                    originals[spec].judge(case, trial, set())  # the control
                    order = [index, *(other for other in order if other != index)]
                    send(_CAUGHT)
                    break
            else:
                send(reached)


def _reaching(label: str, tests: list[Test], suites: dict[Spec, Suite]) -> Iterator[int]:
    for index, (spec, case, trial) in enumerate(tests):
        firings = lower(trial.program, suites[spec].registry, case.group.options).firings
        if label == spec.op or any(
            rule.startswith(f"{label}/") for firing in firings for rule in firing.rules
        ):
            yield index
