"""Build If and Loop nodes, for a model's control flow and for rules alike."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

import openvino as ov
from openvino.op.util import (
    BodyOutputDescription,
    ConcatOutputDescription,
    InvariantInputDescription,
    MergedInputDescription,
)

from paddle2ov.builder.coercion import as_operand, cast, numbers, to_int
from paddle2ov.builder.counting import as_scalar
from paddle2ov.builder.graph import Graph, current_graph
from paddle2ov.builder.primitives import known
from paddle2ov.builder.rewriting.collected_rows import RowWrite, only_written, row_write, upstream
from paddle2ov.builder.rewriting.state import ROWS_COLLECTED
from paddle2ov.builder.tensor import Complex, Tensor, Value
from paddle2ov.core.dtypes import DType
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import Dims, is_always_empty
from paddle2ov.cpu.regions.branch_result import secured
from paddle2ov.cpu.regions.unread_state import all_read

Branch: TypeAlias = tuple[Graph, list[Tensor]]
# From the pass number and the state, to whether to go on and the next state.
Pass: TypeAlias = Callable[[Value, list[Tensor]], tuple[Value, list[Tensor]]]


def truth(condition: Value) -> Tensor:
    """Make a 0-D boolean of a number, or of a tensor with one element."""
    tensor = as_operand(condition)
    if tensor.dtype is not DType.bool:
        tensor = tensor != 0
    return as_scalar(tensor)


def common_dims(first: Dims, second: Dims) -> Dims:
    return tuple(a if a == b else None for a, b in zip(first, second, strict=True))


def branch(condition: Value, then: Callable[[], Value], otherwise: Callable[[], Value]) -> Value:
    """Compute only the side that `condition` picks. Each gives a tensor or a list of them."""
    test = truth(condition)
    if known(test):
        return then() if numbers(test)[0] else otherwise()
    sides = []
    for side in (then, otherwise):
        with Graph(current_graph()).active() as graph:
            value = side()
            sides.append((graph, _tensors(value)))
    results = join_branches(test, *sides)
    return results if isinstance(value, list) else results[0]


def loop(
    step: Callable[[Value, Value], Value],
    count: Value,
    state: Value,
    proceed: Callable[[Value], Value] | None = None,
) -> Value:
    """Replace the state by `step(i, state)`, `count` times or for as long as `proceed(state)`."""

    def shaped(tensors: list[Tensor]) -> Value:
        parts = iter(tensors)
        items = [
            Complex(next(parts), next(parts)) if type(item) is Complex else next(parts)
            for item in _listed(state)
        ]
        return items if isinstance(state, list) else items[0]

    def goes_on(tensors: list[Tensor]) -> Value:
        return proceed(shaped(tensors)) if proceed else True

    def one_pass(number: Value, tensors: list[Tensor]) -> tuple[Value, list[Tensor]]:
        following = _real_tensors(step(number, shaped(tensors)))
        return goes_on(following), following

    initial = _real_tensors(state)
    return shaped(repeat(one_pass, count, goes_on(initial), initial))


def _listed(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value]


def _tensors(value: Value) -> list[Tensor]:
    return list(map(as_operand, _listed(value)))


def _real_tensors(value: Value) -> list[Tensor]:
    pairs = ([item.real, item.imag] if type(item) is Complex else [item] for item in _listed(value))
    return [as_operand(part) for pair in pairs for part in pair]


def _require_same_type(first: Tensor, second: Tensor, where: str) -> None:
    if first.dtype is not second.dtype or first.rank != second.rank:
        raise Refusal(f"a value is {first} {where} {second}; its dtype and rank must be fixed")


def _body(results: list[ov.op.Result], parameters: list[ov.op.Parameter], name: str) -> ov.Model:
    model = ov.Model(results, parameters, name)
    # OpenVINO names these ports by a counter of the process, so saved IR would vary between runs.
    for port in (*model.inputs, *model.outputs):
        port.set_names(set())
    return model


def _captured(body: Graph, sources: list[ov.Output], first_parameter: int) -> list[Any]:
    """Add what a body reads from outside to the node's `sources`, and say where each goes."""
    first_source = len(sources)
    sources += [outer for outer, _ in body.captures]
    return [
        InvariantInputDescription(first_source + i, first_parameter + i)
        for i in range(len(body.captures))
    ]


def join_branches(condition: Tensor, then: Branch, otherwise: Branch) -> list[Tensor]:
    graph = current_graph()
    for first, second in zip(then[1], otherwise[1], strict=True):
        _require_same_type(first, second, "in one branch and in the other")
    results = [[body.result(tensor) for tensor in tensors] for body, tensors in (then, otherwise)]
    # The node's own setters would infer both bodies anew for each port.
    node, sources = ov.op.if_op(), [graph.output(condition)]
    for side, (body, name) in enumerate(((then[0], "then"), (otherwise[0], "else"))):
        node.set_function(side, _body(results[side], [inner for _, inner in body.captures], name))
        node.set_input_descriptions(side, _captured(body, sources, 0))
        node.set_output_descriptions(
            side, [BodyOutputDescription(i, i) for i in range(len(then[1]))]
        )
    node.set_arguments(sources)
    node.set_output_size(len(then[1]))
    node.validate_and_infer_types()
    graph.trace.nodes.append(node)
    return [secured(Tensor.at(port)) for port in node.outputs()]


def repeat(
    one_pass: Pass,
    count: Value,
    condition: Value,
    initial: list[Tensor],
    dims: list[Dims] | None = None,
) -> list[Tensor]:
    """Build a Loop. `count` is None for no limit. `dims` leaves open what is sure to change.

    A Loop that makes no pass gives what its last run left, or nothing, so an If stands before it.
    """
    enters = truth(condition)
    if count is not None:
        count = to_int(count)
        enters = (count > 0) & (numbers(enters)[0])
    looped = partial(_loop, one_pass, count, initial, dims or [tensor.dims for tensor in initial])
    final: list[Tensor] = branch(enters, looped, lambda: initial)
    return final


@dataclass(frozen=True)
class _Body:
    graph: Graph
    counter: ov.op.Parameter
    parameters: dict[int, ov.op.Parameter]  # of the states that are carried, by their places
    state: list[Tensor]
    goes_on: Tensor
    following: list[Tensor]


def _built(one_pass: Pass, initial: list[Tensor], dims: list[Dims], left_out: set[int]) -> _Body:
    """The states that are `left_out` keep their initial values on every pass."""
    with Graph(current_graph(), repeats=True).active() as graph:
        counter = graph.parameter(DType.i64, ())
        carried = [i for i in range(len(initial)) if i not in left_out]
        parameters = {i: graph.parameter(initial[i].dtype, dims[i]) for i in carried}
        number = numbers(Tensor.at(counter.output(0)))[0]
        state = [
            Tensor.at(parameters[i].output(0)) if i in parameters else first
            for i, first in enumerate(initial)
        ]
        goes_on, following = one_pass(number, state)
        body = _Body(graph, counter, parameters, state, truth(goes_on), following)
    for before, after in zip(initial, following, strict=True):
        _require_same_type(before, after, "before a pass of a loop and after it")
    return body


def _stays(state: Tensor, following: Tensor) -> bool:
    """So does one that is empty by its fixed shape. Folding a Loop that carries it would crash."""
    return following is state or (is_always_empty(state.dims) and following.dims == state.dims)


def _loop(one_pass: Pass, count: Value, initial: list[Tensor], dims: list[Dims]) -> list[Tensor]:
    unchanged: set[int] | None = None
    # Rules specialise on known dimensions, so the body is rebuilt until it assumes only those
    # that hold on every pass. A state that it hands on as it is need not be carried.
    while True:
        body = _built(one_pass, initial, dims, unchanged or set())
        widened = list(map(common_dims, dims, (tensor.dims for tensor in body.following)))
        same = {i for i, tensor in enumerate(body.state) if _stays(tensor, body.following[i])}
        same = same if unchanged is None else same & unchanged
        if widened == dims and same == (unchanged or set()):
            break
        dims, unchanged = widened, same
    if not body.parameters:
        return initial
    with body.graph.active():
        buffers = only_written(body.state, body.following, body.goes_on)
    if buffers and body.graph.trace.rewriting.fires(ROWS_COLLECTED):
        lean = _built(one_pass, initial, dims, same | buffers)
        with lean.graph.active():
            writes = {
                i: w for i in sorted(buffers) if (w := row_write(initial[i], lean.following[i]))
            }
        if len(writes) == len(buffers):
            return _loop_node(lean, count, initial, writes)
    return _loop_node(body, count, initial, {})


def _loop_node(
    body: _Body, count: Value, initial: list[Tensor], writes: dict[int, RowWrite]
) -> list[Tensor]:
    graph, inner, carried = current_graph(), body.graph, list(body.parameters)
    with inner.active():
        collected = [part for i, write in writes.items() for part in write.handed_out(initial[i])]
    own = [body.counter, *body.parameters.values()]
    results = list(
        map(inner.result, [body.goes_on, *(body.following[i] for i in carried), *collected])
    )
    if writes:  # the buffers need not be copied in
        read = upstream(result.output(0) for result in results)
        inner.captures = [item for item in inner.captures if item[1].get_instance_id() in read]
    limit = cast(-1 if count is None else count, DType.i64)
    node, sources = ov.op.loop(), [graph.output(limit), graph.output(truth(True))]
    node.set_function(_body(results, [*own, *(item for _, item in inner.captures)], "body"))
    node.set_special_body_ports([0, 0])
    sources += [graph.output(initial[i]) for i in carried]
    states = range(1, len(own))  # their places among the body's parameters, and its results
    merged = [MergedInputDescription(place + 1, place, place) for place in states]
    node.set_input_descriptions(merged + _captured(inner, sources, len(own)))
    joined = [
        ConcatOutputDescription(n, n - 1, 0, 1, 1, -1, 0) for n in range(len(own), len(results))
    ]
    node.set_output_descriptions([BodyOutputDescription(n, n - 1) for n in states] + joined)
    node.set_arguments(sources)
    node.set_output_size(len(results) - 1)
    node.validate_and_infer_types()
    graph.trace.nodes.append(node)
    outputs = iter(all_read(list(map(Tensor.at, node.outputs()))))
    final = {i: next(outputs) for i in carried}
    for i, write in writes.items():
        final[i] = write.replayed(initial[i], next(outputs), next(outputs))
    return [final.get(i, first) for i, first in enumerate(initial)]
