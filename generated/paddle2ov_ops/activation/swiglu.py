"""Generated from activation/swiglu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Split = b.Operation("Split", 1)
Swish = b.Operation("Swish", 4)


def translate(x: b.Tensor, y: b.Value) -> list[b.Value]:
    """Multiplies the SiLU of x by y. Without y, the two are the halves of x's last axis."""
    b.rule("swiglu/general")
    gate: b.Value
    value: b.Value
    gate, value = Split(x, -1, num_splits=2) if y is None else [x, y]
    return [Swish(gate) * value]


def output_dtypes(x: b.Tensor, y: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="swiglu",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64), required=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="swiglu",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy",
            op="swiglu",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/swiglu.yaml",)
LINES = {"translate": "20 17 21", "output_dtypes": "10"}
