"""Generated from shape/expand.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Broadcast = b.Operation("Broadcast", 3)


def translate(x: b.Value, shape: list[b.Value]) -> list[b.Value]:
    """Broadcasts a tensor to a shape, in which -1 keeps a dimension."""
    b.rule("expand/general")
    added: b.Value = b.len(shape) - x.rank
    sizes: b.Value = [expanded_size(size, wanted) for size, wanted in b.zip(x.shape, shape[added:])]
    return [Broadcast(x, shape[:added] + sizes)]


def output_dtypes(x: b.Value, shape: list[b.Value]) -> list[b.DType]:
    return [x.dtype]


def expanded_size(size: b.Value, wanted: b.Value) -> b.Value:
    """What a dimension becomes, known at conversion wherever either number settles it."""
    if b.known(size) and size != 1:
        b.rule("expand.expanded_size()/cannot_grow")
        return size

    b.rule("expand.expanded_size()/general")
    return b.select(wanted < 0, size, wanted)


TRANSLATOR = b.Translator(
    op="expand",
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
            op="expand",
            sources={"x": ("x",), "shape": ("shape",)},
            results={"out": "0"},
            operands=("x", "shape"),
        ),
        b.Spelling(
            format="legacy",
            op="expand_v2",
            sources={"x": ("X",), "shape": ("Shape", "expand_shapes_tensor", "shape")},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/shape/expand.yaml",)
LINES = {"translate": "33 29 30 34", "output_dtypes": "11", "expanded_size": "23 22 24 25 26"}
