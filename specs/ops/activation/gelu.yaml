version: 2
op: gelu
summary: Weights each value by the normal distribution function, or by its tanh approximation.
extends: real_function
targets: [Gelu-7, Sigmoid-1]
limits:
  - >-
    Straight after a sum, a product, a convolution or a transposition, the exact form makes NaN of
    infinity with AVX-512, and without it does not overflow from 1.7e38 on, as Paddle does.

attrs:
  approximate: {type: bool, default: false}

rules:
  # (1 + tanh(u)) / 2 is sigmoid(2 * u), which the CPU plugin computes twice as fast.
  approximation:
    when: approximate and x.dtype == f32
    let:
      slope: (8 / PI) ** 0.5
    out: x * Sigmoid((x ** 2 * (slope * 0.044715) + slope) * x)
  approximation_in_other_dtypes:
    when: approximate
    out: Gelu(x, approximation_mode='TANH')
  # The plugin fuses it into the layer before, which a guard would prevent.
  after_a_layer:
    when: made_by(x, 'Add') or made_by(x, 'MatMul') or made_by(x, 'Transpose') or is_convolved(x)
    out: Gelu(x, approximation_mode='ERF')
  general:                              # Paddle doubles before it halves
    out: select(x < 10, Gelu(x, approximation_mode='ERF'), (x + x) * 0.5)

tests:
  call: F.gelu(x, approximate)
  examples:
    special: {x: {shape: [16], draw: special}}
    huge: {x: {values: [3e38, .inf, .nan, 9.0, 11.0]}, approximate: false}
    after-a-layer: {call: 'F.gelu(x + x.abs() * 0.5)', x: [12]}
