"""Generated from detection/iou_similarity.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import boxes


def translate(x: b.Tensor, y: b.Tensor, box_normalized: bool) -> list[b.Value]:
    """Intersection over union of each box of one list with each of another."""
    b.rule("iou_similarity/general")
    pixel: b.Value = 0 if box_normalized else 1
    first: b.Value
    second: b.Value
    shared: b.Value
    first, second, shared = [
        sides[..., 0] * sides[..., 1]
        for sides in b.each(
            [
                boxes.box_sides(x[:, None], pixel),
                boxes.box_sides(y, pixel),
                b.max(boxes.shared_sides(x[:, None], y) + pixel, 0),
            ]
        )
    ]
    return [shared / (first + second - shared + 1e-10)]


def output_dtypes(x: b.Tensor, y: b.Tensor, box_normalized: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="iou_similarity",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "box_normalized": b.Parameter(type="bool", required=False, default=True),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="iou_similarity",
            sources={"x": ("X",), "y": ("Y",), "box_normalized": ("box_normalized",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/iou_similarity.yaml",)
LINES = {"translate": "17 19 21 23", "output_dtypes": "11"}
