"""Generated from create/assign_value.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Reshape = b.Operation("Reshape", 1)


def translate(values: list[b.Value], shape: list[b.Value], dtype: b.DType) -> list[b.Value]:
    """A constant tensor whose elements stand in the operator."""
    b.rule("assign_value/general")
    return [Reshape(b.const(values, dtype), shape)]


def output_dtypes(values: list[b.Value], shape: list[b.Value], dtype: b.DType) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="assign_value",
    parameters={
        "output": b.Parameter(type="tensor", required=False, passed=False),
        "values": b.Parameter(type="numbers", required=False, default=[]),
        "shape": b.Parameter(type="ints"),
        "dtype": b.Parameter(type="dtype"),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="assign_value",
            sources={
                "output": ("output",),
                "values": ("values",),
                "shape": ("shape",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=(),
        ),
        b.Spelling(
            format="pir",
            op="assign_value_",
            sources={
                "output": ("output",),
                "values": ("values",),
                "shape": ("shape",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("output",),
            overwrites="output",
        ),
        b.Spelling(
            format="legacy",
            op="assign_value",
            sources={
                "output": ("output",),
                "values": (
                    "ValuesTensor",
                    "values",
                    "bool_values",
                    "int32_values",
                    "int64_values",
                    "fp32_values",
                    "fp64_values",
                ),
                "shape": ("shape",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="fill",
            sources={
                "output": ("output",),
                "values": ("value",),
                "shape": ("shape",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
            defaults={"dtype": b.f32},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/assign_value.yaml",)
LINES = {"translate": "25 26", "output_dtypes": "13"}
