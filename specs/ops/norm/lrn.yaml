version: 2
op: lrn
summary: Divides each element by a power of the summed squares of the neighbouring channels.
targets: [Pad-12, Slice-8]

inputs:
  x: {dtypes: [f32]}
attrs:
  n: {type: int, default: 5}
  k: {type: float, default: 2.0}
  alpha: {type: float, default: 1e-4}
  beta: {type: float, default: 0.75}
  data_format: {type: str, default: AnyLayout, only: [NCHW, NHWC, AnyLayout]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, out: Out}

# The CPU plugin's LRN truncates `k` to an integer, and lacks kernels for some layouts.
let:
  axis: 3 if data_format == 'NHWC' else 1
  margins: '[n // 2 if at == axis else 0 for at in range(4)]'
  squares: Pad(x * x, margins, margins, pad_mode='constant')
  neighbours: '[Slice(squares, [i], [i + x.shape[axis]], [1], [axis]) for i in range(n)]'

rules:
  general:
    out: x * (sum(neighbours[1:], neighbours[0]) * alpha + k) ** -beta

tests:
  call: >-
    legacy_op('lrn', 'Out MidOut', X=x, n=n, k=k, alpha=alpha, beta=beta,
    data_format=data_format)[0]
  formats: [legacy]
  vary:
    x: [[2, 7, 3, 4], [1, 16, 2, 8]]
    n: [1, 3, 5]
    k: [1.0, 1.5]
    alpha: [0.3]
    beta: [0.75, 0.4]
  examples:
    translated:                         # only translating a legacy file writes it in PIR
      release: '3.0'
      attrs: {n: 3, k: 0.0, alpha: 1.0, beta: 0.5}
      x: {values: [[[[3]], [[4]]]], dtype: f32}
      expect: {out: [[[[0.6]], [[0.8]]]]}
