"""Generated from rewrites/merged_dense_layers.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite

from ..lib import rewrites

MatMul = b.Operation("MatMul", 1)


def _apply(x: b.Value, first: b.Value, bias: b.Value, second: b.Value) -> b.Value:
    """Two dense layers with nothing between them become one, if that is cheaper."""
    if not (rewrites.are_small_weights(first) and rewrites.are_small_weights(second)):
        b.rule("merged_dense_layers._apply()/unless_1")
        return None

    if not rewrites.is_for_columns(bias, first):
        b.rule("merged_dense_layers._apply()/unless_2")
        return None

    if not row_cost([first.shape[0], second.shape[1]]) < row_cost(first.shape) + row_cost(
        second.shape
    ):
        b.rule("merged_dense_layers._apply()/unless_3")
        return None

    b.rule("merged_dense_layers._apply()/to")
    return MatMul(x, MatMul(first, second)) + MatMul(bias, second)


def row_cost(shape: b.Value) -> b.Value:
    """What it costs to multiply one row by a matrix of some shape."""
    b.rule("merged_dense_layers.row_cost()/general")
    return rewrites.cost(b.prod(shape), b.sum(shape))


REWRITE = Rewrite(
    name="merged_dense_layers",
    match=Node(
        operation="MatMul",
        opset=1,
        inputs=(
            Node(
                operation="Add",
                opset=1,
                inputs=(Node(operation="MatMul", opset=1, inputs=("x", "first")), "bias"),
            ),
            "second",
        ),
    ),
    params=("x", "first", "bias", "second"),
    apply=_apply,
)

FILES = ("specs/rewrites/merged_dense_layers.yaml",)
LINES = {"_apply": "8 8 8 9 9 9 10 10 10 11 11", "row_cost": "19 20"}
