op: gelu
summary: Weights each value by the normal distribution function, or by its tanh approximation.
extends: real_function
targets: [Gelu-7, Sigmoid-1]

attrs:
  approximate: {type: bool, default: false}

rules:
  # (1 + tanh(u)) / 2 is sigmoid(2 * u), which the CPU plugin computes twice as fast.
  approximation:
    when: approximate and x.dtype == f32
    let:
      slope: (8 / PI) ** 0.5
    out: x * Sigmoid((x ** 2 * (slope * 0.044715) + slope) * x)
  general:
    out: Gelu(x, approximation_mode='TANH' if approximate else 'ERF')

tests:
  call: F.gelu(x, approximate)
  examples:
    special: {x: {shape: [16], draw: special}}
