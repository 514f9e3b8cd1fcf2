version: 2
rewrite: long_spectrum
summary: A long Fourier transform is a convolution, since the CPU plugin's may take quadratic time.
targets: [RDFT-9]

match: RDFT(signal, along)
let:
  axis: numbers(along)[0] % signal.rank
  length: signal.shape[axis]
  wanted: is_awkward(length)
when:
  - not known(wanted) or wanted
to: >-
  branch(wanted,
  lambda: paired(leading_part(spectrum_by_chirps(cast(signal, c64), axis), length // 2 + 1, axis)),
  lambda: RDFT(signal, along))
gives_up: The order of rounding. One NaN or infinity makes all frequencies NaN.

tests:
  inputs:
    x: {shape: [2, 1501], draw: [-0.1, 0.1]}
    columns: {shape: [1100, 2], draw: [-0.1, 0.1]}
    short: [6, 30]
  fires:
    real: paddle.as_real(paddle.fft.rfft(x))
    complex-along-a-dynamic-axis: >-
      paddle.as_real(paddle.fft.fft(paddle.complex(columns, columns * columns), axis=0))
    short-along-a-dynamic-axis: paddle.as_real(paddle.fft.rfft(short, axis=0))
  misses:
    short: paddle.as_real(paddle.fft.rfft(short))
    power-of-two: paddle.as_real(paddle.fft.rfft(x, 2048))
