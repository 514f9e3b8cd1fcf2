"""Generated from reduce/cumprod.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import scans


def translate(x: b.Value, dim: int, exclusive: bool, reverse: bool) -> list[b.Value]:
    """Running products along an axis."""
    if x.rank == 0:
        b.rule("cumprod/scalar")
        return [x]

    is_complex: b.Value = x.dtype in [b.c64, b.c128]
    if is_complex:
        b.rule("cumprod/complex")
        parts: b.Value = [x.real, x.imag] if is_complex else [x]
        products: b.Value = (
            scans.exclusive_scan(parts, "product", dim, reverse, [1, 0][: b.len(parts)])
            if exclusive
            else scans.scan(parts, "product", dim, reverse)
        )
        return [b.complex(products[0], products[1])]

    b.rule("cumprod/real")
    parts = [x.real, x.imag] if is_complex else [x]
    products = (
        scans.exclusive_scan(parts, "product", dim, reverse, [1, 0][: b.len(parts)])
        if exclusive
        else scans.scan(parts, "product", dim, reverse)
    )
    return [products[0]]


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
LINES = {"translate": "22 21 23 14 25 24 15 17 26 27 15 17 28", "output_dtypes": "1:10"}
