"""Generated from shape/meshgrid.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Broadcast = b.Operation("Broadcast", 3)
Reshape = b.Operation("Reshape", 1)


def translate(inputs: list[b.Value]) -> list[b.Value]:
    """Spreads each vector over the grid that all of them span, along its own axis."""
    b.rule("meshgrid/general")
    grid: b.Value = [item.size for item in b.each(inputs)]
    upright: b.Value = [
        Reshape(item, [-1] + b.times([1], b.len(b.weighed(inputs)) - 1 - i))
        for i, item in b.enumerate(inputs)
    ]
    return [[Broadcast(item, b.weighed(grid)) for item in b.each(upright)]]


def output_dtypes(inputs: list[b.Value]) -> list[b.DType]:
    return [inputs[0].dtype]


TRANSLATOR = b.Translator(
    op="meshgrid",
    parameters={
        "inputs": b.Parameter(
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
            op="meshgrid",
            sources={"inputs": ("inputs",)},
            results={"out": "0"},
            operands=("inputs",),
        ),
        b.Spelling(
            format="legacy", op="meshgrid", sources={"inputs": ("X",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/meshgrid.yaml",)
LINES = {"translate": "23 17 19 24", "output_dtypes": "10"}
