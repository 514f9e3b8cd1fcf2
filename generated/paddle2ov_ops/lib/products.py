"""Generated from lib/products.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import arithmetic

MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)
Squeeze = b.Operation("Squeeze", 1)


def matrix_product(x: b.Value, y: b.Value, transpose_x: b.Value, transpose_y: b.Value) -> b.Value:
    """The matrix product, as NumPy's `matmul` has it."""
    if x.dtype in [b.c64, b.c128]:
        b.rule("matrix_product()/complex_values")
        terms: b.Value = [
            real_product(a, _b, transpose_x, transpose_y)
            for a in b.each([x.real, x.imag])
            for _b in b.each([y.real, y.imag])
        ]
        return from_partial_products(terms)

    b.rule("matrix_product()/real_values")
    return real_product(x, y, transpose_x, transpose_y)


def from_partial_products(terms: b.Value) -> b.Value:
    """A complex product, from real by real, real by imaginary, the reverse, and the rest."""
    b.rule("from_partial_products()/general")
    return b.complex(terms[0] - terms[3], terms[1] + terms[2])


def real_product(x: b.Value, y: b.Value, transpose_x: b.Value, transpose_y: b.Value) -> b.Value:
    """The matrix product of real or integer operands, as NumPy's `matmul` has it."""
    if (
        x.dtype in b.FLOATS
        and y.rank == 3
        and b.known(y.shape)
        and (x.rank in [2, 3])
        and (not b.known(x.shape))
    ):
        b.rule("real_product()/stacked_weights")
        flip_x: b.Value = transpose_x and x.rank > 1
        flip_y: b.Value = transpose_y and y.rank > 1
        return Squeeze(MatMul(x, y[None], transpose_a=flip_x, transpose_b=flip_y), [0])

    if x.dtype in b.FLOATS:
        b.rule("real_product()/reals")
        flip_x = transpose_x and x.rank > 1
        flip_y = transpose_y and y.rank > 1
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
        else Reshape(x, b.times([0], first_column) + [width], special_zero=True)
    )
    return MatMul(rows, matrix, transpose_a=False, transpose_b=False)


def product_plus(addend: b.Value, x: b.Value, y: b.Value, alpha: b.Value, beta: b.Value) -> b.Value:
    """Gives `alpha` times a matrix product plus `beta` times an addend, as BLAS does."""
    if beta == 0:
        b.rule("product_plus()/addend_unread")
        product: b.Value = arithmetic.scaled(real_product(x, y, False, False), alpha)
        return product

    b.rule("product_plus()/general")
    product = arithmetic.scaled(real_product(x, y, False, False), alpha)
    return product + arithmetic.scaled(addend, beta)


FILES = ("specs/lib/products.yaml",)
LINES = {
    "matrix_product": "8 7 11 13 14 15",
    "from_partial_products": "21 22",
    "real_product": "35 33 29 30 37 39 38 29 30 40 41 29 30 43 44",
    "flattened_product": "57 52 54 58",
    "product_plus": "67 66 64 68 69 64 70",
}
