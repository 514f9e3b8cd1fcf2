version: 2
rewrite: scale_into_heads
summary: >-
  The scale of attention's queries goes into their weights. The CPU plugin would fuse it into their
  product with the keys, and pick a slower kernel for that.
targets: [MatMul-1, Reshape-1, Transpose-1]

match: Transpose(Reshape(MatMul(x, weights) + bias, shape, special_zero=copies), order) * factor
when:
  - known(factor) and factor.rank == 0 and 2 ** -10 < float(factor) < 1
  - are_small_weights(weights) and is_for_columns(bias, weights)
  - precision != f16                    # in which small weights would lose their digits
to: >-
  Transpose(Reshape(MatMul(x, weights * factor) + bias * factor, shape, special_zero=copies), order)
gives_up: The order of rounding.

tests:
  inputs: {x: [2, 5, 4], fed: [4, 6]}
  weights: {w: [4, 6], bias: [6], by_head: [3]}
  dynamic: {x: [0, 1]}
  fires:
    queries: F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * 0.25
    then-shifted: >-
      paddle.scale(F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]), 0.25, 1.0)
    in-bf16:
      call: F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * 0.25
      precision: bf16
  misses:
    in-f16:
      call: F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * 0.25
      precision: f16
    tiny-factor: F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * 1e-4
    several-factors: F.linear(x, w, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * by_head
    fed-weights: F.linear(x, fed, bias).reshape([0, 0, 2, 3]).transpose([0, 2, 1, 3]) * 0.25
