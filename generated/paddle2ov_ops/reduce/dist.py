"""Generated from reduce/dist.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import reduction

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, y: b.Tensor, p: float, _recorded_out: b.Recorded) -> list[b.Value]:
    """The vector norm of the difference of two tensors."""
    b.rule("dist/general")
    return [
        reduction.as_recorded(
            reduction.norm_over(Reshape(x - y, [-1]), p, [0], False), b.recorded_rank(_recorded_out)
        )
    ]


def output_dtypes(x: b.Tensor, y: b.Tensor, p: float, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="dist",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "p": b.Parameter(type="float", required=False, default=2.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="dist",
            sources={"x": ("x",), "y": ("y",), "p": ("p",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="dist",
            sources={"x": ("X",), "y": ("Y",), "p": ("p",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/reduce/dist.yaml",)
LINES = {"translate": "19 20", "output_dtypes": "12"}
