"""Generated from detection/yolo_box.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import boxes

Concat = b.Operation("Concat", 1)
Exp = b.Operation("Exp", 1)
Gather = b.Operation("Gather", 8)
Reshape = b.Operation("Reshape", 1)
Sigmoid = b.Operation("Sigmoid", 1)
Transpose = b.Operation("Transpose", 1)
VariadicSplit = b.Operation("VariadicSplit", 1)


def translate(
    x: b.Tensor,
    img_size: b.Tensor,
    anchors: list[b.Value],
    class_num: int,
    conf_thresh: float,
    downsample_ratio: int,
    clip_bbox: bool,
    scale_x_y: float,
    iou_aware: bool,
    iou_aware_factor: float,
) -> list[b.Value]:
    """The boxes and class scores that a YOLOv3 head predicts, zero where it is not confident."""
    b.rule("yolo_box/general")
    height: b.Value
    width: b.Value
    height, width = x.shape[2:]
    count: b.Value = b.len(anchors) // 2
    fields: b.Value = Reshape(
        x[:, count:] if iou_aware else x,
        [0, count, 5 + class_num, height * width],
        special_zero=True,
    )
    shift: b.Value
    growth: b.Value
    presence: b.Value
    classes: b.Value
    shift, growth, presence, classes = VariadicSplit(
        Transpose(fields, [0, 1, 3, 2]), 3, [2, 2, 1, class_num]
    )
    overlap: b.Value = Reshape(x[:, :count], [0, count, height * width, 1], special_zero=True)
    confidence: b.Value = (
        Sigmoid(presence) ** (1 - iou_aware_factor) * Sigmoid(overlap) ** iou_aware_factor
        if iou_aware
        else Sigmoid(presence)
    )
    doubtful: b.Value = confidence < conf_thresh
    size: b.Value = b.cast(Gather(img_size, [1, 0], 1), x.dtype)[:, None, None]
    cell_size: b.Value = size / b.const([width, height], x.dtype)
    bias: b.Value = 0.5 - 0.5 * scale_x_y
    cells: b.Value = Reshape(boxes.cell_centres(x, [1, 1], [bias, bias], x.dtype)[..., :2], [-1, 2])
    centres: b.Value = (cells + Sigmoid(shift) * scale_x_y) * cell_size
    priors: b.Value = Reshape(b.const(anchors, x.dtype), [count, 1, 2])
    halves: b.Value = Exp(growth) * (priors * (0.5 / downsample_ratio) * cell_size)
    near: b.Value
    far: b.Value
    near, far = [centres - halves, centres + halves]
    corners: b.Value = (
        Concat(b.select(near > 0, near, 0), b.select(far < size - 1, far, size - 1), axis=3)
        if clip_bbox
        else Concat(near, far, axis=3)
    )
    total: b.Value = count * height * width
    return [
        Reshape(b.select(doubtful, 0, corners), [0, total, 4], special_zero=True),
        Reshape(
            b.select(doubtful, 0, confidence * Sigmoid(classes)),
            [0, total, class_num],
            special_zero=True,
        ),
    ]


def output_dtypes(
    x: b.Tensor,
    img_size: b.Tensor,
    anchors: list[b.Value],
    class_num: int,
    conf_thresh: float,
    downsample_ratio: int,
    clip_bbox: bool,
    scale_x_y: float,
    iou_aware: bool,
    iou_aware_factor: float,
) -> list[b.DType]:
    return [x.dtype, x.dtype]


TRANSLATOR = b.Translator(
    op="yolo_box",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "img_size": b.Parameter(type="tensor", dtypes=(b.i32,)),
        "anchors": b.Parameter(type="ints", required=False, default=[]),
        "class_num": b.Parameter(type="int", required=False, default=1),
        "conf_thresh": b.Parameter(type="float", required=False, default=0.01),
        "downsample_ratio": b.Parameter(type="int", required=False, default=32),
        "clip_bbox": b.Parameter(type="bool", required=False, default=True),
        "scale_x_y": b.Parameter(type="float", required=False, default=1.0),
        "iou_aware": b.Parameter(type="bool", required=False, default=False),
        "iou_aware_factor": b.Parameter(type="float", required=False, default=0.5),
    },
    outputs=("boxes", "scores"),
    spellings=(
        b.Spelling(
            format="pir",
            op="yolo_box",
            sources={
                "x": ("x",),
                "img_size": ("img_size",),
                "anchors": ("anchors",),
                "class_num": ("class_num",),
                "conf_thresh": ("conf_thresh",),
                "downsample_ratio": ("downsample_ratio",),
                "clip_bbox": ("clip_bbox",),
                "scale_x_y": ("scale_x_y",),
                "iou_aware": ("iou_aware",),
                "iou_aware_factor": ("iou_aware_factor",),
            },
            results={"boxes": "0", "scores": "1"},
            operands=("x", "img_size"),
        ),
        b.Spelling(
            format="legacy",
            op="yolo_box",
            sources={
                "x": ("X",),
                "img_size": ("ImgSize",),
                "anchors": ("anchors",),
                "class_num": ("class_num",),
                "conf_thresh": ("conf_thresh",),
                "downsample_ratio": ("downsample_ratio",),
                "clip_bbox": ("clip_bbox",),
                "scale_x_y": ("scale_x_y",),
                "iou_aware": ("iou_aware",),
                "iou_aware_factor": ("iou_aware_factor",),
            },
            results={"boxes": "Boxes", "scores": "Scores"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/yolo_box.yaml",)
LINES = {
    "translate": "27 29 30 33 36 37 39 41 43 44 45 47 48 49 50 51 53 55 56 58",
    "output_dtypes": "19 20",
}
