"""Generated from shape/broadcast_tensors.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import layout

Broadcast = b.Operation("Broadcast", 3)


def translate(input: list[b.Value]) -> list[b.Value]:
    """Broadcasts tensors to the shape that they have in common."""
    b.rule("broadcast_tensors/general")
    shape: b.Value = layout.joint_shape([item.shape for item in b.each(input)])
    return [[Broadcast(item, b.weighed(shape)) for item in b.each(input)]]


def output_dtypes(input: list[b.Value]) -> list[b.DType]:
    return [input[0].dtype]


TRANSLATOR = b.Translator(
    op="broadcast_tensors",
    parameters={
        "input": b.Parameter(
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
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="broadcast_tensors",
            sources={"input": ("input",)},
            results={"out": "0"},
            operands=("input",),
        ),
        b.Spelling(
            format="legacy",
            op="broadcast_tensors",
            sources={"input": ("X",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/broadcast_tensors.yaml",)
LINES = {"translate": "20 17 21", "output_dtypes": "10"}
