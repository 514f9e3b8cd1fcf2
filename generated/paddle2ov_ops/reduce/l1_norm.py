"""Generated from reduce/l1_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

ReduceL1 = b.Operation("ReduceL1", 4)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, _recorded_out: b.Recorded) -> list[b.Value]:
    """The sum of the magnitudes of all elements."""
    b.rule("l1_norm/general")
    return [ReduceL1(Reshape(x, [-1]), [0], keep_dims=b.recorded_rank(_recorded_out) == 1)]


def output_dtypes(x: b.Tensor, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="l1_norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir", op="l1_norm", sources={"x": ("x",)}, results={"out": "0"}, operands=("x",)
        ),
        b.Spelling(format="legacy", op="l1_norm", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/reduce/l1_norm.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "11 12", "output_dtypes": "1:10"}
