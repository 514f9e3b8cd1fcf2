"""Generated from detection/polygon_box_transform.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, boxes

Gather = b.Operation("Gather", 8)
Transpose = b.Operation("Transpose", 1)


def translate(input: b.Tensor) -> list[b.Value]:
    """Turns EAST's offsets, x and y in alternate channels, into positions four pixels a cell."""
    b.rule("polygon_box_transform/general")
    cells: b.Value = Transpose(boxes.cell_centres(input, [4, 4], [0, 0], input.dtype), [2, 3, 0, 1])
    return [Gather(cells, arithmetic.count_up(input.shape[1], b.i32) % 2, 1) - input]


def output_dtypes(input: b.Tensor) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="polygon_box_transform",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("output",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="polygon_box_transform",
            sources={"input": ("Input",)},
            results={"output": "Output"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/polygon_box_transform.yaml",)
LINES = {"translate": "15 17 18", "output_dtypes": "9"}
