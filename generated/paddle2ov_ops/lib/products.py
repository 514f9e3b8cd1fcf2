"""Generated from lib/products.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

MatMul = b.Operation("MatMul", 1)
Reshape = b.Operation("Reshape", 1)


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
    b.rule("real_product()/general")
    a: b.Value
    _b: b.Value
    a, _b = [item if x.dtype in b.FLOATS else b.cast(item, b.f32) for item in b.each([x, y])]
    product: b.Value = MatMul(
        a, _b, transpose_a=transpose_x and x.rank > 1, transpose_b=transpose_y and y.rank > 1
    )
    return b.cast(product, x.dtype)


def product_plus(addend: b.Value, x: b.Value, y: b.Value, alpha: b.Value, beta: b.Value) -> b.Value:
    """Gives `alpha` times a matrix product plus `beta` times an addend, as BLAS does."""
    if beta == 0:
        b.rule("product_plus()/addend_unread")
        return MatMul(x, y) * alpha

    b.rule("product_plus()/general")
    return MatMul(x, y) * alpha + addend * beta


def flattened_product(x: b.Value, matrix: b.Value, first_column: b.Value) -> b.Value:
    """Multiplies by a matrix, with the axes of `x` from `first_column` on merged into one."""
    b.rule("flattened_product()/general")
    width: b.Value = matrix.shape[0] if b.known(matrix.shape[0]) else -1
    rows: b.Value = (
        x
        if first_column == x.rank - 1
        else Reshape(x, b.times([0], first_column) + [width], special_zero=True)
    )
    return MatMul(rows, matrix)


FILES = ("specs/lib/products.yaml",)
LINES = {
    "matrix_product": "8 7 11 13 14 15",
    "from_partial_products": "21 22",
    "real_product": "34 30 32 35",
    "product_plus": "43 42 44 45 46",
    "flattened_product": "59 54 56 60",
}
