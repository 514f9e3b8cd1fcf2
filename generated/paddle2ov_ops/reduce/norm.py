"""Generated from reduce/norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

ReduceSum = b.Operation("ReduceSum", 1)
Sqrt = b.Operation("Sqrt", 1)


def translate(x: b.Tensor, axis: int, epsilon: float) -> list[b.Value]:
    """Divides by the Euclidean norm along an axis, with epsilon under the root."""
    b.rule("norm/general")
    return [x / Sqrt(ReduceSum(x * x, [axis % x.rank], keep_dims=True) + epsilon)]


def output_dtypes(x: b.Tensor, axis: int, epsilon: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="norm",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f16, b.bf16, b.f32, b.f64)),
        "axis": b.Parameter(type="int"),
        "epsilon": b.Parameter(type="float", required=False, default=1e-10),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="norm",
            sources={"x": ("x",), "axis": ("axis",), "epsilon": ("epsilon",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="norm",
            sources={"x": ("X",), "axis": ("axis",), "epsilon": ("epsilon",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/reduce/norm.yaml",)
LINES = {"translate": "19 20", "output_dtypes": "12"}
