"""Generated from reduce/mean_all.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction

ReduceMean = b.Operation("ReduceMean", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, _recorded_out: b.Recorded) -> list[b.Value]:
    """Averages all the elements."""
    b.rule("mean_all/general")
    return [
        reduction.if_empty(
            x.size,
            b.NAN,
            ReduceMean(Reshape(x, [-1]), [0], keep_dims=b.recorded_rank(_recorded_out) == 1),
        )
    ]


def output_dtypes(x: b.Value, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="mean_all",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="mean_all",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(format="legacy", op="mean", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
    partwise=True,
)

FILES = ("specs/ops/reduce/mean_all.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "15 16", "output_dtypes": "1:10"}
