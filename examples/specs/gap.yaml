op: gap
summary: A custom operator, the mean over height and width.
targets: [ReduceMean-1]

inputs:
  x: {dtypes: [f32]}
attrs:
  test_attr1: {type: ints, ignore: The mean does not depend on it.}
  test_attr2: {type: int, ignore: The mean does not depend on it.}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: legacy, x: X, out: Out}

rules:
  general:
    out: ReduceMean(x, [2, 3], keep_dims=True)
