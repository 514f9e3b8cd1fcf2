version: 2
op: fused_softmax_mask_upper_triangle
summary: The softmax of attention scores, in which no query sees a later key.
targets: [Softmax-8]

inputs:
  x: {dtypes: [f32, f64, f16, bf16]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir, operands: [X], x: X}
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: Softmax(causally_masked(x, x.shape[-2], x.shape[-1], 0, x.dtype), axis=-1)

tests:                                  # Paddle has a kernel only for GPUs
  examples:
    pir:
      release: '3.0'
      x: {values: [[[[1, 9, 9], [0, 2, 9], [1, 2, 0]]]], dtype: f32}
      expect: {out: [[[[1, 0, 0], [0.1192, 0.8808, 0], [0.24473, 0.66524, 0.09003]]]]}
    legacy:
      release: '2.6'
      x: {values: [[[[1, 9, 9], [0, 2, 9], [1, 2, 0]]]], dtype: f32}
      expect: {out: [[[[1, 0, 0], [0.1192, 0.8808, 0], [0.24473, 0.66524, 0.09003]]]]}
    very-low-scores:
      release: '3.0'
      x: {values: [[[[-1e9, 9], [-1e9, -1e9]]]], dtype: f32}
      expect: {out: [[[[1, 0], [0.5, 0.5]]]]}
