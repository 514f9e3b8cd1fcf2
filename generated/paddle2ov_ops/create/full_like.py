"""Generated from create/full_like.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout


def translate(x: b.Value, value: b.Value, dtype: b.Value) -> list[b.Value]:
    """A tensor of another's shape with one value throughout."""
    b.rule("full_like/general")
    return [layout.filled(value, x.shape, dtype or x.dtype)]


def output_dtypes(x: b.Value, value: b.Value, dtype: b.Value) -> list[b.DType]:
    return [dtype or x.dtype]


TRANSLATOR = b.Translator(
    op="full_like",
    parameters={
        "x": b.Parameter(
            type="tensor",
            dtypes=(
                b.f32,
                b.f64,
                b.i32,
                b.i64,
                b.bool,
                b.u8,
                b.i8,
                b.i16,
                b.f16,
                b.bf16,
                b.c64,
                b.c128,
            ),
        ),
        "value": b.Parameter(type="number", required=False, default=0.0),
        "dtype": b.Parameter(type="dtype", required=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="full_like",
            sources={"x": ("x",), "value": ("value",), "dtype": ("dtype",)},
            results={"out": "0"},
            operands=("x", "value"),
        ),
        b.Spelling(
            format="pir",
            op="fill",
            sources={"x": ("x",), "value": ("value",), "dtype": ("dtype",)},
            results={"out": "0"},
            operands=("x", "value"),
        ),
        b.Spelling(
            format="legacy",
            op="fill_any_like",
            sources={"x": ("X",), "value": ("value",), "dtype": ("dtype",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="fill_any",
            sources={"x": ("X",), "value": ("value",), "dtype": ("dtype",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="fill_zeros_like",
            sources={"x": ("X",), "value": ("value",), "dtype": ("dtype",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="fill_zeros_like2",
            sources={"x": ("X",), "value": ("value",), "dtype": ("dtype",)},
            results={"out": "Out"},
            defaults={"dtype": b.f32},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/full_like.yaml",)
LINES = {"translate": "22 23", "output_dtypes": "11"}
