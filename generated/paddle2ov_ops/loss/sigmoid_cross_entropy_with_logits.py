"""Generated from loss/sigmoid_cross_entropy_with_logits.yaml by `nox -s generate`. Edit that
file, not this one.
"""

from paddle2ov import builder as b

from ..lib import broadcast, losses

SoftPlus = b.Operation("SoftPlus", 4)


def translate(
    x: b.Tensor,
    label: b.Tensor,
    pos_weight: b.Value,
    normalize: bool,
    ignore_index: int,
    weighs_tail: bool,
) -> list[b.Value]:
    """The binary cross entropy of logits."""
    if normalize:
        b.rule("sigmoid_cross_entropy_with_logits/normalized")
        tail: b.Value = SoftPlus(-b.abs(x))
        plain: b.Value = b.max(x, 0) - x * label
        weight: b.Value = (
            broadcast.paired_in_order(pos_weight, x)
            if pos_weight is not None and pos_weight.rank > x.rank
            else pos_weight
        )
        weighted: b.Value = (
            plain + tail
            if pos_weight is None
            else plain + tail * weight
            if weighs_tail
            else (1 - label) * x + (tail + b.max(-x, 0)) * weight
        )
        _losses: b.Value = b.select(b.cast(label, b.i32) == ignore_index, 0, weighted)
        return [
            _losses
            / b.max(
                losses.loss_total(b.cast(b.abs(label - ignore_index) > 1e-06, x.dtype), 0), 1e-05
            )
        ]

    b.rule("sigmoid_cross_entropy_with_logits/general")
    tail = SoftPlus(-b.abs(x))
    plain = b.max(x, 0) - x * label
    weight = (
        broadcast.paired_in_order(pos_weight, x)
        if pos_weight is not None and pos_weight.rank > x.rank
        else pos_weight
    )
    weighted = (
        plain + tail
        if pos_weight is None
        else plain + tail * weight
        if weighs_tail
        else (1 - label) * x + (tail + b.max(-x, 0)) * weight
    )
    _losses = b.select(b.cast(label, b.i32) == ignore_index, 0, weighted)
    return [_losses]


def output_dtypes(
    x: b.Tensor,
    label: b.Tensor,
    pos_weight: b.Value,
    normalize: bool,
    ignore_index: int,
    weighs_tail: bool,
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="sigmoid_cross_entropy_with_logits",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "pos_weight": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "normalize": b.Parameter(type="bool", required=False, default=False),
        "ignore_index": b.Parameter(type="int", required=False, default=-100),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="sigmoid_cross_entropy_with_logits",
            sources={
                "x": ("x",),
                "label": ("label",),
                "pos_weight": ("pos_weight",),
                "normalize": ("normalize",),
                "ignore_index": ("ignore_index",),
            },
            results={"out": "0"},
            operands=("x", "label", "pos_weight"),
        ),
        b.Spelling(
            format="legacy",
            op="sigmoid_cross_entropy_with_logits",
            sources={
                "x": ("X",),
                "label": ("Label",),
                "pos_weight": ("pos_weight",),
                "normalize": ("normalize",),
                "ignore_index": ("ignore_index",),
            },
            results={"out": "Out"},
            since=(3, 0),
        ),
        b.Spelling(
            format="legacy",
            op="sigmoid_cross_entropy_with_logits",
            sources={
                "x": ("X",),
                "label": ("Label",),
                "pos_weight": ("pos_weight",),
                "normalize": ("normalize",),
                "ignore_index": ("ignore_index",),
            },
            results={"out": "Out"},
            until=(3, 0),
            sets=("weighs_tail",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("weighs_tail",),
)

FILES = ("specs/ops/loss/sigmoid_cross_entropy_with_logits.yaml",)
LINES = {"translate": "37 36 24 25 27 30 33 38 39 24 25 27 30 33 40", "output_dtypes": "16"}
