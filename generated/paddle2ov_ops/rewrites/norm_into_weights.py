"""Generated from rewrites/norm_into_weights.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite

from ..lib import rewrites

MatMul = b.Operation("MatMul", 1)


def _apply(normed: b.Value, scale: b.Value, shift: b.Value, weights: b.Value) -> b.Value:
    """A layer norm's scale and shift go into the weights of the product after it."""
    if not rewrites.are_small_weights(weights):
        b.rule("norm_into_weights._apply()/unless_1")
        return None

    if not (rewrites.is_for_columns(scale, normed) and rewrites.is_for_columns(shift, normed)):
        b.rule("norm_into_weights._apply()/unless_2")
        return None

    b.rule("norm_into_weights._apply()/to")
    return MatMul(normed, scale[:, None] * weights) + MatMul(shift, weights)


REWRITE = Rewrite(
    name="norm_into_weights",
    match=Node(
        operation="MatMul",
        opset=1,
        inputs=(
            Node(
                operation="Add",
                opset=1,
                inputs=(Node(operation="Multiply", opset=1, inputs=("normed", "scale")), "shift"),
            ),
            "weights",
        ),
    ),
    params=("normed", "scale", "shift", "weights"),
    where={"normed": (Node(operation="MVN", opset=6, is_open=True),)},
    apply=_apply,
)

FILES = ("specs/rewrites/norm_into_weights.yaml",)
LINES = {"_apply": "10 10 10 11 11 11 12 12"}
