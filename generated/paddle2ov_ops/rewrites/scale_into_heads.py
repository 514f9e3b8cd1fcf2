"""Generated from rewrites/scale_into_heads.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite

from ..lib import rewrites

MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)
Transpose = b.Operation("Transpose", 1)


def _apply(
    x: b.Value,
    weights: b.Value,
    bias: b.Value,
    shape: b.Value,
    copies: b.Value,
    order: b.Value,
    factor: b.Value,
    precision: b.Value,
) -> b.Value:
    """The scale of attention's queries goes into their weights. The CPU plugin would fuse it into
    their product with the keys, and pick a slower kernel for that.
    """
    if not (b.known(factor) and factor.rank == 0 and (2 ** (-10) < b.float(factor) < 1)):
        b.rule("scale_into_heads._apply()/unless_1")
        return None

    if not (rewrites.are_small_weights(weights) and rewrites.is_for_columns(bias, weights)):
        b.rule("scale_into_heads._apply()/unless_2")
        return None

    if not precision != b.f16:
        b.rule("scale_into_heads._apply()/unless_3")
        return None

    b.rule("scale_into_heads._apply()/to")
    return Transpose(
        Reshape(MatMul(x, weights * factor) + bias * factor, shape, special_zero=copies), order
    )


REWRITE = Rewrite(
    name="scale_into_heads",
    match=Node(
        operation="Multiply",
        opset=1,
        inputs=(
            Node(
                operation="Transpose",
                opset=1,
                inputs=(
                    Node(
                        operation="Reshape",
                        opset=1,
                        inputs=(
                            Node(
                                operation="Add",
                                opset=1,
                                inputs=(
                                    Node(operation="MatMul", opset=1, inputs=("x", "weights")),
                                    "bias",
                                ),
                            ),
                            "shape",
                        ),
                        attributes={"special_zero": "copies"},
                    ),
                    "order",
                ),
            ),
            "factor",
        ),
    ),
    params=("x", "weights", "bias", "shape", "copies", "order", "factor", "precision"),
    apply=_apply,
)

FILES = ("specs/rewrites/scale_into_heads.yaml",)
LINES = {"_apply": "10 10 10 11 11 11 12 12 12 14 14"}
