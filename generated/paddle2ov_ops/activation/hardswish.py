"""Generated from activation/hardswish.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Clamp = b.Operation("Clamp", 1)
HSwish = b.Operation("HSwish", 4)


def translate(
    x: b.Value, threshold: float, scale: float, offset: float, honours_constants: bool
) -> list[b.Value]:
    """Multiplies each value by a hard sigmoid of it, whose constants an old file may set."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("hardswish/complex")
        return [x * b.select(x.real < -3, 0, b.select(x.real >= 3, 6, x + 3)) / 6]

    if honours_constants and [threshold, scale, offset] != [6, 6, 3]:
        b.rule("hardswish/own_constants")
        return [x * Clamp(x + offset, min=0.0, max=threshold) / scale]

    b.rule("hardswish/general")
    return [HSwish(x)]


def output_dtypes(
    x: b.Value, threshold: float, scale: float, offset: float, honours_constants: bool
) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="hardswish",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
        "threshold": b.Parameter(type="float", required=False, default=6.0),
        "scale": b.Parameter(type="float", required=False, default=6.0),
        "offset": b.Parameter(type="float", required=False, default=3.0),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="hardswish",
            sources={
                "x": ("x",),
                "threshold": ("threshold",),
                "scale": ("scale",),
                "offset": ("offset",),
            },
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="hard_swish",
            sources={
                "x": ("X",),
                "threshold": ("threshold",),
                "scale": ("scale",),
                "offset": ("offset",),
            },
            results={"out": "Out"},
            until=(2, 5),
            sets=("honours_constants",),
        ),
        b.Spelling(
            format="legacy",
            op="hard_swish",
            sources={
                "x": ("X",),
                "threshold": ("threshold",),
                "scale": ("scale",),
                "offset": ("offset",),
            },
            results={"out": "Out"},
            since=(2, 5),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("honours_constants",),
)

FILES = ("specs/ops/activation/hardswish.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "21 20 22 24 23 25 26 27", "output_dtypes": "1:8"}
