version: 2
op: viterbi_decode
summary: The best sequence of tags for each sample, as long as the longest sample, and its score.
targets: [ReduceMax-1]

inputs:
  potentials: {dtypes: [f32, f64]}
  transition_params: {dtypes: [f32, f64]}
  lengths: {dtypes: [i64]}
attrs:
  include_bos_eos_tag: {type: bool, default: true}
outputs:                                # files record wrong dtypes for both
  scores: {dtype: potentials.dtype}
  path: {dtype: i64}

names:
  - {format: pir}
  - format: legacy
    potentials: Input
    transition_params: Transition
    lengths: Length
    scores: Scores
    path: Path

let:
  opening: transition_params[-1] if include_bos_eos_tag else None
  closing: transition_params[-2] if include_bos_eos_tag else None
  best, tags: best_tags(potentials, transition_params, opening, closing, lengths)

rules:
  general:
    scores: best
    path: tags[:, :int(ReduceMax(lengths, [0], keep_dims=False))]

tests:
  call: paddle.text.viterbi_decode(potentials, transition_params, lengths, include_bos_eos_tag)
  dynamic: {potentials: [0, 1], transition_params: []}
  vary:
    potentials: [[3, 6, 5]]
    transition_params: [[5, 5]]
    lengths: [{values: [6, 1, 3]}, {values: [2, 4, 0]}, {values: [1, 1, 1]}]
  examples:
    ties: {draw: {potentials: repeating, transition_params: repeating}}
    one-step: {potentials: [1, 1, 5], lengths: {values: [1]}}
    many-tags:
      potentials: [3, 6, 37]
      transition_params: [37, 37]
      draw: {potentials: repeating, transition_params: repeating}
