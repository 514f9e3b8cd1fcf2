"""Generated from reduce/cumprod.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import scans


def translate(x: b.Value, dim: int, exclusive: bool, reverse: bool) -> list[b.Value]:
    """Running products along an axis."""
    if x.rank == 0:
        b.rule("cumprod/scalar")
        return [x]

    if exclusive:
        b.rule("cumprod/exclusive")
        return [scans.exclusive_scan(x, "product", dim, reverse, 1)]

    b.rule("cumprod/inclusive")
    return [scans.scan([x], "product", dim, reverse)[0]]


def output_dtypes(x: b.Value, dim: int, exclusive: bool, reverse: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="cumprod",
    parameters={
        "x": b.Parameter(
            type="tensor", dtypes=(b.i32, b.i64, b.f16, b.bf16, b.f32, b.f64, b.c64, b.c128)
        ),
        "dim": b.Parameter(type="int"),
        "exclusive": b.Parameter(type="bool", required=False, default=False),
        "reverse": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="cumprod",
            sources={
                "x": ("x",),
                "dim": ("dim",),
                "exclusive": ("exclusive",),
                "reverse": ("reverse",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="cumprod",
            sources={
                "x": ("X",),
                "dim": ("dim",),
                "exclusive": ("exclusive",),
                "reverse": ("reverse",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/reduce/cumprod.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "15 14 16 18 17 19 20 21", "output_dtypes": "1:10"}
