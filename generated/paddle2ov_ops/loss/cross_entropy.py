"""Generated from loss/cross_entropy.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import losses


def translate(x: b.Tensor, label: b.Tensor, soft_label: bool, ignore_index: int) -> list[b.Value]:
    """Paddle 1's cross entropy of probabilities along the last axis."""
    if label.rank < x.rank:
        b.rule("cross_entropy/bare_classes")
        return [
            losses.cross_entropy_of(
                losses.bounded_log(x), label[..., None], False, x.rank - 1, ignore_index
            )[..., 0]
        ]

    b.rule("cross_entropy/general")
    return [
        losses.cross_entropy_of(losses.bounded_log(x), label, soft_label, x.rank - 1, ignore_index)
    ]


def output_dtypes(
    x: b.Tensor, label: b.Tensor, soft_label: bool, ignore_index: int
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="cross_entropy",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "label": b.Parameter(type="tensor", dtypes=(b.f32, b.f64, b.i32, b.i64)),
        "soft_label": b.Parameter(type="bool", required=False, default=False),
        "ignore_index": b.Parameter(type="int", required=False, default=-100),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="cross_entropy",
            sources={
                "x": ("X",),
                "label": ("Label",),
                "soft_label": ("soft_label",),
                "ignore_index": ("ignore_index",),
            },
            results={"out": "Y"},
        ),
        b.Spelling(
            format="legacy",
            op="cross_entropy2",
            sources={
                "x": ("X",),
                "label": ("Label",),
                "soft_label": (),
                "ignore_index": ("ignore_index",),
            },
            results={"out": "Y"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/cross_entropy.yaml",)
LINES = {"translate": "20 19 21 22 23", "output_dtypes": "12"}
