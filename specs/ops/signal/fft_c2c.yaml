version: 2
op: fft_c2c
summary: The Fourier transform of a complex signal, or its inverse.
extends: fourier

outputs:
  out: {dtype: x.dtype}

let:
  spectrum: conjugate_if(complex_spectra(conjugate_if(x, not forward), along), not forward)
  count: prod([x.shape[axis] for axis in along])

rules:
  general:
    out: spectrum * fourier_scale(normalization, forward, count)

tests:
  call: |
    transform = paddle.fft.fftn if forward else paddle.fft.ifftn
    paddle.as_real(transform(paddle.complex(x[0], x[1]), axes=axes, norm=normalization))
  dtypes: [f32, f64]
  vary:
    x: [[2, 3, 4, 6], [2, 2, 5, 8], [2, 4, 1, 2]]
    axes: [[-1], [0], [1, 2], [2, 0], [0, 1, 2]]
  examples:
    long-and-no-power-of-two: {vary: {x: [[2, 1, 1, 400], [2, 1, 1, 729]]}, normalization: ortho}
