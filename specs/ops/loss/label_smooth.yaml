version: 2
op: label_smooth
summary: Mixes labels with a prior over the last axis, which is uniform unless it is given.
targets: [Reshape-1]

inputs:
  label: {dtypes: [f32, f64]}
  prior_dist: {dtypes: [f32, f64], optional: true}
attrs:
  epsilon: {type: float, default: 0.0}
outputs:
  out: {dtype: label.dtype}

names:
  - {format: pir}
  - {format: legacy, label: X, prior_dist: PriorDist, out: Out}

rules:
  uniform:
    when: prior_dist is None
    out: label * (1 - epsilon) + epsilon / label.shape[-1]
  given_prior:
    out: label * (1 - epsilon) + Reshape(prior_dist, [-1] if label.rank else []) * epsilon

tests:
  call: F.label_smooth(label, prior_dist, epsilon)
  vary:
    label: [[3, 4], [2, 3, 4]]
    prior_dist: [null, [1, 4]]
    epsilon: [0.1, 0.75]
  examples:
    zero-d: {label: [], prior_dist: [1]}
