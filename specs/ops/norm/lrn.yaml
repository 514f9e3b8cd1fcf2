op: lrn
summary: Divides each element by a power of the summed squares of the neighbouring channels.
targets: [LRN-1, Transpose-1]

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

let:
  channels_last: data_format == 'NHWC'
  planes: Transpose(x, [0, 3, 1, 2]) if channels_last else x
  # The CPU plugin truncates `bias` to an integer, so `k` is factored out. LRN divides by `size`.
  unit: k if k > 0 else 1.0
  result: >-
    scaled(LRN(planes, [1], alpha=alpha * n / unit, beta=beta, bias=k / unit, size=n),
    unit ** -beta)

rules:
  general:
    out: Transpose(result, [0, 2, 3, 1]) if channels_last else result

tests:
  call: >-
    legacy_op('lrn', 'Out MidOut', X=x, n=n, k=k, alpha=alpha, beta=beta,
    data_format=data_format)[0]
  formats: [legacy]
  vary:
    x: [[2, 7, 3, 4], [1, 16, 2, 8]]
    n: [1, 3, 5]
    k: [1.0, 1.5, 0.5]
    alpha: [0.3]
    beta: [0.75, 0.4]
  examples:
    translated:                         # only translating a legacy file writes it in PIR
      release: '3.0'
      attrs: {n: 3, k: 0.0, alpha: 1.0, beta: 0.5}
      x: {values: [[[[3]], [[4]]]], dtype: f32}
      expect: {out: [[[[0.6]], [[0.8]]]]}
