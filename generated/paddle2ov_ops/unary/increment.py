"""Generated from unary/increment.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(x: b.Tensor, value: float) -> list[b.Value]:
    """Adds a fixed step to a tensor of one element."""
    b.rule("increment/general")
    return [x + (value if x.dtype in b.FLOATS else b.int(value))]


def output_dtypes(x: b.Tensor, value: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="increment",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "value": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="increment",
            sources={"x": ("x",), "value": ("value",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="increment",
            sources={"x": ("X",), "value": ("step",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/increment.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "15 16", "output_dtypes": "1:10"}
