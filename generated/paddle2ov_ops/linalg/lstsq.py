"""Generated from linalg/lstsq.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout, matrices, orthogonal

MatMul = b.Operation("MatMul", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Reshape = b.Operation("Reshape", 1)


def translate(
    x: b.Tensor, y: b.Tensor, rcond: b.Value, driver: str, sparing: bool, _recorded_rank: b.Recorded
) -> list[b.Value]:
    """The shortest solution that brings x solution closest to y."""
    b.rule("lstsq/general")
    rows: b.Value
    columns: b.Value
    rows, columns = x.shape[-2:]
    stretched: b.Value
    values: b.Value
    v: b.Value
    stretched, values, v = orthogonal.singular_parts(x)
    cutoff: b.Value = 0 if driver == "gels" else b.max(rcond, 2 ** (-22))
    above: b.Value = (values > values[..., :1] * cutoff) & (matrices.column_numbers(x) < rows)
    is_plain: b.Value = driver != "gelsy" or (b.known(cutoff) and cutoff <= 2 ** (-16))
    is_clear: b.Value = is_plain or above | (values <= values[..., :1] * 2 ** (-16)) | (
        matrices.column_numbers(x) >= rows
    )
    kept: b.Value = b.require(
        is_clear,
        above,
        "its rcond cuts off more than rounding errors, and the result of gelsy then depends on how LAPACK estimates the rank",
    )
    reciprocals: b.Value = b.select(kept, 1 / values, 0)[..., None, :]
    best: b.Value = MatMul(
        v * reciprocals, MatMul(stretched * reciprocals, y, transpose_a=True, transpose_b=False)
    )
    error: b.Value = MatMul(x, best) - y
    ranks: b.Value = ReduceSum(
        b.cast(kept, b.i32), [-1], keep_dims=x.rank == 2 and b.recorded_rank(_recorded_rank) == 1
    )
    batch_size: b.Value = b.prod(x.shape[:-2])
    is_lone: b.Value = x.rank > 2 and layout.is_exactly(batch_size, 1)
    return [
        Reshape(best, best.shape[-2:])
        if is_lone
        else b.require(
            x.rank == 2 or batch_size != 1,
            best,
            "its batch turns out to hold one matrix, for which Paddle gives a solution of another rank",
        ),
        residuals_if(
            ReduceSum(error * error, [-2], keep_dims=False),
            False if sparing and driver == "gelsy" else rows > columns,
            (b.int(ranks) if x.rank == 2 else ranks) == columns if sparing else True,
        ),
        None if driver == "gels" else ranks,
        values[..., : b.min(rows, columns)] if driver in ["gelsd", "gelss"] else None,
    ]


def output_dtypes(
    x: b.Tensor, y: b.Tensor, rcond: b.Value, driver: str, sparing: bool, _recorded_rank: b.Recorded
) -> list[b.DType]:
    return [x.dtype, x.dtype, b.i32, x.dtype]


def residuals_if(errors: b.Value, tall: b.Value, full_rank: b.Value) -> b.Value:
    """The squared errors of each solution if they are wanted, and otherwise an empty vector."""
    if b.known(tall) and (not tall):
        b.rule("lstsq.residuals_if()/never")
        return b.const([], errors.dtype)

    if errors.rank == 1:
        b.rule("lstsq.residuals_if()/one_matrix")
        return errors[: b.select(tall, b.select(full_rank, errors.shape[0], 0), 0)]

    b.rule("lstsq.residuals_if()/batch")
    return (
        b.require(
            full_rank,
            errors,
            "a matrix of the batch is deficient, for which Paddle gives residuals of another rank",
        )
        if b.known(tall)
        else None
    )


TRANSLATOR = b.Translator(
    op="lstsq",
    parameters={
        "x": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "y": b.Parameter(type="tensor", dtypes=(b.f32, b.f64)),
        "rcond": b.Parameter(type="float", required=False, default=0.0),
        "driver": b.Parameter(
            type="str", required=False, default="gels", only=["gels", "gelsy", "gelsd", "gelss"]
        ),
    },
    outputs=("solution", "residuals", "rank", "singular_values"),
    spellings=(
        b.Spelling(
            format="pir",
            op="lstsq",
            sources={"x": ("x",), "y": ("y",), "rcond": ("rcond",), "driver": ("driver",)},
            results={"solution": "0", "residuals": "1", "rank": "2", "singular_values": "3"},
            operands=("x", "y", "rcond"),
            since=(3, 2),
            sets=("sparing",),
        ),
        b.Spelling(
            format="pir",
            op="lstsq",
            sources={"x": ("x",), "y": ("y",), "rcond": ("rcond",), "driver": ("driver",)},
            results={"solution": "0", "residuals": "1", "rank": "2", "singular_values": "3"},
            operands=("x", "y", "rcond"),
            until=(3, 2),
        ),
        b.Spelling(
            format="legacy",
            op="lstsq",
            sources={"x": ("X",), "y": ("Y",), "rcond": ("rcond",), "driver": ("driver",)},
            results={
                "solution": "Solution",
                "residuals": "Residuals",
                "rank": "Rank",
                "singular_values": "SingularValues",
            },
            until=(3, 2),
        ),
        b.Spelling(
            format="legacy",
            op="lstsq",
            sources={"x": ("X",), "y": ("Y",), "rcond": ("rcond",), "driver": ("driver",)},
            results={
                "solution": "Solution",
                "residuals": "Residuals",
                "rank": "Rank",
                "singular_values": "SingularValues",
            },
            since=(3, 2),
            sets=("sparing",),
        ),
    ),
    translate=translate,
    output_dtypes=output_dtypes,
    flags=("sparing",),
    recorded=("rank",),
)

FILES = ("specs/ops/linalg/lstsq.yaml",)
LINES = {
    "translate": "81 60 61 63 64 65 66 68 70 72 74 76 77 78 83 87 90 91",
    "output_dtypes": "17 18 19 20",
    "residuals_if": "49 48 50 52 51 53 54 56",
}
