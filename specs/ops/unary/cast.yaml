version: 2
op: cast
summary: >-
  Converts to another dtype. Reals round toward zero to become integers, short integers wrap around,
  all but zero become true, and complex values keep their real part.

inputs:
  x: {dtypes: [bool, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c64, c128]}
attrs:
  dtype: {type: dtype}
  in_dtype: {type: dtype, optional: true, ignore: The input has its own dtype.}
outputs:
  out: {dtype: dtype}

# A file that names no release takes the first entry of its format, and such legacy files are old.
names:
  - {format: pir, since: 3.2}
  - {format: pir, until: 3.2, sets: [cuts_f16]}
  - {format: legacy, until: 3.0, x: X, dtype: out_dtype, out: Out, sets: [cuts_f16, cuts_bf16]}
  - {format: legacy, since: 3.0, until: 3.2, x: X, dtype: out_dtype, out: Out, sets: [cuts_f16]}
  - {format: legacy, since: 3.2, x: X, dtype: out_dtype, out: Out}

flags:
  cuts_f16: Paddle's CPU kernel drops the digits that f16 lacks, where later ones round to nearest.
  cuts_bf16: The same for bf16.

macros:
  nearest_with_bits:
    summary: Rounds f32 values to fewer significant bits, ties to even, by Veltkamp's splitting.
    params: [x, bits]
    let:
      raised: x * 2.0 ** (24 - bits) + x
    rules:
      general:
        result: raised - (raised - x)

  with_bits:
    summary: Rounds or cuts f32 values to fewer significant bits.
    params: [x, bits, cuts]
    let:
      nearest: nearest_with_bits(x, bits)
    rules:
      rounded:
        when: not cuts
        result: nearest
      cut:
        let:
          previous: nearest_with_bits(nearest * (1 - 2.0 ** -bits), bits)
        result: select(abs(nearest) > abs(x), previous, nearest)

  as_f16_holds:
    summary: The f32 values that f16 holds in place of these.
    params: [x, cuts]
    targets: [Round-5]
    let:
      steps: x * 2.0 ** 24              # below 2 ** -14, f16 counts in even steps
      subnormal: (toward_zero(steps) if cuts else Round(steps, mode='half_to_even')) * 2.0 ** -24
      finite: select(abs(x) < 2.0 ** -14, subnormal, with_bits(x, 11, cuts))
    rules:
      general:
        result: select(abs(x) > 65504 if cuts else abs(x) >= 65520, x * INF, finite)

  as_bf16_holds:
    summary: The f32 values that bf16 holds in place of these.
    params: [x, cuts]
    let:
      huge: abs(x) > 1e30               # these would overflow in the splitting
      rounded: with_bits(select(huge, x * 2.0 ** -20, x), 8, cuts)
    rules:
      general:
        result: select(abs(x) == INF, x, select(huge, rounded * 2.0 ** 20, rounded))

let:
  real: x.real if x.dtype in [c64, c128] else x

rules:
  unchanged:
    when: x.dtype == dtype
    out: x
  to_boolean:
    when: dtype == bool
    out: truth_of(x)
  exact:
    when: dtype in [c64, c128] or x.dtype == bool
    out: cast(x, dtype)
  to_short_integer:                     # which wraps around
    when: dtype in [u8, i8, i16]
    out: cast(cast(real, i32), dtype)
  # Within a model the plugin keeps 16-bit values in 32 bits.
  to_f16:
    when: dtype == f16
    out: cast(as_f16_holds(cast(real, f32), cuts_f16), f16)
  to_bf16:
    when: dtype == bf16
    out: cast(as_bf16_holds(cast(real, f32), cuts_bf16), bf16)
  general:
    out: cast(real, dtype)

tests:
  call: paddle.cast(x, dtype)
  dtypes: [bool, u8, i16, i32, i64, f16, f32, f64]
  vary:
    x: [[], [0, 2], [2, 5]]
    dtype: [f32, f64, f16, i32, i64, i16, i8, u8, bool]
  examples:
    unchanged: {x: {shape: [3], dtype: f32}}
    from-boolean: {x: {shape: [8], dtype: bool}, vary: {dtype: [f32, f16, u8]}}
    fractions-are-true: {x: {values: [0.0, 0.25, -0.5, 256.0, .nan], dtype: f32}, dtype: bool}
    integer-round-trip:
      call: paddle.cast(paddle.cast(x * 1.5, dtype), 'float32') * 0.5 + x
      x: {values: [-1.9, 1.9, 0.5, 100.7, -200.3, 30000.5, -70000.1], dtype: f32}
      vary: {dtype: [i64, i32, i16, u8]}
    integers-wrap-around:
      call: paddle.cast(paddle.cast(x, dtype), 'int64') + x
      x: {values: [-3, 128, 300, -32769, 16777217], dtype: i64}
      vary: {dtype: [i32, i16, u8, f32]}
    signed-bytes:                       # Paddle 2's API lacks these and the complex casts
      call: paddle.cast(paddle.cast(x, 'int8'), 'float32') + x
      formats: [pir]
      x: {values: [-3.5, 128.0, 300.7, -200.0], dtype: f32}
    f16-round-trip:                     # the factor makes the smallest values count
      call: paddle.cast(paddle.cast(x, 'float16'), 'float32') * 1e8
      x:
        dtype: f32
        values: [1.0009, -1.9999, 2049.0, 2051.0, 65504.0, 65504.5, 65519.0, -65520.0, 1e-7,
                 -3.103e-5, 7.1e-5, 0.0, 3e38, -.inf, .nan]
    f16-many: {call: 'x.cast("float16").cast("float32")', x: {shape: [200], dtype: f32}}
    bf16-round-trip:
      call: paddle.cast(paddle.cast(x, 'bfloat16'), 'float32')
      x: {values: [1.007, -1.999, 257.0, 259.0, 7e4, 0.0, 1.234e37, -3.4e38, .inf], dtype: f32}
    from-complex:
      call: paddle.cast(paddle.as_complex(x), dtype)
      dynamic: {x: [0]}
      x: {values: [[0.0, 0.0], [0.0, 1.5], [-2.75, 0.5]], dtype: f32}
      vary: {dtype: [f32, i32, bool]}
      formats: [pir]
    to-complex:
      call: paddle.as_real(paddle.cast(x, dtype))
      x: [5]
      dtypes: [f32, i32]
      vary: {dtype: [c64, c128]}
      formats: [pir]
    wider-complex:
      call: paddle.as_real(paddle.cast(paddle.as_complex(x), 'complex128'))
      dynamic: {x: [0]}
      x: {shape: [5, 2], dtype: f32}
      formats: [pir]
    pir-3-1:
      release: 3.1
      op: pir cast
      x: {values: [2051.0, 65510.0], dtype: f32}
      dtype: f16
      expect: {out: [2050.0, .inf]}
    legacy-3-1:
      release: 3.1
      op: legacy cast
      x: {values: [2051.0, 65510.0], dtype: f32}
      dtype: f16
      expect: {out: [2050.0, .inf]}
    legacy-3-2:
      release: 3.2
      op: legacy cast
      x: {values: [2051.0, 65510.0], dtype: f32}
      dtype: f16
      expect: {out: [2052.0, 65504.0]}
