"""Generated from shape/transpose.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Transpose = b.Operation("Transpose", 1)


def translate(x: b.Value, perm: list[b.Value]) -> list[b.Value]:
    """Reorders the axes."""
    b.rule("transpose/general")
    return [Transpose(x, [axis % x.rank for axis in b.each(perm)])]


def output_dtypes(x: b.Value, perm: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="transpose",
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
        "perm": b.Parameter(type="ints"),
        "data_format": b.Parameter(type="str", required=False, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="transpose",
            sources={"x": ("x",), "perm": ("perm",), "data_format": ("data_format",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="pir",
            op="trans_layout",
            sources={"x": ("x",), "perm": ("perm",), "data_format": ("data_format",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="transpose2",
            sources={"x": ("X",), "perm": ("axis",), "data_format": ("data_format",)},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="transpose",
            sources={"x": ("X",), "perm": ("axis",), "data_format": ("data_format",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/transpose.yaml",)
LINES = {"translate": "22 23", "output_dtypes": "13"}
