"""Generated from loss/nll_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import losses

Gather = b.Operation("Gather", 8)


def translate(
    input: b.Tensor,
    label: b.Tensor,
    weight: b.Value,
    ignore_index: int,
    reduction: str,
    _recorded_out: b.Recorded,
) -> list[b.Value]:
    """The negated score of each label along axis 1, weighted by its class."""
    if reduction == "mean":
        b.rule("nll_loss/weighted_mean")
        classes: b.Value = label if label.rank < input.rank else label[:, 0]
        counted: b.Value = classes != ignore_index
        weights: b.Value = (
            b.cast(counted, input.dtype)
            if weight is None
            else b.select(counted, Gather(weight, b.select(counted, classes, 0), 0), 0)
        )
        _losses: b.Value = (
            -losses.at_labels(input, classes[:, None], 1, ignore_index)[:, 0] * weights
        )
        total_weight: b.Value = losses.loss_total(weights, 0)
        return [
            losses.loss_total(_losses, b.recorded_rank(_recorded_out))
            / b.select(total_weight == 0, 1, total_weight)
        ]

    b.rule("nll_loss/general")
    classes = label if label.rank < input.rank else label[:, 0]
    counted = classes != ignore_index
    weights = (
        b.cast(counted, input.dtype)
        if weight is None
        else b.select(counted, Gather(weight, b.select(counted, classes, 0), 0), 0)
    )
    _losses = -losses.at_labels(input, classes[:, None], 1, ignore_index)[:, 0] * weights
    return [losses.reduced_loss(_losses, reduction, b.recorded_rank(_recorded_out))]


def output_dtypes(
    input: b.Tensor,
    label: b.Tensor,
    weight: b.Value,
    ignore_index: int,
    reduction: str,
    _recorded_out: b.Recorded,
) -> list[b.DType]:
    return [input.dtype]


TRANSLATOR = b.Translator(
    op="nll_loss",
    parameters={
        "input": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.i64,)),
        "weight": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "ignore_index": b.Parameter(type="int", required=False, default=-100),
        "reduction": b.Parameter(
            type="str", required=False, default="mean", only=["mean", "sum", "none"]
        ),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="nll_loss",
            sources={
                "input": ("input",),
                "label": ("label",),
                "weight": ("weight",),
                "ignore_index": ("ignore_index",),
                "reduction": ("reduction",),
            },
            results={"out": "0"},
            operands=("input", "label", "weight"),
        ),
        b.Spelling(
            format="legacy",
            op="nll_loss",
            sources={
                "input": ("X",),
                "label": ("Label",),
                "weight": ("Weight",),
                "ignore_index": ("ignore_index",),
                "reduction": ("reduction",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    recorded=("out",),
)

FILES = ("specs/ops/loss/nll_loss.yaml",)
LINES = {"translate": "30 29 21 22 24 26 32 33 34 21 22 24 26 35", "output_dtypes": "14"}
