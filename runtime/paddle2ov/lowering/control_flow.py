"""Lower a model's `if` and `while` to If and Loop."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, MutableMapping
from typing import TypeAlias

from paddle2ov.builder import known
from paddle2ov.builder.coercion import numbers
from paddle2ov.builder.graph import Graph, current_graph
from paddle2ov.builder.regions import join_branches, repeat, truth
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import Variable
from paddle2ov.lowering.carrying import adapted, form_of, lasting_dims, to_tensors, with_tensors
from paddle2ov.lowering.plan import Branching, Looping, Step
from paddle2ov.lowering.report import FAILED

# None, or no entry, where nothing has been written yet. A region writes to a layer of its own.
Values: TypeAlias = MutableMapping[Variable, Value]
Run: TypeAlias = Callable[[list[Step], Values], None]

_MOST_REBUILDS = 32


class _BodyFailed(Exception):
    pass


class _StateChanged(Exception):
    """A pass showed that the state needs another form, such as the type of an array's items."""

    def __init__(self, following: list[Value]) -> None:
        self.following = following


def lower_if(step: Branching, values: Values, run: Run) -> dict[Variable, Value] | None:
    test = _test(step.condition, values)
    if test is not FAILED and known(test):
        taken = ChainMap({}, values)
        run(step.then if numbers(test)[0] else step.otherwise, taken)
        return {variable: taken.get(variable) for variable in step.results}

    graphs, outcomes = [], []
    for steps in (step.then, step.otherwise):
        inner = ChainMap({}, values)
        with Graph(current_graph()).active() as graph:
            run(steps, inner)
        graphs.append(graph)
        outcomes.append([inner.get(variable) for variable in step.results])
    if any(value is FAILED for value in (test, *outcomes[0], *outcomes[1])):
        return None
    sides = []
    for graph, own, other in zip(graphs, outcomes, reversed(outcomes), strict=True):
        with graph.active():
            forms = list(map(adapted, own, other, step.results))
            sides.append((graph, to_tensors(forms)))
    joined = join_branches(test, *sides) if sides[0][1] else []
    return dict(zip(step.results, with_tensors(forms, joined), strict=True))


def lower_while(step: Looping, values: Values, run: Run) -> dict[Variable, Value] | None:
    test = _test(step.condition, values)
    initial = [values.get(variable) for variable in step.results]
    if any(value is FAILED for value in (test, *initial)):
        run(step.body, ChainMap(dict.fromkeys(step.results, FAILED), values))
        return None
    if known(test) and not numbers(test)[0]:
        return {}

    def one_pass(_: Value, tensors: list[Tensor]) -> tuple[Value, list[Tensor]]:
        state = with_tensors(initial, tensors)
        inner = ChainMap(dict(zip(step.results, state, strict=True)), values)
        run(step.body, inner)
        following = [inner.get(variable) for variable in step.results]
        if any(value is FAILED for value in following):
            raise _BodyFailed
        following = list(map(adapted, following, state, step.results))
        if list(map(form_of, following)) != list(map(form_of, state)):
            raise _StateChanged(following)
        return _test(step.condition, inner), to_tensors(following)

    initial = list(map(adapted, initial, initial, step.results))
    for _ in range(_MOST_REBUILDS):
        try:
            final = repeat(one_pass, None, test, to_tensors(initial), lasting_dims(initial))
        except _BodyFailed:
            return None
        except _StateChanged as change:
            initial = list(map(adapted, initial, change.following, step.results))
        else:
            return dict(zip(step.results, with_tensors(initial, final), strict=True))
    raise Refusal("a value that it carries changes its kind from one pass to the next")


def _test(condition: Variable, values: Values) -> Value:
    value = values.get(condition)
    if value is not FAILED and not isinstance(value, Tensor):
        raise Refusal(f"its condition {condition.name} is not a computed tensor")
    return value if value is FAILED else truth(value)
