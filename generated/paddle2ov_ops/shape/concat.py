"""Generated from shape/concat.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Concat = b.Operation("Concat", 1)


def translate(x: list[b.Value], axis: b.Value) -> list[b.Value]:
    """Joins tensors along an axis."""
    b.rule("concat/general")
    return [Concat(*x, axis=axis)]


def output_dtypes(x: list[b.Value], axis: b.Value) -> list[b.DType]:
    return [x[0].dtype]


TRANSLATOR = b.Translator(
    op="concat",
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
        "axis": b.Parameter(type="int", required=False, default=0, known=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="concat",
            sources={"x": ("x",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("x", "axis"),
        ),
        b.Spelling(
            format="legacy",
            op="concat",
            sources={"x": ("X",), "axis": ("AxisTensor", "axis")},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)
