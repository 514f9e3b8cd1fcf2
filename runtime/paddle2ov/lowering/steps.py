"""Lower planned steps in order, keeping the current value of each variable."""

from __future__ import annotations

from paddle2ov.builder.tensor import Value
from paddle2ov.errors import Refusal
from paddle2ov.lowering import arrays, control_flow
from paddle2ov.lowering.calls import translate
from paddle2ov.lowering.control_flow import Values as Values
from paddle2ov.lowering.liveness import writes
from paddle2ov.lowering.plan import Branching, Call, Looping, Obstacle, Step
from paddle2ov.lowering.report import FAILED, Report
from paddle2ov.program import ArrayAccess, Copy, Variable


class Lowering:
    """Goes on past a refusal, so that one run finds every operator that stands in the way."""

    def __init__(self, report: Report) -> None:
        self.report = report

    def run(self, steps: list[Step], values: Values) -> None:
        for step in steps:
            results = self._results(step, values)
            values.update(dict.fromkeys(writes(step), FAILED) if results is None else results)

    def _results(self, step: Step, values: Values) -> dict[Variable, Value] | None:
        match step:
            case Call():
                with self.report.lowering(step.operator, step):
                    slots = {slot: _read(items, values) for slot, items in step.inputs.items()}
                    if not any(map(_any_failed, slots.values())):
                        return dict.fromkeys(writes(step)) | translate(step, slots)
            case Copy():
                return dict(zip(step.targets, map(values.get, step.sources), strict=True))
            case ArrayAccess():
                with self.report.lowering(step.origin):
                    if not _any_failed(operands := _read(step.operands, values)):
                        return dict(zip(step.results, arrays.access(step, operands), strict=False))
            case Branching():
                with self.report.lowering(step.origin):
                    return control_flow.lower_if(step, values, self.run)
            case Looping():
                with self.report.lowering(step.origin):
                    return control_flow.lower_while(step, values, self.run)
            case Obstacle():
                for cause in step.causes:
                    self.report.refuse(step.operator, cause)
        return None


def _read(variables: list[Variable], values: Values) -> list[Value]:
    found = [values.get(variable) for variable in variables]
    for variable, value in zip(variables, found, strict=True):
        if value is None:
            raise Refusal(f"it reads {variable.name}, which nothing before it computes")
    return found


def _any_failed(values: list[Value]) -> bool:
    return any(value is FAILED for value in values)
