"""Generated from linalg/solve.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import matrices

Reshape = b.Operation("Reshape", 1)


def translate(x: b.Tensor, y: b.Tensor) -> list[b.Value]:
    """Solves x out = y, where y holds matrices or vectors."""
    if y.rank == 1:
        b.rule("solve/one_vector")
        return [matrices.matrix_times(matrices.inverted(x), y[:, None])[..., 0]]

    could_be_vectors: b.Value = y.rank == x.rank - 1 and b.all(
        [a == _b for a, _b in b.zip(y.shape, x.shape[:-1]) if b.known([a, _b])]
    )
    rows_fit: b.Value = b.known([y.shape[-2], x.shape[-1]]) and y.shape[-2] == x.shape[-1]
    if could_be_vectors and (b.known(x.shape + y.shape) or not rows_fit):
        b.rule("solve/vector_for_each_matrix")
        columns: b.Value = Reshape(y, [*x.shape[:-1], 1])
        return [matrices.matrix_times(matrices.inverted(x), columns)[..., 0]]

    b.rule("solve/matrices")
    return [matrices.matrix_times(matrices.inverted(x), y)]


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
