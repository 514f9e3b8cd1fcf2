"""Generated from reduce/all.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import logic, reduction

ReduceLogicalAnd = b.Operation("ReduceLogicalAnd", 1)


def translate(
    x: b.Value, axis: list[b.Value], keepdim: bool, reduce_all: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """Whether every element along the given axes is other than zero."""
    b.rule("all/general")
    source: b.Value
    axes: b.Value
    keep: b.Value
    layout: b.Value
    source, axes, keep, layout = reduction.reduction_plan(
        logic.truth_of(x), [] if reduce_all else axis, keepdim, b.recorded_rank(_recorded_out)
    )
    return [reduction.laid_out(ReduceLogicalAnd(source, axes, keep_dims=keep), layout)]


def output_dtypes(
    x: b.Value, axis: list[b.Value], keepdim: bool, reduce_all: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="all",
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
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="all",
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
        ),
        b.Spelling(
            format="legacy",
            op="reduce_all",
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
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/reduce/all.yaml",)
LINES = {"translate": "21 18 22", "output_dtypes": "10"}
