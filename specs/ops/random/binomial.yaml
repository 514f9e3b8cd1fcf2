version: 2
op: binomial
summary: Draws how many of `count` trials succeed, each with probability `prob`.

inputs:
  count: {dtypes: [f32, f64]}
  prob: {dtypes: [f32, f64]}
outputs:
  out: {dtype: i64}

names:
  - {format: pir}
  - {format: legacy, since: 3.0}

let:
  trials, chance: '[cast(count, f32), cast(prob, f32)]'
  rarer: min(chance, 1 - chance)        # counting the rarer outcome keeps the odds finite
  odds: rarer / (1 - rarer)
  drawn: min(random_counts(trials * rarer, trials * odds, odds), trials)

rules:
  general:
    out: cast(select(chance > 0.5, trials - drawn, drawn), i64)

tests:
  formats: [pir]
  call: paddle.binomial(paddle.floor(count), prob)
  random: true
  draw: {count: [20, 22], prob: [0.2, 0.3]}
  vary: {count: [[4000]], prob: [[4000]]}
  examples:
    likely: {count: {shape: [4000], draw: [500, 501]}, prob: {shape: [4000], draw: [0.7, 0.71]}}
    certain: {count: {values: [5.0, 7.0, 0.0]}, prob: {values: [0.0, 1.0, 0.5]}, random: false}
    legacy:
      release: 3.3
      op: legacy binomial
      count: {values: [5.0, 7.0]}
      prob: {values: [0.0, 1.0]}
      expect: {out: [0, 7]}
      random: false
