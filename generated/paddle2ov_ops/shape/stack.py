"""Generated from shape/stack.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Concat = b.Operation("Concat", 1)
Unsqueeze = b.Operation("Unsqueeze", 1)


def translate(x: list[b.Value], axis: int) -> list[b.Value]:
    """Joins tensors of one shape along a new axis."""
    b.rule("stack/general")
    return [Concat(*[Unsqueeze(item, [axis]) for item in b.each(x)], axis=axis)]


def output_dtypes(x: list[b.Value], axis: int) -> list[b.DType]:
    return [x[0].dtype]


TRANSLATOR = b.Translator(
    op="stack",
    parameters={
        "x": b.Parameter(
            type="tensors",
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
        "axis": b.Parameter(type="int", required=False, default=0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="stack",
            sources={"x": ("x",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="stack",
            sources={"x": ("X",), "axis": ("axis",)},
            results={"out": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/stack.yaml",)
LINES = {"translate": "19 20", "output_dtypes": "12"}
