"""Generated from create/logspace.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import spacing


def translate(
    start: b.Value, stop: b.Value, num: b.Value, base: b.Value, dtype: b.DType
) -> list[b.Value]:
    """Powers of a base, with evenly spaced exponents."""
    if dtype in b.FLOATS:
        b.rule("logspace/reals")
        return [
            b.const(base, dtype) ** spacing.spaced_reals(b.float(start), b.float(stop), num, dtype)
        ]

    if b.known([start, stop, num, base]):
        b.rule("logspace/fixed_integers")
        return [
            b.const(
                [
                    b.int(base) ** power
                    for power in b.each(spacing.spaced_numbers(b.int(start), b.int(stop), num))
                ],
                dtype,
            )
        ]

    b.rule("logspace/fed_integers")
    raise b.Refusal(
        "integer powers of fed operands would be cut from f32, and could be one too small"
    )


def output_dtypes(
    start: b.Value, stop: b.Value, num: b.Value, base: b.Value, dtype: b.DType
) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="logspace",
    parameters={
        "start": b.Parameter(type="number"),
        "stop": b.Parameter(type="number"),
        "num": b.Parameter(type="int"),
        "base": b.Parameter(type="number"),
        "dtype": b.Parameter(type="dtype"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="logspace",
            sources={
                "start": ("start",),
                "stop": ("stop",),
                "num": ("num",),
                "base": ("base",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("start", "stop", "num", "base"),
        ),
        b.Spelling(
            format="legacy",
            op="logspace",
            sources={
                "start": ("Start",),
                "stop": ("Stop",),
                "num": ("Num",),
                "base": ("Base",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/logspace.yaml",)
LINES = {"translate": "21 20 22 24 23 25 26 27", "output_dtypes": "13"}
