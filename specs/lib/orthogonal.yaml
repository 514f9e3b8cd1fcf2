version: 2
macros:
  qr_factors:
    summary: >-
      The first columns of Q, and R in the shape of `a`, by Householder reflections with LAPACK's
      choice of signs.
    params: [a, columns]
    let:
      steps: min(a.shape[-2], a.shape[-1])
      magnitude: matrix_magnitude(a)
      reduced, normals: >-
        loop(lambda k, state: householder_step(state[0], state[1], k), steps,
        [a / magnitude, filled(0, a.shape, a.dtype)])
      q: >-
        loop(lambda k, state: reflected_across(state, normals[..., steps - 1 - k, None]), steps,
        identities(a, a.shape[-2], columns))
    rules:
      general:
        result: '[q, select(row_numbers(a) <= column_numbers(a), reduced * magnitude, 0)]'

  householder_step:
    summary: Reflects column k onto the diagonal, unless it is there, and notes the mirror's normal.
    params: [a, normals, k]
    targets: [ReduceSum-1, Sqrt-1]
    let:
      rows: row_numbers(a)
      column: a[..., k, None]
      head: column[..., k, None, :]
      tail: select(rows > k, column, 0)
      tail_squared: ReduceSum(tail * tail, [-2], keep_dims=True)
      length: Sqrt(head * head + tail_squared)
      lead: head + select(head >= 0, length, -length)
      normal: >-
        select(tail_squared < 1e-36, 0,
        select(rows == k, lead, tail) / Sqrt(lead * lead + tail_squared))
    rules:
      general:
        result: '[reflected_across(a, normal), select(column_numbers(a) == k, normal, normals)]'

  reflected_across:
    summary: Reflects each column across the plane with a given unit normal. Zero changes nothing.
    params: [a, normal]
    targets: [ReduceSum-1]
    rules:
      general:
        result: a - normal * (2 * ReduceSum(normal * a, [-2], keep_dims=True))

  # Jacobi's method turns pairs of columns until nothing couples them. In round r column i meets
  # column (r - i) mod n, so the pairs of a round are disjoint, and n rounds, a sweep, meet all.
  jacobi_turned:
    summary: >-
      Turns the columns of `a` until they are orthogonal, or, if it is `symmetric`, its rows too
      until it is diagonal. Gives the result and the product of the turns.
    params: [a, symmetric]
    let:
      size: a.shape[-1]
      # The error falls quadratically, so a sweep that met no more than 1e-5 leaves only rounding.
      turned, turns, _: >-
        loop(lambda sweep, state: jacobi_sweep(state[0], state[1], symmetric), 30,
        [a, identities(a, size, size), const(1, a.dtype)], lambda state: state[2] > 1e-5)
    rules:
      general:
        result: '[turned, turns]'

  jacobi_sweep:
    summary: Turns every pair of columns once, and also gives the strongest coupling that it met.
    params: [a, turns, symmetric]
    rules:
      general:
        result: >-
          loop(lambda r, state: jacobi_round(state[0], state[1], state[2], r, symmetric),
          a.shape[-1], [a, turns, const(0, a.dtype)])

  jacobi_round:
    summary: Turns each column and its partner by the smaller angle that uncouples them.
    params: [a, turns, strongest, r, symmetric]
    targets: [Gather-8, ReduceSum-1, ReduceMax-1, Sqrt-1]
    let:
      columns: column_numbers(a)
      partners: select(columns <= r, r, r + a.shape[-1]) - columns
      own: main_diagonal(a) if symmetric else ReduceSum(a * a, [-2], keep_dims=False)
      terms: select(row_numbers(a) == partners, a, 0) if symmetric else a * Gather(a, partners, -1)
      shared: ReduceSum(terms, [-2], keep_dims=False)
      other: Gather(own, partners, -1)
      coupling: shared + Gather(shared, partners, -1)    # the same for both
      idle: (partners == columns) | (abs(coupling) < 1e-18)
      gap: other - own
      slope: coupling / (abs(gap) + Sqrt(gap * gap + coupling * coupling))
      ahead: (gap > 0) | ((gap == 0) & (columns < partners))
      tangent: select(idle, 0, select(ahead, slope, -slope))[..., None, :]
      strength: select(idle, 0, abs(coupling) / (Sqrt(abs(own * other)) + 1e-18))
      turned: columns_turned(a, partners, tangent)
    rules:
      general:
        result: >-
          [columns_turned(transposed(turned), partners, tangent) if symmetric else turned,
          columns_turned(turns, partners, tangent),
          max(strongest, ReduceMax(strength, range(strength.rank), keep_dims=False))]

  columns_turned:
    summary: Turns each column away from its partner, by the angle with a given tangent.
    params: [a, partners, tangent]
    targets: [Gather-8, Sqrt-1]
    let:
      secant: Sqrt(1 + tangent * tangent)
      # As a correction to `a`: a cosine that rounds to 1 would lengthen the columns at every turn.
      mixed: Gather(a, partners, -1) + a * (tangent / (1 + secant))
    rules:
      general:
        result: a - mixed * (tangent / secant)

  columns_in_order:
    summary: Reorders the columns of each matrix by its own row of `order`.
    params: [a, order]
    targets: [Broadcast-3, GatherElements-6]
    rules:
      general:
        result: GatherElements(a, Broadcast(order[..., None, :], a.shape), axis=a.rank - 1)

  eigen_pairs:
    summary: The rising eigenvalues and the eigenvectors of a symmetric matrix, from one triangle.
    params: [triangle, upper]
    let:
      a: mirrored_triangle(triangle, upper, 1)
      magnitude: matrix_magnitude(a)
      diagonal, vectors: jacobi_turned(a / magnitude, True)
      values, order: whole_sort(main_diagonal(diagonal), a.rank - 2, False, False)
    rules:
      general:
        result: '[values * magnitude[..., 0], columns_in_order(vectors, order)]'

  singular_parts:
    summary: >-
      For a = U S V', with singular values that fall and one for each column of `a`: the matrix
      U S, the values, and V.
    params: [a]
    targets: [ReduceSum-1, Sqrt-1]
    let:
      magnitude: matrix_magnitude(a)
      orthogonal, v: jacobi_turned(a / magnitude, False)
      lengths: Sqrt(ReduceSum(orthogonal * orthogonal, [-2], keep_dims=False))
      values, order: whole_sort(lengths, a.rank - 2, True, False)
    rules:
      general:
        result: >-
          [columns_in_order(orthogonal, order) * magnitude, values * magnitude[..., 0],
          columns_in_order(v, order)]

  known_to_be_wide:
    summary: Whether a matrix is sure to have more columns than rows. Its transpose is less work.
    params: [a]
    rules:
      general:
        result: known(a.shape[-2:]) and a.shape[-1] > a.shape[-2]

  singular_values_of:
    summary: The singular values, in falling order.
    params: [a]
    let:
      _, values, _: singular_parts(transposed(a) if known_to_be_wide(a) else a)
    rules:
      general:
        result: values[..., :min(a.shape[-2], a.shape[-1])]

  rounding_floor:
    summary: The share of the largest singular value below which f32 cannot tell another from 0.
    params: [a]
    rules:
      general:
        result: float(max(a.shape[-2], a.shape[-1])) * 2 ** -23

  numerical_rank:
    summary: How many singular values exceed both an absolute and a relative tolerance.
    params: [a, hermitian, absolute, relative, dtype]
    targets: [ReduceMax-1, ReduceSum-1]
    let:
      values: abs(eigen_pairs(a, False)[0]) if hermitian else singular_values_of(a)
      bound: max(ReduceMax(values, [-1], keep_dims=False) * relative, absolute)
    rules:
      general:
        result: ReduceSum(cast(values > bound[..., None], dtype), [-1], keep_dims=False)
