"""Generated from reduce/logsumexp.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction

Exp = b.Operation("Exp", 1)
Log = b.Operation("Log", 1)
ReduceSum = b.Operation("ReduceSum", 1)


def translate(
    x: b.Tensor, axis: list[b.Value], keepdim: bool, reduce_all: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """The logarithm of the sum of exponentials along some axes, without overflow."""
    b.rule("logsumexp/general")
    source: b.Value
    axes: b.Value
    keep: b.Value
    layout: b.Value
    source, axes, keep, layout = reduction.reduction_plan(
        x, [] if reduce_all else axis, keepdim, b.recorded_rank(_recorded_out)
    )
    top: b.Value = reduction.extreme_over(source, axes, True, True, True)
    shift: b.Value = b.select(b.abs(top) < b.INF, top, b.NAN)
    total: b.Value = Log(ReduceSum(Exp(source - top), axes, keep_dims=keep)) + ReduceSum(
        shift, axes, keep_dims=keep
    )
    return [
        reduction.laid_out(
            reduction.if_empty(reduction.reduced_count(source, axes), -b.INF, total), layout
        )
    ]


def output_dtypes(
    x: b.Tensor, axis: list[b.Value], keepdim: bool, reduce_all: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="logsumexp",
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
            format="pir",
            op="logsumexp",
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
            op="logsumexp",
            sources={
                "x": ("X",),
                "axis": ("axis",),
                "keepdim": ("keepdim",),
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
            op="logsumexp",
            sources={
                "x": ("X",),
                "axis": ("axis",),
                "keepdim": ("keepdim",),
                "reduce_all": ("reduce_all",),
                "in_dtype": ("in_dtype",),
                "out_dtype": ("out_dtype",),
            },
            results={"out": "Out"},
            since=(3, 0),
            defaults={"axis": []},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/reduce/logsumexp.yaml", "specs/lib/reduction.yaml")
LINES = {"translate": "23 1:27 16 18 20 24", "output_dtypes": "1:16"}
