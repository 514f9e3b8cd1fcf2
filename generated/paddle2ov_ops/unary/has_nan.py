"""Generated from unary/has_nan.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

IsNaN = b.Operation("IsNaN", 10)
ReduceLogicalOr = b.Operation("ReduceLogicalOr", 1)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor) -> list[b.Value]:
    """Tells whether any value is NaN."""
    b.rule("has_nan/general")
    return [ReduceLogicalOr(Reshape(IsNaN(x), [-1]), [0], keep_dims=True)]


def output_dtypes(x: b.Tensor) -> list[b.DType]:
    return [b.bool]


TRANSLATOR = b.Translator(
    op="has_nan",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(format="legacy", op="isnan", sources={"x": ("X",)}, results={"out": "Out"}),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/has_nan.yaml",)
LINES = {"translate": "15 16", "output_dtypes": "9"}
