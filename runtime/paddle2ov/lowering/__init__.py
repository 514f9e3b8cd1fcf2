"""Lower a `Program` to an `openvino.Model`."""

from __future__ import annotations

import shlex
from collections.abc import Collection
from dataclasses import dataclass

import openvino as ov

from paddle2ov.builder.graph import Graph
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.dtypes import REALS
from paddle2ov.errors import ConversionError, Refusal, Unsupported
from paddle2ov.lowering.liveness import prune
from paddle2ov.lowering.plan import NO_SPEC, resolve
from paddle2ov.lowering.report import FAILED, Firing, Report
from paddle2ov.lowering.steps import Lowering, Values
from paddle2ov.nominal_sizes import freed_inputs
from paddle2ov.packs import Registry
from paddle2ov.ports import ports_of
from paddle2ov.program import Dims, Operator, Program, Variable


@dataclass(frozen=True)
class Lowered:
    """The outcome of lowering: a model, or the operators that stood in its way."""

    program: Program
    model: ov.Model | None
    unsupported: list[Unsupported]
    firings: list[Firing]

    def require_model(self) -> ov.Model:
        if self.model is None:
            raise ConversionError(str(self.program.path), self.unsupported, self._advice())
        return self.model

    def _advice(self) -> str:
        op = next((item.op for item in self.unsupported if item.cause == NO_SPEC), None)
        command = shlex.join(
            ["paddle2ov", "spec", "new", op or "", "--from", str(self.program.path)]
        )
        return f"To map an operator yourself, start its spec with: {command}" if op else ""


def lower(program: Program, registry: Registry, options: Collection[str] = ()) -> Lowered:
    """`options` names the conversion options that are on, which rules ask for by `option`."""
    if freed := freed_inputs(program):
        lowered = _lower(program, registry, options, freed)
        # An output of fixed size shows that the graph itself assumes the declared one.
        if lowered.model is not None and all(
            None in port.dims[2:] for port in ports_of(lowered.model.outputs)
        ):
            return lowered
    return _lower(program, registry, options, {})


def _lower(
    program: Program, registry: Registry, options: Collection[str], shapes: dict[str, Dims]
) -> Lowered:
    plan = resolve(program, registry)
    steps, read = prune(plan.steps, set(plan.outputs))
    with Graph().active() as graph:
        graph.trace.options = options
        report = Report(graph.trace)
        for weight, operator in plan.weight_updates:
            if weight in read:
                cause = f"it updates the weight {weight.name}, so each run would depend on the last"
                report.refuse(operator, cause)
        values = Values({v: Tensor.holding(array, v.name) for v, array in program.weights.items()})
        parameters = [
            _input(variable, shapes.get(name, variable.dims), values, report)
            for name, variable in program.inputs.items()
        ]
        Lowering(report).run(steps, values)
        results = _outputs(program, [values.get(variable) for variable in plan.outputs], report)
    model = None if report.unsupported() else ov.Model(results, parameters, program.path.stem)
    return Lowered(program, model, report.unsupported(), report.firings())


def _input(
    variable: Variable, dims: Dims | None, values: Values, report: Report
) -> ov.op.Parameter | None:
    values[variable] = FAILED
    with report.lowering(Operator("feed", {}, {}, {}, layer=variable.name)):
        if variable.dtype not in REALS or variable.dtype is None or dims is None:
            raise Refusal("OpenVINO takes only dense tensors of real numbers as inputs")
        graph = Graph.current()
        parameter = graph.parameter(variable.dtype, dims)
        graph.trace.nodes.clear()
        parameter.set_friendly_name(variable.name)
        parameter.output(0).set_names({variable.name})
        values[variable] = Tensor.at(parameter.output(0))
        return parameter
    return None


def _outputs(program: Program, values: list[Value], report: Report) -> list[ov.op.Result]:
    graph, results = Graph.current(), []
    for column, ((name, _), value) in enumerate(zip(program.outputs, values, strict=True)):
        if value is FAILED:
            continue
        with report.lowering(Operator("fetch", {}, {}, {}, layer=name, index=column)):
            if value is None:
                raise Refusal("nothing in the model computes this output")
            if not isinstance(value, Tensor) or value.dtype not in REALS:
                raise Refusal("OpenVINO gives only dense tensors of real numbers as outputs")
            port = graph.output(value)
            # Saved IR keeps one set of names for a port, so a second name needs a second port.
            if port.names - {name}:
                copy = ov.opset1.convert(port, value.dtype.openvino)
                graph.trace.nodes.append(copy)
                port = copy.output(0)
            port.set_names({name})
            results.append(ov.op.Result(port))
            graph.trace.nodes.append(results[-1])
    return results
