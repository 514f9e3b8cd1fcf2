"""Generated from create/full_int_array.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b


def translate(value: list[b.Value], dtype: b.DType) -> list[b.Value]:
    """A constant list of integers, which is how PIR passes shapes, axes and bounds."""
    b.rule("full_int_array/general")
    return [b.const(value, dtype)]


def output_dtypes(value: list[b.Value], dtype: b.DType) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="full_int_array",
    parameters={
        "value": b.Parameter(type="ints"),
        "dtype": b.Parameter(type="dtype"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="full_int_array",
            sources={"value": ("value",), "dtype": ("dtype",)},
            results={"out": "0"},
            operands=(),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/full_int_array.yaml",)
LINES = {"translate": "15 16", "output_dtypes": "9"}
