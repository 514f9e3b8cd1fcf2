"""Generated from shape/reshape.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, shape: list[b.Value]) -> list[b.Value]:
    """The same elements in another shape, where 0 copies a dimension and -1 takes the rest."""
    b.rule("reshape/general")
    return [Reshape(x, shape, special_zero=True)]


def output_dtypes(x: b.Value, shape: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="reshape",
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
        "shape": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="reshape",
            sources={"x": ("x",), "shape": ("shape",)},
            results={"out": "0"},
            operands=("x", "shape"),
        ),
        b.Spelling(
            format="legacy",
            op="reshape2",
            sources={"x": ("X",), "shape": ("ShapeTensor", "Shape", "shape")},
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="reshape",
            sources={"x": ("X",), "shape": ("ShapeTensor", "Shape", "shape")},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)
