version: 2
rewrite: norm_into_weights
summary: A layer norm's scale and shift go into the weights of the product after it.
targets: [MatMul-1, MVN-6]

match: MatMul(normed * scale + shift, weights)
where:
  normed: MVN(...)
when:
  - are_small_weights(weights)
  - is_for_columns(scale, normed) and is_for_columns(shift, normed)
to: MatMul(normed, scale[:, None] * weights) + MatMul(shift, weights)
gives_up: The order of rounding, and how an infinity spreads.

tests:
  inputs: {x: [2, 3, 3]}
  weights: {gain: [3], shift: [3], w: [3, 3], large: [3, 90000], rows: [3, 3]}
  fires:
    dense-layer: paddle.matmul(F.layer_norm(x, [3], gain, shift), w)
    spelled-out: paddle.matmul(shift + gain * F.layer_norm(x, [3]), w)
  misses:
    transposed-values: paddle.matmul(F.layer_norm(x, [3], gain, shift), w, True, False)
    transposed-weights: paddle.matmul(F.layer_norm(x, [3], gain, shift), w, False, True)
    fed-weights: paddle.matmul(F.layer_norm(x, [3], gain, shift), x)
    large-weights: paddle.matmul(F.layer_norm(x, [3], gain, shift), large)
    scale-for-rows: paddle.matmul(F.layer_norm(x, [3]) * rows + shift, w)
    shift-for-rows: paddle.matmul(F.layer_norm(x, [3]) * gain + rows, w)
    read-twice: |
      normed = F.layer_norm(x, [3], gain, shift)
      [paddle.matmul(normed, w), normed]
