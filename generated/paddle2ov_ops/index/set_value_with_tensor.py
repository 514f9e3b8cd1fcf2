"""Generated from index/set_value_with_tensor.yaml by `nox -s generate`. Edit that file, not
this one.
"""

from paddle2ov import builder as b

from ..lib import indexing


def translate(
    x: b.Value,
    values: b.Value,
    starts: list[b.Value],
    ends: list[b.Value],
    steps: list[b.Value],
    axes: list[b.Value],
    decrease_axes: list[b.Value],
    none_axes: list[b.Value],
) -> list[b.Value]:
    """A tensor with a strided window replaced by another tensor, which is broadcast to fit."""
    b.rule("set_value_with_tensor/general")
    return [
        indexing.with_window_set(x, values, starts, ends, steps, axes, decrease_axes, none_axes)
    ]


def output_dtypes(
    x: b.Value,
    values: b.Value,
    starts: list[b.Value],
    ends: list[b.Value],
    steps: list[b.Value],
    axes: list[b.Value],
    decrease_axes: list[b.Value],
    none_axes: list[b.Value],
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="set_value_with_tensor",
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
        "values": b.Parameter(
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
        "starts": b.Parameter(type="ints"),
        "ends": b.Parameter(type="ints"),
        "steps": b.Parameter(type="ints"),
        "axes": b.Parameter(type="ints"),
        "decrease_axes": b.Parameter(type="ints", required=False, default=[]),
        "none_axes": b.Parameter(type="ints", required=False, default=[]),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="set_value_with_tensor",
            sources={
                "x": ("x",),
                "values": ("values",),
                "starts": ("starts",),
                "ends": ("ends",),
                "steps": ("steps",),
                "axes": ("axes",),
                "decrease_axes": ("decrease_axes",),
                "none_axes": ("none_axes",),
            },
            results={"out": "0"},
            operands=("x", "values", "starts", "ends", "steps"),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/index/set_value_with_tensor.yaml",)
LINES = {"translate": "23 24", "output_dtypes": "17"}
