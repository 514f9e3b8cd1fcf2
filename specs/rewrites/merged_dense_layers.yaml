version: 2
rewrite: merged_dense_layers
summary: Two dense layers with nothing between them become one, if that is cheaper.
targets: [MatMul-1]

match: MatMul(MatMul(x, first) + bias, second)
when:
  - are_small_weights(first) and are_small_weights(second)
  - is_for_columns(bias, first)
  - row_cost([first.shape[0], second.shape[1]]) < row_cost(first.shape) + row_cost(second.shape)
to: MatMul(x, MatMul(first, second)) + MatMul(bias, second)
gives_up: The order of rounding, and how an infinity spreads.

macros:
  row_cost:
    summary: What it costs to multiply one row by a matrix of some shape.
    params: [shape]
    rules:
      general:
        result: cost(prod(shape), sum(shape))

tests:
  inputs: {x: [3, 3], long: [2, 200]}
  weights: {a: [3, 3], bias: [3], b: [3, 2], rows: [3, 3], down: [200, 3], up: [3, 200]}
  fires:
    two-layers: paddle.matmul(F.linear(x, a, bias), b)
    three-layers: paddle.matmul(F.linear(F.linear(x, a, bias), a, bias), b)
  misses:
    bottleneck: paddle.matmul(F.linear(long, down, bias), up)
    activation: paddle.matmul(F.relu(F.linear(x, a, bias)), b)
    transposed: paddle.matmul(paddle.matmul(x, a, False, True) + bias, b)
    fed-weights: paddle.matmul(F.linear(x, a, bias), x)
    fed-bias: paddle.matmul(paddle.matmul(x, a) + x[0], b)
    bias-for-rows: paddle.matmul(paddle.matmul(x, a) + rows, b)
    read-twice: |
      hidden = F.linear(x, a, bias)
      [paddle.matmul(hidden, b), hidden]
