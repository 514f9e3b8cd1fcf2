"""Generated from reduce/p_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction


def translate(
    x: b.Tensor, porder: float, axis: int, keepdim: bool, asvector: bool, _recorded_out: b.Recorded
) -> list[b.Value]:
    """The vector norm of any order along one axis, or of the whole tensor."""
    b.rule("p_norm/general")
    source: b.Value
    axes: b.Value
    keep: b.Value
    layout: b.Value
    source, axes, keep, layout = reduction.reduction_plan(
        x, [] if asvector else [axis], keepdim, b.recorded_rank(_recorded_out)
    )
    return [reduction.laid_out(reduction.norm_over(source, porder, axes, keep), layout)]


def output_dtypes(
    x: b.Tensor, porder: float, axis: int, keepdim: bool, asvector: bool, _recorded_out: b.Recorded
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="p_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "porder": b.Parameter(type="float", required=False, default=2.0),
        "axis": b.Parameter(type="int", required=False, default=-1),
        "epsilon": b.Parameter(type="float", required=False, default=1e-12, passed=False),
        "keepdim": b.Parameter(type="bool", required=False, default=False),
        "asvector": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="p_norm",
            sources={
                "x": ("x",),
                "porder": ("porder",),
                "axis": ("axis",),
                "epsilon": ("epsilon",),
                "keepdim": ("keepdim",),
                "asvector": ("asvector",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="p_norm",
            sources={
                "x": ("X",),
                "porder": ("porder",),
                "axis": ("axis",),
                "epsilon": ("epsilon",),
                "keepdim": ("keepdim",),
                "asvector": ("asvector",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/reduce/p_norm.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "24 21 25", "output_dtypes": "1:10"}
