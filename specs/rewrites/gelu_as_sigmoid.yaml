version: 2
rewrite: gelu_as_sigmoid
summary: (1 + tanh(u)) / 2 is sigmoid(2 * u), which the CPU plugin computes twice as fast.
targets: [Gelu-7, Sigmoid-1]

match: Gelu(x, approximation_mode='TANH')
let:
  slope: (8 / PI) ** 0.5
when:
  - x.dtype == f32
to: x * Sigmoid((x ** 2 * (slope * 0.044715) + slope) * x)
gives_up: The order of rounding.

tests:
  inputs: {x: [2, 12], double: {shape: [4], dtype: f64}}
  fires:
    approximate: F.gelu(x, True)
  misses:
    exact: F.gelu(x)
    double: F.gelu(double, True)
