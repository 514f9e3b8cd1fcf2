"""Generated from product/dot.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import products, reduction


def translate(x: b.Value, y: b.Value, _recorded_out: b.Recorded) -> list[b.Value]:
    """The inner product of two vectors, or of each pair of rows."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("dot/complex_values")
        last: b.Value = x.rank - 1
        keep: b.Value = b.recorded_rank(_recorded_out) == x.rank
        return [
            products.from_partial_products(
                [
                    reduction.sum_over(a * _b, [last], keep)
                    for a in b.each([x.real, x.imag])
                    for _b in b.each([y.real, y.imag])
                ]
            )
        ]

    b.rule("dot/real_values")
    last = x.rank - 1
    keep = b.recorded_rank(_recorded_out) == x.rank
    return [reduction.sum_over(x * y, [last], keep)]


def output_dtypes(x: b.Value, y: b.Value, _recorded_out: b.Recorded) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="dot",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
        "y": b.Parameter(
            type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64, b.f16, b.bf16, b.c64, b.c128)
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="dot",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy", op="dot", sources={"x": ("X",), "y": ("Y",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/product/dot.yaml",)
LINES = {"translate": "21 20 16 17 23 25 16 17 26", "output_dtypes": "9"}
