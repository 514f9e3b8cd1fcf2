"""An Einsum sums an operand's lone labels by a reduction, which at rank 3 misreads fused constants.

With one more axis to sum, it has rank 4.
"""

from __future__ import annotations

from string import ascii_letters

import openvino as ov

from paddle2ov.cpu.edits import make, replace
from paddle2ov.cpu.survey import Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = ("Einsum",)


def detour(node: ov.Node, graph: Survey) -> None:
    equation: str = node.get_attributes()["equation"]
    given, arrow, result = equation.partition("->")
    terms, inputs = given.split(","), node.input_values()
    spare = (letter for letter in ascii_letters if letter not in equation)
    lifted = [
        at
        for at, term in enumerate(terms)
        if len(dims(inputs[at])) == 3 and any(equation.count(label) == 1 for label in term)
    ]
    if not arrow or not lifted or not fires(__name__):
        return
    for at in lifted:
        terms[at] += next(spare)
        inputs[at] = make("Unsqueeze", inputs[at], [3])
    longer = f"{','.join(terms)}->{result}"
    replace(node.output(0), lambda: make("Einsum", *inputs, equation=longer))
