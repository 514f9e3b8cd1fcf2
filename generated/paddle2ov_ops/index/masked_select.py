"""Generated from index/masked_select.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import indexing

Broadcast = b.Operation("Broadcast", 3)
Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)


def translate(x: b.Value, mask: b.Tensor) -> list[b.Value]:
    """The elements at which a mask is true, as a vector."""
    b.rule("masked_select/general")
    elements: b.Value = Reshape(Broadcast(x, mask.shape, mode="bidirectional"), [-1])
    chosen: b.Value = Reshape(Broadcast(mask, x.shape, mode="bidirectional"), [-1])
    return [Gather(elements, indexing.true_positions(chosen), 0)]


def output_dtypes(x: b.Value, mask: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="masked_select",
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
        "mask": b.Parameter(type="tensor", dtypes=(b.bool,)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="masked_select",
            sources={"x": ("x",), "mask": ("mask",)},
            results={"out": "0"},
            operands=("x", "mask"),
        ),
        b.Spelling(
            format="legacy",
            op="masked_select",
            sources={"x": ("X",), "mask": ("Mask",)},
            results={"out": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/index/masked_select.yaml",)
LINES = {"translate": "18 20 21 22", "output_dtypes": "11"}
