"""Generated from detection/box_decoder_and_assign.yaml by `nox -s generate`. Edit that file,
not this one.
"""

from paddle2ov import builder as b

from ..lib import arithmetic, boxes

Concat = b.Operation("Concat", 1)
GatherND = b.Operation("GatherND", 8)
Reshape = b.Operation("Reshape", 1)
TopK = b.Operation("TopK", 11)


def translate(
    prior_box: b.Tensor,
    prior_box_var: b.Tensor,
    target_box: b.Tensor,
    box_score: b.Tensor,
    box_clip: float,
) -> list[b.Value]:
    """Decodes a box for each class of each region, and picks that of the best foreground class."""
    b.rule("box_decoder_and_assign/general")
    classes: b.Value = box_score.shape[1]
    deltas: b.Value = Reshape(target_box, [0, classes, 4], special_zero=True) * prior_box_var
    priors: b.Value = prior_box[:, None]
    _boxes: b.Value = boxes.decoded_boxes(
        priors, deltas[..., :2], b.min(deltas[..., 2:], box_clip), 1
    )
    best: b.Value
    _, best = TopK(
        b.select(arithmetic.count_up(classes, b.i32) > 0, box_score, -1),
        1,
        axis=1,
        mode="max",
        sort="value",
        index_element_type=b.i32,
        stable=True,
    )
    return [
        Reshape(_boxes, [0, classes * 4], special_zero=True),
        GatherND(Concat(priors, _boxes[:, 1:], axis=1), best, batch_dims=1),
    ]


def output_dtypes(
    prior_box: b.Tensor,
    prior_box_var: b.Tensor,
    target_box: b.Tensor,
    box_score: b.Tensor,
    box_clip: float,
) -> list[b.DType]:
    return [target_box.dtype, target_box.dtype]


TRANSLATOR = b.Translator(
    op="box_decoder_and_assign",
    parameters={
        "prior_box": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "prior_box_var": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "target_box": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "box_score": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "box_clip": b.Parameter(type="float", required=False, default=4.135),
    },
    outputs=("decoded", "assigned"),
    spellings=(
        b.Spelling(
            format="legacy",
            op="box_decoder_and_assign",
            sources={
                "prior_box": ("PriorBox",),
                "prior_box_var": ("PriorBoxVar",),
                "target_box": ("TargetBox",),
                "box_score": ("BoxScore",),
                "box_clip": ("box_clip",),
            },
            results={"decoded": "DecodeBox", "assigned": "OutputAssignBox"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/box_decoder_and_assign.yaml",)
LINES = {"translate": "22 24 25 26 27 30 32 33", "output_dtypes": "14 15"}
