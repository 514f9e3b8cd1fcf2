"""Generated from reduce/sum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction

ReduceSum = b.Operation("ReduceSum", 1)


def translate(
    x: b.Value,
    axis: list[b.Value],
    keepdim: bool,
    reduce_all: bool,
    dtype: b.Value,
    keeps_dtype: bool,
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """Adds up the elements along some axes."""
    b.rule("sum/general")
    source: b.Value
    axes: b.Value
    keep: b.Value
    layout: b.Value
    source, axes, keep, layout = reduction.reduction_plan(
        x, [] if reduce_all else axis, keepdim, b.recorded_rank(_recorded_out)
    )
    widens: b.Value = x.dtype in [b.bool, b.i32] and (not keeps_dtype)
    total_dtype: b.Value = dtype if dtype is not None else b.i64 if widens else x.dtype
    return [
        reduction.laid_out(
            ReduceSum(reduction.accumulator(source, total_dtype), axes, keep_dims=keep), layout
        )
    ]


def output_dtypes(
    x: b.Value,
    axis: list[b.Value],
    keepdim: bool,
    reduce_all: bool,
    dtype: b.Value,
    keeps_dtype: bool,
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    widens: b.Value = x.dtype in [b.bool, b.i32] and (not keeps_dtype)
    total_dtype: b.Value = dtype if dtype is not None else b.i64 if widens else x.dtype
    return [total_dtype]


TRANSLATOR = b.Translator(
    op="sum",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "axis": b.Parameter(type="ints", required=False, default=[]),
        "keepdim": b.Parameter(type="bool", required=False, default=False),
        "reduce_all": b.Parameter(type="bool", required=False, default=False),
        "in_dtype": b.Parameter(type="dtype", required=False, passed=False),
        "out_dtype": b.Parameter(type="dtype", required=False, passed=False),
        "dtype": b.Parameter(type="dtype", required=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="sum",
            sources={
                "x": ("x",),
                "axis": ("axis",),
                "keepdim": ("keepdim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("x", "axis"),
        ),
        b.Spelling(
            format="legacy",
            op="reduce_sum",
            sources={
                "x": ("X",),
                "axis": ("AxisTensor", "AxisTensorList", "dim"),
                "keepdim": ("keep_dim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": (),
                "dtype": ("out_dtype",),
            },
            results={"out": "Out"},
            since=(2, 3),
            defaults={"axis": [0]},
        ),
        b.Spelling(
            format="legacy",
            op="reduce_sum",
            sources={
                "x": ("X",),
                "axis": ("AxisTensor", "AxisTensorList", "dim"),
                "keepdim": ("keep_dim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": (),
                "dtype": ("out_dtype",),
            },
            results={"out": "Out"},
            until=(2, 3),
            sets=("keeps_dtype",),
            defaults={"axis": [0]},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("keeps_dtype",),
    recorded=("out",),
    partwise=True,
)

FILES = ("specs/ops/reduce/sum.yaml", "specs/lib/reduction.yaml")
LINES = {"translate": "30 1:27 26 27 31", "output_dtypes": "26 27 11"}
