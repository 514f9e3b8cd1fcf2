"""Recurrent cells, written out."""

from __future__ import annotations

from scripts.graphs import forms
from scripts.graphs.constants import kernel, number, stored
from scripts.graphs.families.products import times
from scripts.graphs.families.registry import family
from scripts.graphs.graph import Value
from scripts.graphs.sketch import Sketch


def _gates(s: Sketch, x: Value, state: Value, count: int) -> list[Value]:
    size, turned = state.size(1), s.one_in(2)

    def projected(source: Value) -> Value:
        shape = [source.shape[1], count * size]
        return times(s, source, kernel(s, shape[::-1] if turned else shape), turned)

    if s.one_in(4):
        summed = s.let(f"{projected(x)} + {projected(state)}")
    else:
        joined = [x.shape[0], x.size(1) + size]
        summed = projected(s.let(f"paddle.concat([{x}, {state}], 1)", joined))
    if not s.one_in(4):
        bias = stored(s, [1, count * size] if s.one_in(2) else [count * size])
        summed = s.let(f"{summed} + {bias}")
    if count == 1:
        return [summed]
    parts = s.let(f"paddle.split({summed}, {count}, 1)", state.shape, "list")
    return [s.let(f"{parts}[{index}]") for index in s.shuffled(range(count))]


@family(forms.rows, 2)
def cell(s: Sketch, x: Value) -> Value:
    x = forms.with_features(s, x, 2, 2)
    state = s.input([x.shape[0], s.pick([4, 3, 8])])
    squash = s.usually("paddle.tanh", "F.relu", "F.sigmoid")
    if s.one_in(2):
        reset, update = (s.let(f"F.sigmoid({gate})") for gate in _gates(s, x, state, 2))
        [fresh] = _gates(s, x, s.either_way(reset, "*", state), 1)
        old, new = s.usually((f"{state}", f"{squash}({fresh})"), (f"{squash}({fresh})", f"{state}"))
        return s.let(f"({number(s, update, 1.0, 2.0)} - {update}) * {new} + {update} * {old}")
    memory = s.input(s.usually(state.shape, [1, state.shape[1]]))
    entry, fresh, forget, exit_ = _gates(s, x, state, 4)
    kept = s.let(f"F.sigmoid({forget}{s.pick(['', ' + 1.0'])}) * {memory}")
    memory = s.let(f"{kept} + F.sigmoid({entry}) * {squash}({fresh})")
    s.output(memory)
    return s.let(f"{squash}({memory}) * F.sigmoid({exit_})")
