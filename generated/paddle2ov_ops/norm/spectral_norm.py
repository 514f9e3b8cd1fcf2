"""Generated from norm/spectral_norm.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
ReduceL2 = b.Operation("ReduceL2", 4)
Reshape = b.Operation("Reshape", 1)
Transpose = b.Operation("Transpose", 1)


def translate(
    weight: b.Tensor, u: b.Tensor, v: b.Tensor, dim: int, power_iters: int, eps: float
) -> list[b.Value]:
    """Divides a weight by its largest singular value, as power iteration estimates it."""
    b.rule("spectral_norm/general")
    rows_first: b.Value = Transpose(
        weight, [dim] + [axis for axis in b.range(weight.rank) if axis != dim]
    )
    matrix: b.Value = Reshape(rows_first, [0, -1], special_zero=True)
    left: b.Value
    right: b.Value
    left, right = b.fold(
        lambda pair, _: power_step(matrix, pair[0], eps),
        b.range(power_iters),
        [Reshape(vector, [-1]) for vector in b.each([u, v])],
    )
    return [weight / MatMul(left, MatMul(matrix, right))]


def output_dtypes(
    weight: b.Tensor, u: b.Tensor, v: b.Tensor, dim: int, power_iters: int, eps: float
) -> list[b.DType]:
    return [weight.dtype]


def power_step(matrix: b.Value, left: b.Value, eps: b.Value) -> b.Value:
    """Better estimates of the first left and right singular vectors."""
    b.rule("spectral_norm.power_step()/general")
    row: b.Value = MatMul(left, matrix)
    right: b.Value = row / (ReduceL2(row, [0], keep_dims=False) + eps)
    column: b.Value = MatMul(matrix, right)
    return [column / (ReduceL2(column, [0], keep_dims=False) + eps), right]


TRANSLATOR = b.Translator(
    op="spectral_norm",
    parameters={
        "weight": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "u": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "v": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "dim": b.Parameter(type="int", required=False, default=0),
        "power_iters": b.Parameter(type="int", required=False, default=1),
        "eps": b.Parameter(type="float", required=False, default=1e-12),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="spectral_norm",
            sources={
                "weight": ("weight",),
                "u": ("u",),
                "v": ("v",),
                "dim": ("dim",),
                "power_iters": ("power_iters",),
                "eps": ("eps",),
            },
            results={"out": "0"},
            operands=("weight", "u", "v"),
        ),
        b.Spelling(
            format="legacy",
            op="spectral_norm",
            sources={
                "weight": ("Weight",),
                "u": ("U",),
                "v": ("V",),
                "dim": ("dim",),
                "power_iters": ("power_iters",),
                "eps": ("eps",),
            },
            results={"out": "Out"},
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/norm/spectral_norm.yaml",)
LINES = {"translate": "29 22 23 25 30", "output_dtypes": "15", "power_step": "42 38 39 40 43"}
