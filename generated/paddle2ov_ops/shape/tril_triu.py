"""Generated from shape/tril_triu.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import diagonals


def translate(x: b.Value, diagonal: int, lower: bool) -> list[b.Value]:
    """Zeroes what lies above, or below, a diagonal of the last two axes."""
    b.rule("tril_triu/general")
    offsets: b.Value = diagonals.diagonal_offsets(x.shape[-2], x.shape[-1])
    kept: b.Value = offsets <= diagonal if lower else offsets >= diagonal
    return [b.select(kept, x, b.const(0, x.dtype))]


def output_dtypes(x: b.Value, diagonal: int, lower: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="tril_triu",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.i32,
                b.i64,
                b.f16,
                b.bf16,
                b.f32,
                b.f64,
                b.c64,
                b.c128,
            ),
        ),
        "diagonal": b.Parameter(type="int", required=False, default=0),
        "lower": b.Parameter(type="bool", required=False, default=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="tril",
            sources={"x": ("x",), "diagonal": ("diagonal",), "lower": ("lower",)},
            results={"out": "0"},
            operands=("x",),
            defaults={"lower": True},
        ),
        b.Spelling(
            format="pir",
            op="triu",
            sources={"x": ("x",), "diagonal": ("diagonal",), "lower": ("lower",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="tril_triu",
            sources={"x": ("X",), "diagonal": ("diagonal",), "lower": ("lower",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/tril_triu.yaml",)
LINES = {"translate": "24 20 21 25", "output_dtypes": "12"}
