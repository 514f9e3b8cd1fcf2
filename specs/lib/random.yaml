macros:
  random_integers:
    summary: >-
      Draws i32 values from 0 up to `count`. With a seed of 0 they differ on every run. With
      another they repeat, as in Paddle; OpenVINO restarts only its Mersenne twister on every run.
    params: [shape, count, seed]
    targets: [RandomUniform-8, Squeeze-1]
    let:
      padded: '[1, *shape]'             # the plugin skips a generator whose shape is []
      start: 0
    rules:
      fresh:
        when: seed == 0
        let:
          draws: >-
            RandomUniform(padded, const(start, i32), const(start + count, i32), output_type=i32,
            global_seed=0, op_seed=0, alignment='tensorflow')
        result: shifted(Squeeze(draws, [0]), -start)
      seeded:
        let:
          draws: >-
            RandomUniform(padded, const(0, i32), const(count, i32), output_type=i32,
            global_seed=abs(seed), op_seed=0, alignment='pytorch')
        result: Squeeze(draws, [0])

  random_fractions:
    summary: Draws f32 values evenly from between 0 and 1, never either of the two.
    params: [shape, seed]
    rules:
      general:
        result: (cast(random_integers(shape, 2 ** 23, seed), f32) + 0.5) * 2.0 ** -23
