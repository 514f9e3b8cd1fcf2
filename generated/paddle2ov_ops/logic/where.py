"""Generated from logic/where.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b


def translate(condition: b.Tensor, x: b.Value, y: b.Value) -> list[b.Value]:
    """Takes each element from one tensor or the other, as a condition says."""
    b.rule("where/general")
    return [b.select(condition, x, y)]


def output_dtypes(condition: b.Tensor, x: b.Value, y: b.Value) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="where",
    parameters={
        "condition": b.Parameter(type="tensor", dtypes=(b.bool,)),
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
        "y": b.Parameter(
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
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="where",
            sources={"condition": ("condition",), "x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("condition", "x", "y"),
        ),
        b.Spelling(
            format="pir",
            op="where_",
            sources={"condition": ("condition",), "x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("condition", "x", "y"),
            overwrites="x",
        ),
        b.Spelling(
            format="legacy",
            op="where",
            sources={"condition": ("Condition",), "x": ("X",), "y": ("Y",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/logic/where.yaml",)
LINES = {"translate": "19 20", "output_dtypes": "11"}
