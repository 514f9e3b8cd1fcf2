"""Generated from rewrites/weighted_bins.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite

MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)
Softmax = b.Operation("Softmax", 8)
Transpose = b.Operation("Transpose", 1)


def _apply(x: b.Value, order: b.Value, filter: b.Value) -> b.Value:
    """Detectors weigh the bins of a box's sides by a 1x1 convolution of a transposed softmax. That
    is a product before the Transpose, which then has less to move.
    """
    if not b.numbers(order)[1] == 2:
        b.rule("weighted_bins._apply()/unless_1")
        return None

    if not filter.shape[2:] == [1, 1]:
        b.rule("weighted_bins._apply()/unless_2")
        return None

    b.rule("weighted_bins._apply()/to")
    return Transpose(MatMul(Reshape(filter, filter.shape[:2]), Softmax(x, axis=-2)), order)


REWRITE = Rewrite(
    name="weighted_bins",
    match=Node(
        operation="Convolution",
        opset=1,
        inputs=(
            Node(
                operation="Softmax",
                opset=8,
                inputs=(Node(operation="Transpose", opset=1, inputs=("x", "order")),),
                attributes={"axis": Fixed(value=1)},
            ),
            "filter",
        ),
        attributes={
            "strides": Fixed(value=[1, 1]),
            "dilations": "_",
            "pads_begin": Fixed(value=[0, 0]),
            "pads_end": Fixed(value=[0, 0]),
            "auto_pad": Fixed(value="explicit"),
        },
    ),
    params=("x", "order", "filter"),
    apply=_apply,
)

FILES = ("specs/rewrites/weighted_bins.yaml",)
LINES = {"_apply": "12 12 12 13 13 13 14 14"}
