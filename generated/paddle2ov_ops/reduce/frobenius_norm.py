"""Generated from reduce/frobenius_norm.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import reduction

ReduceL2 = b.Operation("ReduceL2", 4)


def translate(
    x: b.Tensor, axis: list[b.Value], keepdim: bool, reduce_all: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """The square root of the sum of squares along some axes."""
    b.rule("frobenius_norm/general")
    source: b.Value
    axes: b.Value
    keep: b.Value
    layout: b.Value
    source, axes, keep, layout = reduction.reduction_plan(
        x, [] if reduce_all else axis, keepdim, b.recorded_rank(_recorded_out)
    )
    return [reduction.laid_out(ReduceL2(source, axes, keep_dims=keep), layout)]


def output_dtypes(
    x: b.Tensor, axis: list[b.Value], keepdim: bool, reduce_all: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="frobenius_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "axis": b.Parameter(type="ints", required=False, default=[]),
        "keepdim": b.Parameter(type="bool", required=False, default=False),
        "reduce_all": b.Parameter(type="bool", required=False, default=False),
        "in_dtype": b.Parameter(type="dtype", required=False, passed=False),
        "out_dtype": b.Parameter(type="dtype", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="frobenius_norm",
            sources={
                "x": ("X",),
                "axis": ("AxisTensor", "AxisTensorList", "dim"),
                "keepdim": ("keep_dim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
            },
            results={"out": "Out"},
            defaults={"axis": [0]},
        ),
        b.Spelling(
            format="pir",
            op="frobenius_norm",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "keepdim": ("keep_dim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
            },
            results={"out": "0"},
            operands=("x", "axis"),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/reduce/frobenius_norm.yaml", "specs/lib/reduction.yaml")
LINES = {"translate": "14 1:27 15", "output_dtypes": "1:16"}
