"""Generated from activation/logsigmoid.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

from ..lib import complex_functions

SoftPlus = b.Operation("SoftPlus", 4)


def translate(x: b.Value, principal: bool, shifted_by_sign: bool) -> list[b.Value]:
    """The logarithm of the sigmoid."""
    if x.dtype in [b.c64, b.c128] and (principal or shifted_by_sign):
        b.rule("logsigmoid/complex")
        direct: b.Value = -complex_functions.complex_log(complex_functions.complex_exp(-x) + 1)
        return [
            direct
            if principal
            else b.select(
                x.real > 0,
                direct,
                x - complex_functions.complex_log(complex_functions.complex_exp(x) + 1),
            )
        ]

    if x.dtype in [b.c64, b.c128]:
        b.rule("logsigmoid/unknown_branch")
        raise b.Refusal(
            "Paddle 2.6 and 3.3 take other branches of its logarithm, and this file is of neither"
        )

    b.rule("logsigmoid/real")
    return [b.select(x > -b.INF, -SoftPlus(-x), b.NAN)]


def output_dtypes(x: b.Value, principal: bool, shifted_by_sign: bool) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="logsigmoid",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.f32, b.f64, b.c64, b.c128)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="logsigmoid",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
            since=(3, 3),
            sets=("principal",),
        ),
        b.Spelling(
            format="pir",
            op="logsigmoid",
            sources={"x": ("x",)},
            results={"out": "0"},
            operands=("x",),
            until=(3, 3),
        ),
        b.Spelling(
            format="legacy",
            op="logsigmoid",
            sources={"x": ("X",)},
            results={"out": "Out"},
            until=(3, 0),
            sets=("shifted_by_sign",),
        ),
        b.Spelling(
            format="legacy",
            op="logsigmoid",
            sources={"x": ("X",)},
            results={"out": "Out"},
            since=(3, 0),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("principal", "shifted_by_sign"),
)

FILES = ("specs/ops/activation/logsigmoid.yaml", "specs/lib/elementwise.yaml")
LINES = {"translate": "22 21 18 23 25 24 26 27 28", "output_dtypes": "1:8"}
