"""Generated from create/full.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout


def translate(value: b.Value, shape: list[b.Value], dtype: b.DType) -> list[b.Value]:
    """A tensor of a given shape with one value throughout."""
    b.rule("full/general")
    return [layout.filled(value, shape, dtype)]


def output_dtypes(value: b.Value, shape: list[b.Value], dtype: b.DType) -> list[b.DType]:
    return [dtype]


TRANSLATOR = b.Translator(
    op="full",
    parameters={
        "value": b.Parameter(type="number", required=False, default=0.0),
        "shape": b.Parameter(type="ints", required=False, default=[]),
        "output": b.Parameter(type="tensor", required=False, passed=False),
        "dtype": b.Parameter(type="dtype", required=False, default=b.f32),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="full",
            sources={
                "value": ("value",),
                "shape": ("shape",),
                "output": ("output",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=(),
        ),
        b.Spelling(
            format="pir",
            op="full_",
            sources={
                "value": ("value",),
                "shape": ("shape",),
                "output": ("output",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("output",),
            overwrites="output",
        ),
        b.Spelling(
            format="pir",
            op="full_with_tensor",
            sources={
                "value": ("value",),
                "shape": ("shape",),
                "output": ("output",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("value", "shape"),
        ),
        b.Spelling(
            format="pir",
            op="empty",
            sources={
                "value": ("value",),
                "shape": ("shape",),
                "output": ("output",),
                "dtype": ("dtype",),
            },
            results={"out": "0"},
            operands=("shape",),
        ),
        b.Spelling(
            format="legacy",
            op="fill_constant",
            sources={
                "value": ("ValueTensor", "str_value", "value"),
                "shape": ("ShapeTensor", "ShapeTensorList", "shape"),
                "output": ("output",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
        b.Spelling(
            format="legacy",
            op="empty",
            sources={
                "value": ("value",),
                "shape": ("ShapeTensor", "ShapeTensorList", "shape"),
                "output": ("output",),
                "dtype": ("dtype",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/create/full.yaml",)
LINES = {"translate": "27 28", "output_dtypes": "12"}
