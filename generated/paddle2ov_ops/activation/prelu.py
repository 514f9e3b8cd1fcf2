"""Generated from activation/prelu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

PRelu = b.Operation("PRelu", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, alpha: b.Tensor, data_format: str, mode: str) -> list[b.Value]:
    """Multiplies the negative values by learned slopes, one in all, per channel or per element."""
    if x.rank == 0:
        b.rule("prelu/scalar")
        return [b.select(x > 0, x, x * Reshape(alpha, []))]

    b.rule("prelu/general")
    channel_axis: b.Value = 1 if data_format == "NCHW" else x.rank - 1
    layout: b.Value = (
        [1, *x.shape[1:]]
        if mode == "element"
        else [-1 if mode == "channel" and axis == channel_axis else 1 for axis in b.range(x.rank)]
    )
    return [PRelu(x, Reshape(alpha, layout))]


def output_dtypes(x: b.Tensor, alpha: b.Tensor, data_format: str, mode: str) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="prelu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "alpha": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "data_format": b.Parameter(type="str", required=False, default="NCHW"),
        "mode": b.Parameter(
            type="str", required=False, default="all", only=["all", "channel", "element"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="prelu",
            sources={
                "x": ("x",),
                "alpha": ("alpha",),
                "data_format": ("data_format",),
                "mode": ("mode",),
            },
            results={"out": "0"},
            operands=("x", "alpha"),
        ),
        b.Spelling(
            format="legacy",
            op="prelu",
            sources={
                "x": ("X",),
                "alpha": ("Alpha",),
                "data_format": ("data_format",),
                "mode": ("mode",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/prelu.yaml",)
LINES = {"translate": "28 27 29 30 21 23 31", "output_dtypes": "13"}
