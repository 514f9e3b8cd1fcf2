version: 2
# What the conditions of specs/rewrites/ share.
macros:
  cost:
    summary: >-
      Estimates a time on the CPU, counted in multiply-adds of a product or a convolution, from how
      many of those it takes and how many elements it reads or writes. Both may be run-time numbers.
    params: [multiply_adds, elements]
    rules:
      general:
        result: multiply_adds + 8 * elements

  are_small_weights:
    summary: Whether a matrix is worth rewriting. Beside a larger one, no neighbour's time counts.
    params: [matrix]
    rules:
      general:
        result: >-
          known(matrix) and matrix.dtype == f32 and matrix.rank == 2 and matrix.size <= 2 ** 18

  is_for_columns:
    summary: Whether a vector is known, and has one value for each column of `x`.
    params: [vector, x]
    rules:
      general:
        result: known(vector) and vector.shape == x.shape[-1:]

  repeats_pixels:
    summary: Whether the factors of a nearest resizing are whole, and enlarge the image.
    params: [factors]
    let:
      values: numbers(factors)
    rules:
      general:
        result: known(values) and all([value % 1 == 0 for value in values]) and max(values) > 1

  can_add_taps:
    summary: Whether a filter is fixed, has several taps along each axis, and outreaches its padding.
    params: [filter, begins, ends]
    let:
      kernel: filter.shape[2:]
    rules:
      general:
        result: >-
          is_constant(filter) and filter.dtype == f32 and min(kernel) > 1
          and all([0 <= pad < taps for pad, taps in zip(begins + ends, kernel * 2)])
