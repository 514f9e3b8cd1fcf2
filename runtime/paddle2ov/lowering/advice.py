"""Say which cut of a refused model would convert."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence

from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.dtypes import REALS
from paddle2ov.core.program import Variable
from paddle2ov.lowering.control_flow import Values
from paddle2ov.lowering.plan import Call, Obstacle, Plan, Step, plain_steps, reads, writes
from paddle2ov.lowering.report import FAILED

_MOST_NAMED = 6  # a wider cut runs through the middle of the network


def way_round(plan: Plan, values: Values) -> str:
    """`values` has what lowering left in each variable."""

    def any_failed(variables: list[Variable]) -> bool:
        return any(values.get(variable) is FAILED for variable in variables)

    suppressions = [
        step for step in plan.steps if type(step) is Call and step.binding.translator.suppresses
    ]
    failed = [step for step in plan.steps if any_failed(list(writes(step)))]
    if failed and suppressions and not any(any_failed(step.reads) for step in suppressions):
        return "With --without-nms it converts, up to the boxes and scores before suppression."
    read = {variable for step in plain_steps(failed) for variable in reads(step)}
    last = [
        variable
        for variable in _named_results(plan.steps)
        if variable in read
        if isinstance(value := values.get(variable), Tensor) and value.array is None
    ]
    if 0 < len(last) <= _MOST_NAMED:
        return f"The part before that converts with: {_flag('--output', last)}"
    obstacles = [step for step in failed if isinstance(step, Obstacle)]
    first = [variable for variable in _named_results(obstacles) if variable in read]
    if first and not last and not any(any_failed(step.reads) for step in obstacles):
        return f"To convert the part after that, feed its results: {_flag('--input', first)}"
    return ""


def _named_results(steps: Sequence[Step]) -> Iterator[Variable]:
    """Yield, once each, what the command line can name."""
    yield from dict.fromkeys(
        variable
        for step in steps
        if isinstance(step, Call | Obstacle) and not step.operator.is_enclosed
        for variable in step.writes
        if variable.dtype in REALS and variable.dims is not None
    )


def _flag(name: str, variables: list[Variable]) -> str:
    return shlex.join([name, ",".join(variable.name for variable in variables)])
