"""Run the cases of one spec: export, run in Paddle, convert, save, read back, run, compare."""

from __future__ import annotations

import importlib
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from paddle2ov.builder import Translator
from paddle2ov.core.cases import Case, Data, Group, call_with, map_data, sample
from paddle2ov.core.errors import DataError
from paddle2ov.core.program import Array, Program
from paddle2ov.files.saving import save
from paddle2ov.files.scratch import scratch_folder
from paddle2ov.lowering import Lowered, lower, packs, places
from paddle2ov.lowering.report import Firing
from paddle2ov.readers import read_program
from paddle2ov.running.loading import load
from paddle2ov.testing.compare import assert_alike, assert_same
from paddle2ov.testing.draws import draw
from paddle2ov.testing.graphs import observed
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.literal import imitate

SAMPLE_SIZE = 8


@dataclass(frozen=True, eq=False)
class Trial:
    """A case's model, its inputs, and the outputs that Paddle gave, if it was asked."""

    program: Program
    feed: dict[str, Array]
    outputs: list[Array] | None


@dataclass(frozen=True)
class Suite:
    translator: Translator
    groups: list[Group]

    @cached_property
    def registry(self) -> packs.Registry:
        """The translator's own pack comes first, whether or not it is installed."""
        package = self.translator.translate.__module__.partition(".")[0]
        return packs.Registry([importlib.import_module(package), *packs.installed().packs])

    def cases(self, size: int = SAMPLE_SIZE) -> list[Case]:
        return [case for group in self.groups for case in sample(group, paddle_format(), size)]

    def check_signature(self) -> None:
        from paddle2ov.testing.signatures import signature_faults  # imports Paddle

        if faults := list(signature_faults(self.translator, self.registry.common_attributes())):
            raise AssertionError("\n".join(faults))

    def check(self, case: Case, reached: set[str]) -> None:
        """Raise AssertionError unless the case converts rightly; add what it fired to `reached`."""
        with scratch_folder() as folder:
            self.judge(case, self.prepare(case, folder), reached)

    def drawn(self, case: Case) -> dict[str, Any]:
        """Return the case's values with its tensors as arrays, the same on every run."""
        generator = np.random.default_rng(zlib.crc32(f"{self.translator.op}/{case.name}".encode()))
        return {n: map_data(partial(draw, generator=generator), v) for n, v in case.values.items()}

    def export(self, case: Case, prefix: Path) -> dict[str, Array]:
        """Save the case's model, and return its feed."""
        from paddle2ov.testing import oracle  # imports Paddle

        return oracle.export(partial(_build, case, self.drawn(case)), prefix)

    def prepare(self, case: Case, folder: Path) -> Trial:
        if case.group.release is not None:
            return Trial(*imitate(self.translator, case, self.drawn(case)), None)
        from paddle2ov.testing import oracle  # imports Paddle

        feed = self.export(case, folder / "model")
        outputs = oracle.run(folder / "model", feed) if case.group.asks_paddle else None
        return Trial(read_program(folder / "model"), feed, outputs)

    def judge(self, case: Case, trial: Trial, reached: set[str]) -> None:
        lowered = observed(trial.program, self.registry, case.group.options)
        firings = [firing for firing in lowered.firings if firing.spec == self.translator.op]
        try:
            self._judge_lowered(case, trial, lowered, bool(firings))
        except (AssertionError, DataError) as error:
            for firing in firings[:1]:
                error.add_note(self._source(firing))
            raise
        reached.update(
            goal for firing in firings for goal in (firing.spelling.label, *firing.rules)
        )

    def _source(self, firing: Firing) -> str:
        outputs = self.translator.outputs
        place = places.of_rule(
            self.translator, firing.rules, outputs[0] if len(outputs) == 1 else None
        )
        own = [label.rpartition("/")[2] for label in firing.rules if "()/" not in label]
        macros = ", ".join(label for label in firing.rules if "()/" in label)
        rule = f"by the rule `{own[0]}` at {place[0]}" if place else "before any rule applied"
        return f"{rule}, with {macros}" if macros else rule

    def _judge_lowered(self, case: Case, trial: Trial, lowered: Lowered, has_fired: bool) -> None:
        if case.group.refused is not None:
            _require_refusal(lowered, case.group.refused)
        elif case.group.raises is not None:
            self._require_error(lowered, trial, case.group.raises)
        else:
            got = self._outputs(lowered, trial)
            if not has_fired:
                present = sorted({operator.type for operator in trial.program.operators()})
                raise AssertionError(f"the call does not use {self.translator.op}, only {present}")
            self.compare(case, trial, got)
            if not case.dynamic and not case.group.random:
                self._judge_folded(case, trial)

    def _require_error(self, lowered: Lowered, trial: Trial, words: str) -> None:
        if lowered.model is None:  # fixed sizes can show the fault at conversion
            _require_refusal(lowered, words)
            return
        try:
            self._outputs(lowered, trial)
        except DataError as error:
            if words not in str(error):
                raise AssertionError(f"expected an error that says {words!r}: {error}") from None
        else:
            raise AssertionError(f"expected an error that says {words!r}, and got outputs")

    def _outputs(self, lowered: Lowered, trial: Trial) -> list[Array]:
        with scratch_folder() as folder:
            save(lowered.require_model(), folder / "model.xml")
            return self.run(folder / "model.xml", trial)

    def run(self, saved: Path, trial: Trial) -> list[Array]:
        runner = load(saved)
        feed = {port.name: trial.feed[port.name].copy() for port in runner.inputs}
        outputs = runner(feed)
        for name, array in feed.items():  # the plugin reads them in place
            if array.tobytes() != trial.feed[name].tobytes():
                raise AssertionError(f"running the model changed its input {name}")
        return outputs

    def _judge_folded(self, case: Case, trial: Trial) -> None:
        """With its inputs as weights, a model is computed at conversion, by other kernels."""
        program = trial.program
        weights = program.weights | {
            item: trial.feed[name] for name, item in program.inputs.items()
        }
        lowered = lower(
            replace(program, inputs={}, weights=weights), self.registry, case.group.options
        )
        ends = (
            [result.input_value(0).get_node() for result in lowered.model.get_results()]
            if lowered.model is not None
            else []
        )
        if ends and all(node.get_type_name() == "Constant" for node in ends):
            try:
                self.compare(case, trial, [node.get_data() for node in ends])
            except AssertionError as error:
                raise AssertionError(f"with constant inputs, {error}") from None

    @staticmethod
    def compare(case: Case, trial: Trial, got: list[Array]) -> None:
        expected = trial.outputs or _literal(case.group.expect or {}, got)
        (assert_alike if case.group.random else assert_same)(got, expected)


def _require_refusal(lowered: Lowered, words: str) -> None:
    causes = [item.cause for item in lowered.unsupported]
    if not any(words in cause for cause in causes):
        raise AssertionError(
            f"expected a refusal that says {words!r}, and got {causes or 'a model'}"
        )


def _literal(expect: Mapping[str, Any], got: list[Array]) -> list[Array]:
    """YAML's numbers have no dtype. Lowering has already held each output's to its rule."""
    arrays = [np.array(values) for values in expect.values()]
    return [
        array.astype(output.dtype)
        if output.dtype.kind == "f" or array.dtype.kind != "f" or not array.size
        else array
        for array, output in zip(arrays, got, strict=True)
    ]


def _build(case: Case, drawn: Mapping[str, Any], exporter: Any) -> Any:
    def declare(name: str, value: Any, array: Any) -> Any:
        if isinstance(value, list):
            return [
                declare(f"{name}{i}", *pair)
                for i, pair in enumerate(zip(value, array, strict=True))
            ]
        if not isinstance(value, Data):
            return value
        if value.weight:
            return exporter.weight(array)
        axes = range(array.ndim) if value.dynamic is None else value.dynamic
        return exporter.input(name, array, axes if case.dynamic else ())

    arguments = {
        name: _fed(exporter, name, value, case.forms[name])
        if name in case.forms
        else declare(name, value, drawn[name])
        for name, value in case.values.items()
    }
    return call_with(case.group.calls[paddle_format()], arguments)


def _fed(exporter: Any, name: str, value: Any, form: str) -> Any:
    """Turn a number or a list into model inputs, so that it is known only at run time."""
    array = np.array(value)
    if array.dtype.kind not in "bif" or array.size == 0:
        return value
    if form == "list" and array.ndim:
        return [
            item if i % 2 else _fed(exporter, f"{name}{i}", item, "tensor")
            for i, item in enumerate(value)
        ]
    array = array.astype({"b": "bool", "i": "int32", "f": "float32"}[array.dtype.kind])
    return exporter.input(name, array.reshape(-1) if form == "one" else array)
