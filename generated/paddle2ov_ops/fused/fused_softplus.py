"""Generated from fused/fused_softplus.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import fused_layers

SoftPlus = b.Operation("SoftPlus", 4)


def translate(
    x: b.Tensor, beta: float, fuse_activation: str, fuse_alpha: float, fuse_beta: float
) -> list[b.Value]:
    """A smooth ReLU, log(1 + exp(beta * x)) / beta, and the activation that was fused into it."""
    b.rule("fused_softplus/general")
    smooth: b.Value = SoftPlus(x * beta) * (1 / beta)
    return [fused_layers.activated(smooth, fuse_activation, fuse_alpha, fuse_beta)]


def output_dtypes(
    x: b.Tensor, beta: float, fuse_activation: str, fuse_alpha: float, fuse_beta: float
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="fused_softplus",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "beta": b.Parameter(type="float", required=False, default=1.0),
        "threshold": b.Parameter(type="float", required=False, default=20.0, passed=False),
        "fuse_activation": b.Parameter(type="str", required=False, default=""),
        "fuse_alpha": b.Parameter(type="float", required=False, default=0.0),
        "fuse_beta": b.Parameter(type="float", required=False, default=0.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="legacy",
            op="fused_softplus",
            sources={
                "x": ("X",),
                "beta": ("beta",),
                "threshold": ("threshold",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
            },
            results={"out": "Out"},
        ),
        b.Spelling(
            format="pir",
            op="fused_softplus",
            sources={
                "x": ("x",),
                "beta": ("beta",),
                "threshold": ("threshold",),
                "fuse_activation": ("fuse_activation",),
                "fuse_alpha": ("fuse_alpha",),
                "fuse_beta": ("fuse_beta",),
            },
            results={"out": "0"},
            operands=("x",),
            registered=False,
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/fused/fused_softplus.yaml", "specs/lib/signatures.yaml")
LINES = {"translate": "21 18 22", "output_dtypes": "1:10"}
