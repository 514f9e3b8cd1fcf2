"""The operator that a fault lies in: describe it, and save it as a model of its own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from paddle2ov.core.errors import Error
from paddle2ov.core.program import Array, Operator, Program
from paddle2ov.lowering.report import Firing
from paddle2ov.preparation.sites import Site
from paddle2ov.running.data import write_arrays
from paddle2ov.verification.reference import EDITS, write_model


def spelled(operator: Operator) -> str:
    return f"{operator.type} (operator {operator.index} of the file)"


@dataclass(frozen=True)
class Culprit:
    program: Program  # in which the operator is outside all control flow
    site: Site
    firing: Firing | None  # None for control flow
    difference: str
    values: Mapping[str, Array]  # Paddle's, of the operands that are not constant
    is_right_alone: bool = False  # and wrong only beside others, which share its weights perhaps

    def __str__(self) -> str:
        operator = self.site.operator
        lines = [
            f"the first operator that differs is {spelled(operator)}",
            f"  result: {self.site.variable.name}: {self.difference}",
            f"  layer: {operator.layer or 'not recorded'}",
            f"  attributes: {operator.attrs}",
        ]
        if self.firing:
            lines += [f"  spec: {self.firing.spec}", f"  rules: {', '.join(self.firing.rules)}"]
        return "\n".join(lines)


def save_alone(culprit: Culprit, folder: Path) -> None:
    """Write the operator as `model`, with the inputs that it had as `inputs.npz`."""
    program, operator = culprit.program, culprit.site.operator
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
