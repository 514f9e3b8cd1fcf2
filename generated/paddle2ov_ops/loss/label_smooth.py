"""Generated from loss/label_smooth.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)


def translate(label: b.Tensor, prior_dist: b.Value, epsilon: float) -> list[b.Value]:
    """Mixes labels with a prior over the last axis, which is uniform unless it is given."""
    if prior_dist is None:
        b.rule("label_smooth/uniform")
        return [label * (1 - epsilon) + epsilon / label.shape[-1]]

    b.rule("label_smooth/given_prior")
    return [label * (1 - epsilon) + Reshape(prior_dist, [-1] if label.rank else []) * epsilon]


def output_dtypes(label: b.Tensor, prior_dist: b.Value, epsilon: float) -> list[b.DType]:
    return [label.dtype]


TRANSLATOR = b.Translator(
    op="label_smooth",
    parameters={
        "label": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "prior_dist": b.Parameter(type="tensor", dtypes=(b.f32, b.f64), required=False),
        "epsilon": b.Parameter(type="float", required=False, default=0.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="label_smooth",
            sources={"label": ("label",), "prior_dist": ("prior_dist",), "epsilon": ("epsilon",)},
            results={"out": "0"},
            operands=("label", "prior_dist"),
        ),
        b.Spelling(
            format="legacy",
            op="label_smooth",
            sources={"label": ("X",), "prior_dist": ("PriorDist",), "epsilon": ("epsilon",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/loss/label_smooth.yaml",)
LINES = {"translate": "20 19 21 22 23", "output_dtypes": "12"}
