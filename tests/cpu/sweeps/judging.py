"""Compile a sketch, and say how the plugin's answer differs from the right one."""

from inspect import getmembers, isfunction, signature

import numpy as np

from cpu.sweeps import buffers, formulas, images, integer_layers, moves, products
from cpu.sweeps.sketch import Sketch, Unfit, run

# A pattern is a function of nothing but the sketch.
PATTERNS = {
    name: function
    for module in (buffers, formulas, images, integer_layers, moves, products)
    for name, function in getmembers(module, isfunction)
    if list(signature(function).parameters) == ["g"]
}


def fault_in(name, seed, prepare, only=None):
    """Give the sketch, and what is wrong with its model once `prepare` has edited that, or None."""
    sketch = Sketch(seed, only)
    try:
        model, expected = sketch.finish(PATTERNS[name](sketch))
    except Unfit:
        return None, None
    prepare(model)
    try:
        results = run(model, [value.array for value in sketch.inputs], calls=2)
    except RuntimeError as error:
        return sketch, "fails: " + " ".join(str(error).split())[-200:]
    for result, right in zip(results, expected * 2, strict=True):
        if result.shape != right.shape:
            return sketch, f"shape: {result.shape} for {right.shape}"
        slack = sketch.slack * max(1, abs(right.astype(float)).max(initial=0))
        if not np.allclose(result, right, rtol=5e-4, atol=slack):
            return sketch, f"values: off by {abs(result.astype(float) - right).max():.2g}"
    return sketch, None


def simplest(name, seed, prepare):
    """Undo every bend that the fault can do without."""
    sketch, fault = fault_in(name, seed, prepare)
    for place in list(sketch.bends) if fault else ():
        simpler, still = fault_in(name, seed, prepare, set(sketch.bends) - {place})
        if still:
            sketch, fault = simpler, still
    return sketch, fault
