"""Generated from loss/rank_loss.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import broadcast

SoftPlus = b.Operation("SoftPlus", 4)


def translate(label: b.Tensor, left: b.Tensor, right: b.Tensor) -> list[b.Value]:
    """RankNet's loss for pairs of scores, given how likely the left one is to rank higher."""
    b.rule("rank_loss/general")
    lead: b.Value = broadcast.paired_in_order(left, label) - broadcast.paired_in_order(right, label)
    return [SoftPlus(lead) - label * lead]


def output_dtypes(label: b.Tensor, left: b.Tensor, right: b.Tensor) -> list[b.DType]:
    return [left.dtype]


TRANSLATOR = b.Translator(
    op="rank_loss",
    parameters={
        "label": b.Parameter(type="tensor", dtypes=(b.f32,)),
        "left": b.Parameter(type="tensor", dtypes=(b.f32,)),
        "right": b.Parameter(type="tensor", dtypes=(b.f32,)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="rank_loss",
            sources={"label": ("Label",), "left": ("Left",), "right": ("Right",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/rank_loss.yaml",)
LINES = {"translate": "21 18 22", "output_dtypes": "11"}
