version: 2
op: fft_r2c
summary: The Fourier transform of a real signal, whole or without the redundant half.
extends: fourier

inputs:
  x: {dtypes: [f32, f64]}
attrs:
  onesided: {type: bool}
outputs:
  out: {dtype: c64 if x.dtype == f32 else c128}

let:
  last: half_spectrum(x, along[-1]) if onesided else full_spectrum(x, along[-1])
  spectrum: conjugate_if(complex_spectra(last, along[:-1]), not forward)
  count: prod([x.shape[axis] for axis in along])

rules:
  general:
    out: spectrum * fourier_scale(normalization, forward, count)

tests:
  call: |
    transform = [[paddle.fft.ifftn, paddle.fft.fftn], [paddle.fft.ihfftn, paddle.fft.rfftn]]
    z = transform[onesided][forward](x, axes=axes, norm=normalization)
    paddle.real(z), paddle.imag(z)
  vary:
    x: [[3, 4, 6], [2, 5, 7], [4, 1, 2], [2, 3, 1]]
    axes: [[-1], [0], [1, 2], [2, 0], [0, 1, 2]]
  examples:
    squares-of-places-pass-32-bits:     # for the rewrite `long_spectrum`
      call: paddle.as_real(paddle.fft.rfft(x))
      x: {shape: [1, 50001], draw: [-0.01, 0.01]}
      dtypes: [f32]
    speech-frames:
      call: paddle.as_real(paddle.fft.rfft(x, norm='ortho'))
      x: [2, 400]
    shortened:
      call: paddle.as_real(paddle.fft.rfft(x, n=5))
      x: [2, 8]
      dynamic: {x: [0]}
