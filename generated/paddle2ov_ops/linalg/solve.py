"""Generated from linalg/solve.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

Inverse = b.Operation("Inverse", 14)
LogicalNot = b.Operation("LogicalNot", 1)
MatMul = b.Operation("MatMul", 1)
ReduceLogicalAnd = b.Operation("ReduceLogicalAnd", 1)


def translate(x: b.Tensor, y: b.Tensor) -> list[b.Value]:
    """Solves x out = y, where y holds matrices or vectors."""
    if y.rank == 1:
        b.rule("solve/one_vector")
        return [MatMul(Inverse(x), y[:, None])[..., 0]]

    could_be_vectors: b.Value = y.rank == x.rank - 1 and b.all(
        [a == _b for a, _b in b.zip(y.shape, x.shape[:-1]) if b.known([a, _b])]
    )
    rows_fit: b.Value = b.known([y.shape[-2], x.shape[-1]]) and y.shape[-2] == x.shape[-1]
    if could_be_vectors and (b.known(x.shape + y.shape) or not rows_fit):
        b.rule("solve/vector_for_each_matrix")
        are_vectors: b.Value = (
            ReduceLogicalAnd(b.const(y.shape, b.i64) == b.const(x.shape[:-1], b.i64), [0])
            if could_be_vectors
            else False
        )
        cause: b.Value = "dynamic sizes left open whether y holds vectors or matrices, and it holds the other kind"
        return [MatMul(Inverse(x), b.require(are_vectors, y, cause)[..., None])[..., 0]]

    b.rule("solve/matrices")
    are_vectors = (
        ReduceLogicalAnd(b.const(y.shape, b.i64) == b.const(x.shape[:-1], b.i64), [0])
        if could_be_vectors
        else False
    )
    cause = (
        "dynamic sizes left open whether y holds vectors or matrices, and it holds the other kind"
    )
    return [MatMul(Inverse(x), b.require(LogicalNot(are_vectors), y, cause))]


def output_dtypes(x: b.Tensor, y: b.Tensor) -> list[b.DType]:
    return [x.dtype]


TRANSLATOR = b.Translator(
    op="solve",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
    },
    outputs=("out",),
    spellings=(
        b.Spelling(
            format="pir",
            op="solve",
            sources={"x": ("x",), "y": ("y",)},
            results={"out": "0"},
            operands=("x", "y"),
        ),
        b.Spelling(
            format="legacy", op="solve", sources={"x": ("X",), "y": ("Y",)}, results={"out": "Out"}
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
)

FILES = ("specs/ops/linalg/solve.yaml",)
LINES = {"translate": "31 30 32 20 22 34 33 24 27 35 36 24 27 37", "output_dtypes": "12"}
