version: 2
macros:
  random_integers:
    summary: >-
      Draws i32 values from 0 up to `count`. With a seed of 0 they differ on every run. With
      another they repeat, as in Paddle; OpenVINO restarts only its Mersenne twister on every run.
    params: [shape, count, seed]
    targets: [RandomUniform-8]
    rules:
      general:
        result: >-
          RandomUniform(shape, const(0, i32), const(count, i32), output_type=i32,
          global_seed=abs(seed), op_seed=0, alignment='tensorflow' if seed == 0 else 'pytorch')

  random_fractions:
    summary: Draws f32 values evenly from between 0 and 1, never either of the two.
    params: [shape, seed]
    rules:
      general:
        result: (cast(random_integers(shape, 2 ** 23, seed), f32) + 0.5) * 2.0 ** -23

  random_between:
    summary: >-
      Draws evenly between two numbers. Then `marks` elements, the first and every one that lies
      `gap` others further on, are set to `mark`.
    params: [shape, low, high, seed, marks, gap, mark]
    targets: [Reshape-1]
    let:
      draws: random_fractions(shape, seed) * (high - low) + low
    rules:
      plain:
        when: marks <= 0
        result: draws
      marked:
        let:
          place: Reshape(count_up(prod(shape), i64), shape)
        result: select((place % (gap + 1) == 0) & (place < marks * (gap + 1)), mark, draws)

  random_whole:
    summary: Draws whole numbers from `low` up to `high`, as i32.
    params: [shape, low, high, seed]
    rules:
      too_wide:
        when: low < INT_MIN or high - 1 > INT_MAX or high - low > INT_MAX
        refuse: its range does not fit in the 32 bits that OpenVINO's CPU plugin has
      # OpenVINO takes 32 bits modulo the range, which visibly favours the low part of a wide one.
      # So a block is drawn and then a place in it, and the plain draw serves only past the end.
      wide:
        when: high - low > 2 ** 20
        let:
          block: (high - low) // 2 ** 15 + 1
          which, place, plain: >-
            [random_integers(shape, count, abs(seed) + i if seed else 0)
            for i, count in enumerate([2 ** 15, block, high - low])]
          drawn: which * block + place
        result: select(drawn < high - low, drawn, plain) + low
      general:
        result: random_integers(shape, high - low, seed) + low

  random_normal:
    summary: Draws f32 values from a normal distribution.
    params: [shape, mean, std, seed]
    rules:
      general:
        result: inverse_erf(random_fractions(shape, seed) * 2 - 1) * (2 ** 0.5 * std) + mean

  random_exponential:
    summary: Draws positive f32 values from the exponential distribution with a mean of 1.
    params: [shape]
    targets: [Log-1]
    rules:
      general:
        result: -Log(random_fractions(shape, 0))

  random_counts:
    summary: >-
      Draws counts where k + 1 is (a - b * k) / (k + 1) times as likely as k, which covers Poisson's
      and the binomial distribution. One walk adds up the weights of the counts within six
      deviations of the mean, and a second finds where they pass a random share of that total.
    params: [mean, a, b]
    targets: [Floor-1, Sqrt-1]
    let:
      first: Floor(max(mean - Sqrt(mean) * 6, 0))
      steps: int(largest_finite(Sqrt(mean)) * 12) + 12
      zeros: filled(0, mean.shape, f32)
      start: '[first, zeros + 1, zeros + 1, first]'
      _, _, total, _: 'loop(lambda i, state: next_count(state, a, b, 0), steps, start)'
      goal: total * random_fractions(mean.shape, 0)
      _, _, _, count: 'loop(lambda i, state: next_count(state, a, b, goal), steps, start)'
    rules:
      general:
        result: count

  next_count:
    summary: One step of the walks in `random_counts`.
    params: [state, a, b, goal]
    let:
      k, weight, total, count: state
      following: weight * max(a - b * k, 0) / (k + 1)
    rules:
      general:
        result: '[k + 1, following, total + following, select(total < goal, k + 1, count)]'

  random_log_gamma:
    summary: >-
      The logarithms of draws from gamma distributions, by Marsaglia and Tsang's method for
      alpha + 1 and a step down. It accepts 19 candidates in 20, so six are enough.
    params: [alpha]
    targets: [Log-1, Sqrt-1]
    let:
      tries: '[6, *alpha.shape]'
      centre: alpha + 2 / 3
      normal: random_normal(tries, 0, 1, 0)
      step: normal / Sqrt(centre * 9)
      logarithm: log_one_plus(step) * 3 # NaN where the step is below -1, and never accepted
      margin: normal * normal * 0.5 + centre * (logarithm - step * (3 + step * (3 + step)))
      accepted: margin + random_exponential(tries) > 0
      chosen: 'fold(lambda other, i: select(accepted[i], logarithm[i], other), range(6), 0.0)'
    rules:
      general:
        result: Log(centre) + chosen - random_exponential(alpha.shape) / alpha
