"""Generated from lib/orthogonal.yaml by `nox -s generate`. Edit that file, not this one."""

from paddle2ov import builder as b

from ..lib import layout, matrices, ordering

Broadcast = b.Operation("Broadcast", 3)
Gather = b.Operation("Gather", 8)
GatherElements = b.Operation("GatherElements", 6)
ReduceMax = b.Operation("ReduceMax", 1)
ReduceSum = b.Operation("ReduceSum", 1)
Sqrt = b.Operation("Sqrt", 1)


def qr_factors(a: b.Value, columns: b.Value) -> b.Value:
    """The first columns of Q, and R in the shape of `a`, by Householder reflections with LAPACK's
    choice of signs.
    """
    b.rule("qr_factors()/general")
    steps: b.Value = b.min(a.shape[-2], a.shape[-1])
    magnitude: b.Value = matrices.matrix_magnitude(a)
    reduced: b.Value
    normals: b.Value
    reduced, normals = b.loop(
        lambda k, state: householder_step(state[0], state[1], k),
        steps,
        [a / magnitude, layout.filled(0, a.shape, a.dtype)],
    )
    q: b.Value = b.loop(
        lambda k, state: reflected_across(state, normals[..., steps - 1 - k, None]),
        steps,
        matrices.identities(a, a.shape[-2], columns),
    )
    return [
        q,
        b.select(matrices.row_numbers(a) <= matrices.column_numbers(a), reduced * magnitude, 0),
    ]


def householder_step(a: b.Value, normals: b.Value, k: b.Value) -> b.Value:
    """Reflects column k onto the diagonal, unless it is there, and notes the mirror's normal."""
    b.rule("householder_step()/general")
    rows: b.Value = matrices.row_numbers(a)
    column: b.Value = a[..., k, None]
    head: b.Value = column[..., k, None, :]
    tail: b.Value = b.select(rows > k, column, 0)
    tail_squared: b.Value = ReduceSum(tail * tail, [-2], keep_dims=True)
    length: b.Value = Sqrt(head * head + tail_squared)
    lead: b.Value = head + b.select(head >= 0, length, -length)
    normal: b.Value = b.select(
        tail_squared < 1e-36, 0, b.select(rows == k, lead, tail) / Sqrt(lead * lead + tail_squared)
    )
    return [reflected_across(a, normal), b.select(matrices.column_numbers(a) == k, normal, normals)]


def reflected_across(a: b.Value, normal: b.Value) -> b.Value:
    """Reflects each column across the plane with a given unit normal. Zero changes nothing."""
    b.rule("reflected_across()/general")
    return a - normal * (2 * ReduceSum(normal * a, [-2], keep_dims=True))


def jacobi_turned(a: b.Value, symmetric: b.Value) -> b.Value:
    """Turns the columns of `a` until they are orthogonal, or, if it is `symmetric`, its rows too
    until it is diagonal. Gives the result and the product of the turns.
    """
    b.rule("jacobi_turned()/general")
    size: b.Value = a.shape[-1]
    turned: b.Value
    turns: b.Value
    turned, turns, _ = b.loop(
        lambda sweep, state: jacobi_sweep(state[0], state[1], symmetric),
        30,
        [a, matrices.identities(a, size, size), b.const(1, a.dtype)],
        lambda state: state[2] > 1e-05,
    )
    return [turned, turns]


def jacobi_sweep(a: b.Value, turns: b.Value, symmetric: b.Value) -> b.Value:
    """Turns every pair of columns once, and also gives the strongest coupling that it met."""
    b.rule("jacobi_sweep()/general")
    return b.loop(
        lambda r, state: jacobi_round(state[0], state[1], state[2], r, symmetric),
        a.shape[-1],
        [a, turns, b.const(0, a.dtype)],
    )


def jacobi_round(
    a: b.Value, turns: b.Value, strongest: b.Value, r: b.Value, symmetric: b.Value
) -> b.Value:
    """Turns each column and its partner by the smaller angle that uncouples them."""
    b.rule("jacobi_round()/general")
    columns: b.Value = matrices.column_numbers(a)
    partners: b.Value = b.select(columns <= r, r, r + a.shape[-1]) - columns
    own: b.Value = (
        matrices.main_diagonal(a) if symmetric else ReduceSum(a * a, [-2], keep_dims=False)
    )
    terms: b.Value = (
        b.select(matrices.row_numbers(a) == partners, a, 0)
        if symmetric
        else a * Gather(a, partners, -1)
    )
    shared: b.Value = ReduceSum(terms, [-2], keep_dims=False)
    other: b.Value = Gather(own, partners, -1)
    coupling: b.Value = shared + Gather(shared, partners, -1)
    idle: b.Value = (partners == columns) | (b.abs(coupling) < 1e-18)
    gap: b.Value = other - own
    slope: b.Value = coupling / (b.abs(gap) + Sqrt(gap * gap + coupling * coupling))
    ahead: b.Value = (gap > 0) | (gap == 0) & (columns < partners)
    tangent: b.Value = b.select(idle, 0, b.select(ahead, slope, -slope))[..., None, :]
    strength: b.Value = b.select(idle, 0, b.abs(coupling) / (Sqrt(b.abs(own * other)) + 1e-18))
    turned: b.Value = columns_turned(a, partners, tangent)
    return [
        columns_turned(matrices.transposed(turned), partners, tangent) if symmetric else turned,
        columns_turned(turns, partners, tangent),
        b.max(strongest, ReduceMax(strength, b.range(strength.rank), keep_dims=False)),
    ]


def columns_turned(a: b.Value, partners: b.Value, tangent: b.Value) -> b.Value:
    """Turns each column away from its partner, by the angle with a given tangent."""
    b.rule("columns_turned()/general")
    secant: b.Value = Sqrt(1 + tangent * tangent)
    mixed: b.Value = Gather(a, partners, -1) + a * (tangent / (1 + secant))
    return a - mixed * (tangent / secant)


def columns_in_order(a: b.Value, order: b.Value) -> b.Value:
    """Reorders the columns of each matrix by its own row of `order`."""
    b.rule("columns_in_order()/general")
    return GatherElements(a, Broadcast(order[..., None, :], a.shape), axis=a.rank - 1)


def eigen_pairs(triangle: b.Value, upper: b.Value) -> b.Value:
    """The rising eigenvalues and the eigenvectors of a symmetric matrix, from one triangle."""
    b.rule("eigen_pairs()/general")
    a: b.Value = matrices.mirrored_triangle(triangle, upper, 1)
    magnitude: b.Value = matrices.matrix_magnitude(a)
    diagonal: b.Value
    vectors: b.Value
    diagonal, vectors = jacobi_turned(a / magnitude, True)
    values: b.Value
    order: b.Value
    values, order = ordering.whole_sort(matrices.main_diagonal(diagonal), a.rank - 2, False, False)
    return [values * magnitude[..., 0], columns_in_order(vectors, order)]


def singular_parts(a: b.Value) -> b.Value:
    """For a = U S V', with singular values that fall and one for each column of `a`: the matrix U
    S, the values, and V.
    """
    b.rule("singular_parts()/general")
    magnitude: b.Value = matrices.matrix_magnitude(a)
    orthogonal: b.Value
    v: b.Value
    orthogonal, v = jacobi_turned(a / magnitude, False)
    lengths: b.Value = Sqrt(ReduceSum(orthogonal * orthogonal, [-2], keep_dims=False))
    values: b.Value
    order: b.Value
    values, order = ordering.whole_sort(lengths, a.rank - 2, True, False)
    return [
        columns_in_order(orthogonal, order) * magnitude,
        values * magnitude[..., 0],
        columns_in_order(v, order),
    ]


def known_to_be_wide(a: b.Value) -> b.Value:
    """Whether a matrix is sure to have more columns than rows. Its transpose is less work."""
    b.rule("known_to_be_wide()/general")
    return b.known(a.shape[-2:]) and a.shape[-1] > a.shape[-2]


def singular_values_of(a: b.Value) -> b.Value:
    """The singular values, in falling order."""
    b.rule("singular_values_of()/general")
    values: b.Value
    _, values, _ = singular_parts(matrices.transposed(a) if known_to_be_wide(a) else a)
    return values[..., : b.min(a.shape[-2], a.shape[-1])]


def rounding_floor(a: b.Value) -> b.Value:
    """The share of the largest singular value below which f32 cannot tell another from 0."""
    b.rule("rounding_floor()/general")
    return b.float(b.max(a.shape[-2], a.shape[-1])) * 2 ** (-23)


def numerical_rank(
    a: b.Value, hermitian: b.Value, absolute: b.Value, relative: b.Value, dtype: b.Value
) -> b.Value:
    """How many singular values exceed both an absolute and a relative tolerance."""
    b.rule("numerical_rank()/general")
    values: b.Value = b.abs(eigen_pairs(a, False)[0]) if hermitian else singular_values_of(a)
    bound: b.Value = b.max(ReduceMax(values, [-1], keep_dims=False) * relative, absolute)
    return ReduceSum(b.cast(values > bound[..., None], dtype), [-1], keep_dims=False)


FILES = ("specs/lib/orthogonal.yaml",)
LINES = {
    "qr_factors": "18 9 10 12 15 19",
    "householder_step": "37 26 27 28 29 30 31 32 34 38",
    "reflected_across": "45 46",
    "jacobi_turned": "62 56 59 63",
    "jacobi_sweep": "69 71",
    "jacobi_round": "94 79 80 81 82 83 84 85 86 87 88 89 90 91 92 96",
    "columns_turned": "109 105 107 110",
    "columns_in_order": "117 118",
    "eigen_pairs": "129 124 125 126 127 130",
    "singular_parts": "144 139 140 141 142 146",
    "known_to_be_wide": "153 154",
    "singular_values_of": "162 160 163",
    "rounding_floor": "169 170",
    "numerical_rank": "180 177 178 181",
}
