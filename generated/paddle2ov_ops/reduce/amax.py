"""Generated from reduce/amax.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction


def translate(
    x: b.Tensor,
    axis: list[b.Value],
    keepdim: bool,
    reduce_all: bool,
    spreads_nan: bool,
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """The largest element along some axes. Only its gradient differs from that of `max`."""
    b.rule("amax/general")
    source: b.Value
    axes: b.Value
    keep: b.Value
    layout: b.Value
    source, axes, keep, layout = reduction.reduction_plan(
        x, [] if reduce_all else axis, keepdim, b.recorded_rank(_recorded_out)
    )
    return [
        reduction.laid_out(reduction.extreme_over(source, axes, keep, True, spreads_nan), layout)
    ]


def output_dtypes(
    x: b.Tensor,
    axis: list[b.Value],
    keepdim: bool,
    reduce_all: bool,
    spreads_nan: bool,
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="amax",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64)
        ),
        "axis": b.Parameter(type="ints", required=False, default=[]),
        "keepdim": b.Parameter(type="bool", required=False, default=False),
        "reduce_all": b.Parameter(type="bool", required=False, default=False),
        "in_dtype": b.Parameter(type="dtype", required=False, passed=False),
        "out_dtype": b.Parameter(type="dtype", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="amax",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "keepdim": ("keepdim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
            },
            results={"out": "0"},
            operands=("x",),
            sets=("spreads_nan",),
        ),
        b.Spelling(
            format="legacy",
            op="reduce_amax",
            sources={
                "x": ("X",),
                "axis": ("AxisTensor", "AxisTensorList", "dim"),
                "keepdim": ("keep_dim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
            },
            results={"out": "Out"},
            until=(3, 0),
            defaults={"axis": [0]},
        ),
        b.Spelling(
            format="legacy",
            op="reduce_amax",
            sources={
                "x": ("X",),
                "axis": ("AxisTensor", "AxisTensorList", "dim"),
                "keepdim": ("keep_dim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
            },
            results={"out": "Out"},
            since=(3, 0),
            sets=("spreads_nan",),
            defaults={"axis": [0]},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("spreads_nan",),
    recorded=("out",),
)

FILES = ("specs/ops/reduce/amax.yaml", "specs/lib/reduction.yaml")
LINES = {"translate": "18 1:27 19", "output_dtypes": "1:16"}
