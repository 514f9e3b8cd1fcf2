"""Generated from index/take_along_axis.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import indexing

GatherElements = b.Operation("GatherElements", 6)


def translate(arr: b.Value, indices: b.Tensor, axis: int) -> list[b.Value]:
    """For each element of an index, the element at that position along an axis."""
    b.rule("take_along_axis/general")
    others: b.Value = [other for other in b.range(arr.rank) if other != axis % arr.rank]
    return [GatherElements(indexing.cropped_like(arr, indices, others), indices, axis=axis)]


def output_dtypes(arr: b.Value, indices: b.Tensor, axis: int) -> list[b.DType]:
    return [arr.dtype]


TRANSLATOR = b.Translator(
    op="take_along_axis",
    parameters={
        "arr": b.Parameter(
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
        "indices": b.Parameter(type="tensor", dtypes=(b.i64, b.i32)),
        "axis": b.Parameter(type="int"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="take_along_axis",
            sources={"arr": ("arr",), "indices": ("indices",), "axis": ("axis",)},
            results={"out": "0"},
            operands=("arr", "indices"),
        ),
        b.Spelling(
            format="legacy",
            op="take_along_axis",
            sources={"arr": ("Input",), "indices": ("Index",), "axis": ("Axis",)},
            results={"out": "Result"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    partwise=True,
)

FILES = ("specs/ops/index/take_along_axis.yaml",)
LINES = {"translate": "22 24 25", "output_dtypes": "15"}
