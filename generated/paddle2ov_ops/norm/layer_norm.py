"""Generated from norm/layer_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import normalization


def translate(
    x: b.Tensor, scale: b.Value, bias: b.Value, epsilon: float, begin_norm_axis: int
) -> list[b.Value]:
    """Normalizes over the trailing axes, then scales and shifts each element."""
    b.rule("layer_norm/general")
    axes: b.Value = b.range(x.rank)[begin_norm_axis:]
    shape: b.Value = [-1] + x.shape[begin_norm_axis:][1:]
    return [
        normalization.scale_and_shift(
            normalization.standardized(x, axes, epsilon), scale, bias, shape
        )
    ]


def output_dtypes(
    x: b.Tensor, scale: b.Value, bias: b.Value, epsilon: float, begin_norm_axis: int
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="layer_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16)),
        "scale": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "bias": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.f16, b.bf16), required=False),
        "epsilon": b.Parameter(type="float", required=False, default=1e-05),
        "begin_norm_axis": b.Parameter(type="int", required=False, default=1),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="layer_norm",
            sources={
                "x": ("x",),
                "scale": ("scale",),
                "bias": ("bias",),
                "epsilon": ("epsilon",),
                "begin_norm_axis": ("begin_norm_axis",),
            },
            results={"out": "0"},
            operands=("x", "scale", "bias"),
        ),
        b.Spelling(
            format="legacy",
            op="layer_norm",
            sources={
                "x": ("X",),
                "scale": ("Scale",),
                "bias": ("Bias",),
                "epsilon": ("epsilon",),
                "begin_norm_axis": ("begin_norm_axis",),
            },
            results={"out": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/layer_norm.yaml",)
LINES = {"translate": "24 20 21 25", "output_dtypes": "13"}
