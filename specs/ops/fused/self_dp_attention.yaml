version: 2
op: self_dp_attention
summary: Attention, from queries, keys and values that lie together as [batch, time, 3, heads, size].
targets: [MatMul-1, Softmax-8, Transpose-1]

inputs:
  x: {dtypes: [f32, f64]}
attrs:
  alpha: {type: float, default: 1.0}
  head_number: {type: int, default: 1, ignore: The input's shape says it too.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

let:
  queries, keys, values: '[Transpose(x[:, :, i], [0, 2, 1, 3]) for i in range(3)]'
  weights: Softmax(MatMul(queries, keys, transpose_b=True) * alpha, axis=3)

rules:
  general:
    out: Transpose(MatMul(weights, values), [0, 2, 1, 3])

# Paddle's kernel needs AVX-512, so tests/models/test_optimized.py is what holds this to Paddle.
tests:
  examples:
    optimized-by-paddle-2:
      release: '2.6'
      x: {values: [[[[[0.0]], [[0.0]], [[2.0]]], [[[2.0]], [[1.0986123]], [[6.0]]]]]}
      alpha: 0.5
      expect: {out: [[[[4.0]], [[5.0]]]]}
    optimized-by-paddle-3:
      {release: '3.3', x: {values: [[[[[1.0]], [[2.0]], [[3.0]]]]]}, expect: {out: [[[[3.0]]]]}}
