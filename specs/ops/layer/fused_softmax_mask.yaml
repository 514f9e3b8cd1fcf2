version: 2
op: fused_softmax_mask
summary: The softmax of attention scores plus a mask.
targets: [Softmax-8]
limits:
  - A row with NaN or +inf can come out as zeros beside NaN, where Paddle's is all NaN.

inputs:
  x: {dtypes: [f32, f64, f16]}
  mask: {dtypes: [f32, f64, f16]}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - {format: legacy, x: X, mask: Mask, out: Out}

rules:
  general:
    out: Softmax(x + cast(mask, x.dtype), axis=-1)

tests:
  call: paddle.incubate.softmax_mask_fuse(x, mask)
  dtypes: [f32, f64]
  vary:
    x: [[2, 3, 4, 5]]
    mask: [[2, 1, 4, 5]]
