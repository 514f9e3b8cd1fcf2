"""Generated from unary/clip.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Clamp = b.Operation("Clamp", 1)


def translate(x: b.Tensor, low: b.Value, high: b.Value) -> list[b.Value]:
    """Limits each value to a range."""
    if x.dtype in b.INTEGERS:
        b.rule("clip/integer")
        return [b.min(b.max(x, integer_bound(low)), integer_bound(high))]

    if b.known(low) and b.known(high):
        b.rule("clip/fixed")
        return [Clamp(x, min=b.float(low), max=b.float(high))]

    b.rule("clip/fed")
    return [b.select(x != x, x, b.min(high, b.max(low, x)))]


def output_dtypes(x: b.Tensor, low: b.Value, high: b.Value) -> list[b.DType]:
    return [x.dtype]


def integer_bound(bound: b.Value) -> b.Value:
    """A bound as an integer. One that the call left out is a huge real number in the file."""
    if b.known(bound):
        b.rule("clip.integer_bound()/fixed")
        return b.int(b.min(b.max(bound, b.INT_MIN), b.INT_MAX))

    b.rule("clip.integer_bound()/fed")
    return b.int(bound)


TRANSLATOR = b.Translator(
    op="clip",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.i32, b.i64)),
        "low": b.Parameter(type="number"),
        "high": b.Parameter(type="number"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="clip",
            sources={"x": ("x",), "low": ("min",), "high": ("max",)},
            results={"out": "0"},
            operands=("x", "min", "max"),
        ),
        b.Spelling(
            format="legacy",
            op="clip",
            sources={"x": ("X",), "low": ("Min", "min"), "high": ("Max", "max")},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/unary/clip.yaml",)
LINES = {
    "translate": "30 29 31 33 32 34 35 36",
    "output_dtypes": "11",
    "integer_bound": "23 22 24 25 26",
}
