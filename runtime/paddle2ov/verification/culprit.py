"""Find the first operator whose result is not Paddle's, and save it as a model of its own."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from paddle2ov.conversion import lower_program
from paddle2ov.dtypes import REALS
from paddle2ov.errors import Error
from paddle2ov.lowering import Lowered
from paddle2ov.lowering.report import Firing
from paddle2ov.packs import Registry
from paddle2ov.preparation.options import Options
from paddle2ov.preparation.sites import Site, sites
from paddle2ov.program import Array, Copy, Operator, Program
from paddle2ov.run_data import write_arrays
from paddle2ov.running import Runner
from paddle2ov.verification.differences import Difference
from paddle2ov.verification.reference import EDITS, run_paddle, write_model


@dataclass(frozen=True)
class Culprit:
    site: Site
    firing: Firing | None  # None for control flow
    difference: Difference
    values: Mapping[str, Array]  # Paddle's, of every input and observed tensor

    def __str__(self) -> str:
        operator = self.site.operator
        lines = [
            f"the first operator that differs is {operator.type} (operator {operator.index} "
            "of the file)",
            f"  result: {self.site.variable.name}: {self.difference.text}",
            f"  layer: {operator.layer or 'not recorded'}",
            f"  attributes: {operator.attrs}",
        ]
        if self.firing:
            lines += [f"  spec: {self.firing.spec}", f"  rules: {', '.join(self.firing.rules)}"]
        return "\n".join(lines)


def find_culprit(
    program: Program,
    converted: Lowered,
    options: Options,
    registry: Registry,
    feed: Mapping[str, Array],
    compare: Callable[[Array, Array], Difference],
) -> Culprit | None:
    firings = {firing.operator: firing for firing in converted.firings}
    observed = _observable(program, firings)
    lowered = _with_outputs(program, observed, feed, options, registry)
    if lowered.model is None:  # some values, such as "to the end" as an int64, cannot be outputs
        unfit = {name for item in lowered.unsupported for name in item.layers}
        observed = [site for site in observed if site.variable.name not in unfit]
        lowered = _with_outputs(program, observed, feed, options, registry)
    expected = run_paddle(program, feed, observed)
    runner = Runner(lowered.require_model())
    results = runner({port.name: feed[port.name] for port in runner.inputs})
    for site, got in zip(observed, results, strict=True):
        if not (found := compare(got, expected[site.variable.name])).matches:
            return Culprit(site, firings.get(site.operator), found, {**expected, **feed})
    return None


def _with_outputs(
    program: Program,
    observed: list[Site],
    feed: Mapping[str, Array],
    options: Options,
    registry: Registry,
) -> Lowered:
    names = [site.variable.name for site in observed]
    free = {
        name: [None] * array.ndim for name, array in feed.items() if not _fits(program, name, array)
    }
    return lower_program(
        program, Options(input=free, output=names, fp16=options.fp16, int8=options.int8), registry
    )


def _fits(program: Program, name: str, array: Array) -> bool:
    return all(
        dim in (None, size)
        for dim, size in zip(program.inputs[name].dims or (), array.shape, strict=False)
    )


def _observable(program: Program, firings: Mapping[Operator, Firing]) -> list[Site]:
    """List the real tensors that something reads, and that are computed rather than constant."""
    read = {variable for _, variable in program.outputs}
    read.update(v for operator in firings for slot in operator.inputs.values() for v in slot)
    read.update(
        v for statement in program.body if isinstance(statement, Copy) for v in statement.sources
    )
    plain = {statement for statement in program.body if isinstance(statement, Operator)}
    last = {site.variable: site for site in sites(program)}
    fitting = [
        site
        for variable, site in last.items()
        if variable in read and variable.dtype in REALS and variable not in program.weights
        if site.operator not in plain
        or (site.operator in firings and any(site.operator.inputs.values()))
    ]
    return sorted(fitting, key=lambda site: site.ready)


def save_alone(culprit: Culprit, program: Program, folder: Path) -> None:
    """Write the operator as `model`, with the inputs that it had as `inputs.npz`."""
    operator = culprit.site.operator
    if culprit.firing is None:
        raise Error(f"cannot save {operator.type} alone: only plain operators can be")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise Error(f"cannot write {folder}: it is not an empty folder")
    operands = dict.fromkeys(variable for slot in operator.inputs.values() for variable in slot)
    fed = {v.name: (v, culprit.values[v.name]) for v in operands if v.name in culprit.values}
    graph = EDITS[program.format].alone(program, operator, fed, [culprit.site.variable])
    weights = {
        variable: array for variable, array in program.weights.items() if variable in operands
    }
    write_arrays(folder / "inputs.npz", {name: array for name, (_, array) in fed.items()})
    write_model(folder / "model", program.format, graph, weights)
