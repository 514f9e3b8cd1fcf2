"""Generated from rewrites/unguarded_clamp.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b
from paddle2ov.builder.rewriting.patterns import Node, Rewrite


def _apply(limited: b.Value) -> b.Value:
    """The CPU plugin cannot fuse the guard that keeps a NaN through Clamp or HSigmoid into a
    convolution, and MobileNetV2 would take 70% longer with it.
    """
    b.rule("unguarded_clamp._apply()/to")
    return limited


REWRITE = Rewrite(
    name="unguarded_clamp",
    match=Node(
        operation="Select",
        opset=1,
        inputs=(Node(operation="NotEqual", opset=1, inputs=("x", "x")), "x", "limited"),
    ),
    params=("limited",),
    where={
        "limited": (
            Node(operation="Clamp", opset=1, is_open=True),
            Node(operation="HSigmoid", opset=5, inputs=("x",)),
        ),
        "x": (
            "layer",
            Node(
                operation="Add",
                opset=1,
                inputs=(Node(operation="Multiply", opset=1, inputs=("layer", "_")), "_"),
            ),
        ),
        "layer": (
            "biased",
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

FILES = ("specs/rewrites/unguarded_clamp.yaml",)
LINES = {"_apply": "15 15"}
