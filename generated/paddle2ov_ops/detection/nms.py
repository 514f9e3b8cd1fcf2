"""Generated from detection/nms.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, suppression


def translate(x: b.Tensor, threshold: float) -> list[b.Value]:
    """The places of the boxes, given best first, that no earlier survivor overlaps too much."""
    if threshold < 0:
        b.rule("nms/negative")
        raise b.Refusal("its threshold is negative")

    b.rule("nms/general")
    options: b.Value = {
        "pixel": 0,
        "background": -1,
        "min_score": 0,
        "max_overlap": threshold,
        "candidates": -1,
        "kept": -1,
    }
    falling: b.Value = b.cast(x.shape[0] - arithmetic.count_up(x.shape[0], b.i32), b.f32)
    boxes: b.Value = b.cast(x, b.f32)
    index: b.Value
    _, index, _ = suppression.suppress_natively(boxes[None], falling[None, None], None, options)
    return [b.cast(index[:, 0], b.i64)]


def output_dtypes(x: b.Tensor, threshold: float) -> list[b.DType]:
    return [b.i64]


TRANSLATOR = b.Translator(
    op="nms",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "threshold": b.Parameter(type="float", required=False, default=1.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="nms",
            sources={"x": ("x",), "threshold": ("threshold",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="nms",
            sources={"x": ("Boxes",), "threshold": ("iou_threshold",)},
            results={"out": "KeepBoxesIdxs"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    suppresses=("x",),
)

FILES = ("specs/ops/detection/nms.yaml",)
LINES = {"translate": "19 18 20 22 25 27 28 29 30", "output_dtypes": "11"}
