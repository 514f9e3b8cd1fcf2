"""Generated from rewrites/gated_residual.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite


def _apply(x: b.Value, gate: b.Value) -> b.Value:
    """A residual around a squeeze-and-excitation gate takes one pass over the image, not two."""
    if not (x.dtype == b.f32 and (not b.known(gate))):
        b.rule("gated_residual._apply()/unless_1")
        return None

    if not gate.shape[2:] == [1, 1]:
        b.rule("gated_residual._apply()/unless_2")
        return None

    b.rule("gated_residual._apply()/to")
    return x * (gate + 1)


REWRITE = Rewrite(
    name="gated_residual",
    match=Node(
        operation="Add",
        opset=1,
        inputs=("x", Node(operation="Multiply", opset=1, inputs=("x", "gate"))),
    ),
    params=("x", "gate"),
    apply=_apply,
)

FILES = ("specs/rewrites/gated_residual.yaml",)
LINES = {"_apply": "7 7 7 8 8 8 9 9"}
