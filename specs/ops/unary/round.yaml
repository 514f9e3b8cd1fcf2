version: 2
op: round
summary: Rounds to a number of decimals. Where ties go depends on the release.
extends: unary
partwise: true

inputs:
  x: {dtypes: [f16, f32, f64, i32, i64]}
attrs:
  decimals: {type: int, default: 0}

# A file that names no release takes the first entry of its format, and such legacy files are old.
names:
  - {format: pir, since: 3.1, sets: [ties_to_even]}
  - {format: pir, until: 3.1}
  - {format: legacy, until: 3.1}
  - {format: legacy, since: 3.1, sets: [ties_to_even]}

flags:
  ties_to_even: Earlier releases round halves away from zero.

macros:
  nearest_whole:
    summary: Rounds. The plugin's own mode for ties away from zero takes 0.49999997 to 1.
    params: [x, ties_to_even]
    targets: [Round-5, Sign-1]
    let:
      even: Round(x, mode='half_to_even')
    rules:
      to_even:
        when: ties_to_even
        result: even
      away_from_zero:
        result: select(abs(x - even) == 0.5, x + Sign(x) * 0.5, even)

let:
  unit: 10.0 ** abs(decimals)

rules:
  integer:                              # Paddle leaves these alone even for negative `decimals`
    when: x.dtype in INTEGERS
    out: x
  whole:
    when: decimals == 0
    out: nearest_whole(x, ties_to_even)
  fraction:
    when: decimals > 0
    out: nearest_whole(x * unit, ties_to_even) / unit
  tens:
    out: nearest_whole(true_quotient(x, unit), ties_to_even) * unit

tests:
  call: paddle.round(x)
  dtypes: {pir: [f32, f64, i32, i64], legacy: [f32, f64]}
  draw: {x: halves}
  examples:
    near-ties: {x: {values: [0.49999997, -0.49999997, 0.5, 2.5, -2.5, 8388609.0, .inf, .nan]}}
    decimals:
      call: paddle.round(x, decimals)
      formats: [pir]
      vary: {decimals: [1, 2, -1, -2]}
      x: {values: [0.125, -0.25, 1.378, 15.0, 25.0, -35.0, 250.0, 1350.0, 1234.567]}
    pir-3-0:
      release: 3.0
      op: pir round
      x: {values: [0.5, 2.5, -0.5]}
      expect: {out: [1.0, 3.0, -1.0]}
    legacy-3-1:
      release: 3.1
      op: legacy round
      x: {values: [0.5, 1.5, -2.5]}
      expect: {out: [0.0, 2.0, -2.0]}
    no-release:
      release: unknown
      op: legacy round
      x: {values: [0.5, 2.5]}
      expect: {out: [1.0, 3.0]}
