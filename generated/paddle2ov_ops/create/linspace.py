"""Generated from create/linspace.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic, spacing


def translate(start: b.Value, stop: b.Value, number: b.Value, dtype: b.DType) -> list[b.Value]:
    """A given number of evenly spaced values, both ends included."""
    if dtype in b.FLOATS:
        b.rule("linspace/reals")
        return [spacing.spaced_reals(b.float(start), b.float(stop), number, dtype)]

    if b.known([start, stop, number]) and number <= 100000:
        b.rule("linspace/fixed_integers")
        return [b.const(spacing.spaced_numbers(b.int(start), b.int(stop), number), dtype)]

    b.rule("linspace/fed_integers")
    steps: b.Value = b.max(number - 1, 1)
    span: b.Value = b.int(stop) - b.int(start)
    stride: b.Value = span // steps
    i: b.Value = arithmetic.count_up(number, b.i64)
    carried: b.Value = i * (span - stride * steps)
    floored: b.Value = i * stride + carried // steps + b.int(start)
    return [b.cast(floored + b.cast((floored < 0) & (carried % steps != 0), b.i64), dtype)]


def output_dtypes(start: b.Value, stop: b.Value, number: b.Value, dtype: b.DType) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="linspace",
    parameters={
        "start": b.Parameter(type="number"),
        "stop": b.Parameter(type="number"),
        "number": b.Parameter(type="int"),
        "dtype": b.Parameter(type="dtype"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="linspace",
            sources={
                "start": ("start",),
                "stop": ("stop",),
                "number": ("number",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("start", "stop", "number"),
        ),
        b.Spelling(
            format="legacy",
            op="linspace",
            sources={
                "start": ("Start",),
                "stop": ("Stop",),
                "number": ("Num",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/linspace.yaml",)
LINES = {"translate": "24 23 25 27 26 28 29 31 32 33 34 35 36 37", "output_dtypes": "16"}
