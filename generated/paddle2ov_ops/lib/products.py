"""Generated from lib/products.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)


def real_product(x: b.Value, y: b.Value, transpose_x: b.Value, transpose_y: b.Value) -> b.Value:
    """The matrix product of real or integer operands, as NumPy's `matmul` has it."""
    if x.dtype in b.FLOATS:
        b.rule("real_product()/reals")
        flip_x: b.Value = transpose_x and x.rank > 1
        flip_y: b.Value = transpose_y and y.rank > 1
        return MatMul(x, y, transpose_a=flip_x, transpose_b=flip_y)

    b.rule("real_product()/integers")
    flip_x = transpose_x and x.rank > 1
    flip_y = transpose_y and y.rank > 1
    product: b.Value = MatMul(
        b.cast(x, b.f32), b.cast(y, b.f32), transpose_a=flip_x, transpose_b=flip_y
    )
    return b.cast(product, x.dtype)


def flattened_product(x: b.Value, matrix: b.Value, first_column: b.Value) -> b.Value:
    """Multiplies by a matrix, with the axes of `x` from `first_column` on merged into one."""
    b.rule("flattened_product()/general")
    width: b.Value = matrix.shape[0] if b.known(matrix.shape[0]) else -1
    rows: b.Value = (
        x
        if first_column == x.rank - 1
        else Reshape(x, [0] * first_column + [width], special_zero=True)
    )
    return MatMul(rows, matrix, transpose_a=False, transpose_b=False)
