"""Generated from detection/box_coder.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import boxes

Concat = b.Operation("Concat", 1)
Log = b.Operation("Log", 1)


def translate(
    prior_box: b.Tensor,
    prior_box_var: b.Value,
    target_box: b.Tensor,
    code_type: str,
    box_normalized: bool,
    axis: int,
    variance: list[b.Value],
) -> list[b.Value]:
    """Turns boxes into shifts and stretches of prior boxes, or those back into boxes."""
    if code_type == "encode_center_size":
        b.rule("box_coder/encode")
        pixel: b.Value = 0 if box_normalized else 1
        spread: b.Value = (
            prior_box_var
            if prior_box_var is not None
            else b.const(variance or [1, 1, 1, 1], target_box.dtype)
        )
        targets: b.Value = target_box[:, None]
        sides: b.Value = boxes.box_sides(prior_box, pixel)
        shifts: b.Value = (targets[..., :2] + targets[..., 2:]) * 0.5 - (
            prior_box[:, :2] + sides * 0.5
        )
        growths: b.Value = Log(b.abs(boxes.box_sides(targets, pixel) / sides))
        return [Concat(shifts / sides, growths, axis=2) / spread]

    b.rule("box_coder/decode")
    pixel = 0 if box_normalized else 1
    spread = (
        prior_box_var
        if prior_box_var is not None
        else b.const(variance or [1, 1, 1, 1], target_box.dtype)
    )
    priors: b.Value = prior_box[:, None] if axis == 1 else prior_box
    deltas: b.Value = target_box * (spread[:, None] if axis == 1 and spread.rank == 2 else spread)
    return [boxes.decoded_boxes(priors, deltas[..., :2], deltas[..., 2:], pixel)]


def output_dtypes(
    prior_box: b.Tensor,
    prior_box_var: b.Value,
    target_box: b.Tensor,
    code_type: str,
    box_normalized: bool,
    axis: int,
    variance: list[b.Value],
) -> list[b.DType]:
    return [target_box.dtype]


TRANSLATOR = b.Translator(
    op="box_coder",
    parameters={
        "prior_box": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "prior_box_var": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "target_box": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "code_type": b.Parameter(
            type="str",
            required=False,
            default="encode_center_size",
            only=["encode_center_size", "decode_center_size"],
        ),
        "box_normalized": b.Parameter(type="bool", required=False, default=True),
        "axis": b.Parameter(type="int", required=False, default=0, only=[0, 1]),
        "variance": b.Parameter(type="floats", required=False, default=[]),
    },
    outputs=("output_box",),
    spellings=(
        b.Spelling(
            format="pir",
            op="box_coder",
            sources={
                "prior_box": ("prior_box",),
                "prior_box_var": ("prior_box_var",),
                "target_box": ("target_box",),
                "code_type": ("code_type",),
                "box_normalized": ("box_normalized",),
                "axis": ("axis",),
                "variance": ("variance",),
            },
            results={"output_box": "0"},
            operands=("prior_box", "prior_box_var", "target_box"),
        ),
        b.Spelling(
            format="legacy",
            op="box_coder",
            sources={
                "prior_box": ("PriorBox",),
                "prior_box_var": ("PriorBoxVar",),
                "target_box": ("TargetBox",),
                "code_type": ("code_type",),
                "box_normalized": ("box_normalized",),
                "axis": ("axis",),
                "variance": ("variance",),
            },
            results={"output_box": "OutputBox"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/detection/box_coder.yaml",)
LINES = {"translate": "32 31 25 27 34 35 37 38 39 40 25 27 42 43 44", "output_dtypes": "17"}
