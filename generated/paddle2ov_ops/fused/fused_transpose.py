"""Generated from fused/fused_transpose.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import fused_layers

Squeeze = b.Operation("Squeeze", 1)
Transpose = b.Operation("Transpose", 1)


def translate(
    x: b.Tensor,
    axis: list[b.Value],
    fused_squeeze2_axes: list[b.Value],
    fused_unsqueeze2_axes: list[b.Value],
    fused_reshape2_shape: list[b.Value],
) -> list[b.Value]:
    """Permutes the axes, with the squeezing before it or the reshaping after it fused in."""
    b.rule("fused_transpose/general")
    squeezed: b.Value = Squeeze(x, fused_squeeze2_axes) if fused_squeeze2_axes else x
    turned: b.Value = Transpose(squeezed, [i % b.len(b.weighed(axis)) for i in b.each(axis)])
    return [fused_layers.with_fused_shape(turned, fused_unsqueeze2_axes, fused_reshape2_shape)]


def output_dtypes(
    x: b.Tensor,
    axis: list[b.Value],
    fused_squeeze2_axes: list[b.Value],
    fused_unsqueeze2_axes: list[b.Value],
    fused_reshape2_shape: list[b.Value],
) -> list[b.DType]:
    return [b.f32]


TRANSLATOR = b.Translator(
    op="fused_transpose",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32,)),
        "axis": b.Parameter(type="ints"),
        "fused_squeeze2_axes": b.Parameter(type="ints", required=False, default=[]),
        "fused_unsqueeze2_axes": b.Parameter(type="ints", required=False, default=[]),
        "fused_reshape2_shape": b.Parameter(type="ints", required=False, default=[]),
        "scale": b.Parameter(type="float", required=False, default=1.0, only=[1.0], passed=False),
        "shift": b.Parameter(type="float", required=False, default=0.0, only=[0.0], passed=False),
        "output_data_type": b.Parameter(
            type="str", required=False, default="", only=["", "fp32"], passed=False
        ),
        "data_format": b.Parameter(type="str", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="fused_transpose",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "fused_squeeze2_axes": ("fused_squeeze2_axes",),
                "fused_unsqueeze2_axes": ("fused_unsqueeze2_axes",),
                "fused_reshape2_shape": ("fused_reshape2_shape",),
                "scale": ("scale",),
                "shift": ("shift",),
                "output_data_type": ("output_data_type",),
                "data_format": ("data_format",),
            },
            results={"out": "0"},
            operands=("x",),
            registered=False,
        ),
        b.Spelling(
            format="legacy",
            op="fused_transpose",
            sources={
                "x": ("X",),
                "axis": ("axis",),
                "fused_squeeze2_axes": ("fused_squeeze2_axes",),
                "fused_unsqueeze2_axes": ("fused_unsqueeze2_axes",),
                "fused_reshape2_shape": ("fused_reshape2_shape",),
                "scale": ("scale",),
                "shift": ("shift",),
                "output_data_type": ("output_data_type",),
                "data_format": ("data_format",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/fused/fused_transpose.yaml",)
LINES = {"translate": "29 25 26 30", "output_dtypes": "18"}
