version: 2
op: dropout
summary: >-
  Zeroes a random share of the values in training mode. At inference it passes them on, or scales
  them down by that share.

inputs:
  x: {dtypes: [f16, f32, f64]}
  seed_tensor: {type: int, optional: true}
  p: {type: float, default: 0.5}
attrs:
  is_test: {type: bool, default: false}
  mode: {type: str, default: downgrade_in_infer, only: [downgrade_in_infer, upscale_in_train]}
  seed: {type: int, default: 0}
  fix_seed: {type: bool, default: false}
outputs:
  out: {dtype: x.dtype}

names:
  - {format: pir}
  - format: legacy
    x: X
    seed_tensor: Seed
    p: dropout_prob
    mode: dropout_implementation
    out: Out

let:
  upscales: mode == 'upscale_in_train'
  chosen_seed: seed_tensor if seed_tensor is not None else seed if fix_seed else 0

rules:
  unchanged:
    when: is_test and upscales
    out: x
  scaled_down:
    when: is_test
    out: x * (1 - p)
  training:
    let:
      kept: x / (1 - p) if upscales else x
    out: select(random_fractions(x.shape, chosen_seed) < p, 0, kept)

tests:
  call:
    pir: paddle.assign(paddle._C_ops.dropout(x, None, p, True, mode, 0, False))
    legacy: >-
      F.dropout(x, p, training=False, mode=mode.replace('downgrade', 'downscale'))
  dtypes: [f32, f64]
  vary: {x: [[2, 5], [2, 3, 4]], p: [0.2, 1.0]}   # Paddle cannot scale down a vector
  fed: {p: [one]}
  examples:
    # Paddle's exporter sets `is_test`, so these imitate a file. The seed fixes which values stay.
    training:
      release: 3.3
      op: pir dropout
      x: {values: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]}
      p: 0.375
      mode: downgrade_in_infer
      seed: 7
      fix_seed: true
      expect: {out: [0.0, 2.0, 0.0, 0.0, 5.0, 6.0]}
    training-upscaled:
      release: 2.4
      op: legacy dropout
      x: {values: [1.0, 2.0, 3.0, 4.0, 5.0, 6.0]}
      p: 0.375
      mode: upscale_in_train
      seed_tensor: 7
      expect: {out: [0.0, 3.2, 0.0, 0.0, 8.0, 9.6]}
