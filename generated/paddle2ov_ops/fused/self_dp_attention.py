"""Generated from fused/self_dp_attention.yaml by `nox -s generate`. Edit that file, not this
one.
"""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
Softmax = b.Operation("Softmax", 8)
Transpose = b.Operation("Transpose", 1)


def translate(x: b.Tensor, alpha: float) -> list[b.Value]:
    """Attention, from queries, keys and values that lie together as [batch, time, 3, heads, size]."""
    b.rule("self_dp_attention/general")
    queries: b.Value
    keys: b.Value
    values: b.Value
    queries, keys, values = [Transpose(x[:, :, i], [0, 2, 1, 3]) for i in b.range(3)]
    weights: b.Value = Softmax(MatMul(queries, keys, transpose_b=True) * alpha, axis=3)
    return [Transpose(MatMul(weights, values), [0, 2, 1, 3])]


def output_dtypes(x: b.Tensor, alpha: float) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="self_dp_attention",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "alpha": b.Parameter(type="float", required=False, default=1.0),
        "head_number": b.Parameter(type="int", required=False, default=1, passed=False),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="self_dp_attention",
            sources={"x": ("x",), "alpha": ("alpha",), "head_number": ("head_number",)},
            results={"out": "0"},
            operands=("x",),
        ),
        b.Spelling(
            format="legacy",
            op="self_dp_attention",
            sources={"x": ("X",), "alpha": ("alpha",), "head_number": ("head_number",)},
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/fused/self_dp_attention.yaml",)
LINES = {"translate": "23 19 20 24", "output_dtypes": "12"}
