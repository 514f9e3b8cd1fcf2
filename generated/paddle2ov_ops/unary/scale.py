"""Generated from unary/scale.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic


def translate(x: b.Tensor, scale: b.Value, bias: b.Value, bias_after_scale: bool) -> list[b.Value]:
    """Multiplies by one number and adds another, in either order."""
    if bias_after_scale:
        b.rule("scale/bias_last")
        factor: b.Value = scale if x.dtype in b.FLOATS else b.int(scale)
        offset: b.Value = bias if x.dtype in b.FLOATS else b.int(bias)
        return [arithmetic.shifted(arithmetic.scaled(x, factor), offset)]

    b.rule("scale/bias_first")
    factor = scale if x.dtype in b.FLOATS else b.int(scale)
    offset = bias if x.dtype in b.FLOATS else b.int(bias)
    return [arithmetic.scaled(arithmetic.shifted(x, offset), factor)]


def output_dtypes(
    x: b.Tensor, scale: b.Value, bias: b.Value, bias_after_scale: bool
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="scale",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "scale": b.Parameter(type="number", required=False, default=1.0),
        "bias": b.Parameter(type="number", required=False, default=0.0),
        "bias_after_scale": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="scale",
            sources={
                "x": ("x",),
                "scale": ("scale",),
                "bias": ("bias",),
                "bias_after_scale": ("bias_after_scale",),
            },
            results={"out": "0"},
            operands=("x", "scale"),
        ),
        b.Spelling(
            format="legacy",
            op="scale",
            sources={
                "x": ("X",),
                "scale": ("ScaleTensor", "scale"),
                "bias": ("BiasTensor", "bias"),
                "bias_after_scale": ("bias_after_scale",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)
