"""Generated from rewrites/unguarded_gelu.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Fixed, Node, Rewrite


def _apply(smooth: b.Value) -> b.Value:
    """The CPU plugin fuses a GELU into the layer before it, which a guard would prevent."""
    b.rule("unguarded_gelu._apply()/to")
    return smooth


REWRITE = Rewrite(
    name="unguarded_gelu",
    match=Node(
        operation="Select",
        opset=1,
        inputs=(
            Node(operation="Less", opset=1, inputs=("x", Fixed(value=10))),
            "smooth",
            Node(
                operation="Multiply",
                opset=1,
                inputs=(Node(operation="Add", opset=1, inputs=("x", "x")), Fixed(value=0.5)),
            ),
        ),
    ),
    params=("smooth",),
    where={
        "smooth": (
            Node(
                operation="Gelu",
                opset=7,
                inputs=("x",),
                attributes={"approximation_mode": Fixed(value="ERF")},
            ),
        ),
        "x": (
            Node(operation="Add", opset=1, inputs=("_", "_")),
            Node(operation="MatMul", opset=1, is_open=True),
            Node(operation="Transpose", opset=1, is_open=True),
            "convolved",
            Node(operation="BatchNormInference", opset=5, inputs=("biased",), is_open=True),
        ),
        "biased": ("convolved", Node(operation="Add", opset=1, inputs=("convolved", "_"))),
        "convolved": (
            Node(operation="Convolution", opset=1, is_open=True),
            Node(operation="GroupConvolution", opset=1, is_open=True),
        ),
    },
    apply=_apply,
)

FILES = ("specs/rewrites/unguarded_gelu.yaml",)
LINES = {"_apply": "13 13"}
