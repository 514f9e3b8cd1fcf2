"""Generated from reduce/nansum.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction

ReduceSum = b.Operation("ReduceSum", 1)


def translate(
    x: b.Tensor,
    axis: list[b.Value],
    keepdim: bool,
    reduce_all: bool,
    dtype: b.Value,
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """Adds up the elements along some axes, counting NaN as zero."""
    b.rule("nansum/general")
    source: b.Value
    axes: b.Value
    keep: b.Value
    layout: b.Value
    source, axes, keep, layout = reduction.reduction_plan(
        x, [] if reduce_all else axis, keepdim, b.recorded_rank(_recorded_out)
    )
    total_dtype: b.Value = (
        dtype if dtype is not None else b.i64 if x.dtype in [b.bool, b.i32] else x.dtype
    )
    terms: b.Value = b.select(source != source, 0, source) if x.dtype in b.FLOATS else source
    return [
        reduction.laid_out(
            ReduceSum(reduction.accumulator(terms, total_dtype), axes, keep_dims=keep), layout
        )
    ]


def output_dtypes(
    x: b.Tensor,
    axis: list[b.Value],
    keepdim: bool,
    reduce_all: bool,
    dtype: b.Value,
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    total_dtype: b.Value = (
        dtype if dtype is not None else b.i64 if x.dtype in [b.bool, b.i32] else x.dtype
    )
    return [total_dtype]


TRANSLATOR = b.Translator(
    op="nansum",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(b.bool, b.u8, b.i8, b.i16, b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64),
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
            op="nansum",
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
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="nansum",
            sources={
                "x": ("x",),
                "axis": ("AxisTensor", "AxisTensorList", "axis"),
                "keepdim": ("keepdim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
                "dtype": ("dtype",),
            },
            results={"out": "out"},
            since=(3, 3),
            defaults={"axis": []},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/reduce/nansum.yaml", "specs/lib/reduction.yaml")
LINES = {"translate": "27 1:27 23 24 28", "output_dtypes": "23 10"}
