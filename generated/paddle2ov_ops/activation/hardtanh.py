"""Generated from activation/hardtanh.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Clamp = b.Operation("Clamp", 1)


def translate(x: b.Tensor, t_min: float, t_max: float) -> list[b.Value]:
    """Limits each value to a fixed range."""
    b.rule("hardtanh/general")
    return [Clamp(x, min=t_min, max=t_max)]


def output_dtypes(x: b.Tensor, t_min: float, t_max: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="hardtanh",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64)),
        "t_min": b.Parameter(type="float", required=False, default=0.0),
        "t_max": b.Parameter(type="float", required=False, default=24.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="hardtanh",
            sources={"x": ("x",), "t_min": ("t_min",), "t_max": ("t_max",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="brelu",
            sources={"x": ("X",), "t_min": ("t_min",), "t_max": ("t_max",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/activation/hardtanh.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "15 16", "output_dtypes": "1:22"}
