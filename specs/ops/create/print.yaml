version: 2
op: print
summary: Passes a tensor on. Paddle also prints it, which the converted model does not.
extends: unary
partwise: true

inputs:
  x: {dtypes: any}
attrs:
  first_n: {type: int, optional: true, ignore: Only shapes the printout.}
  message: {type: str, optional: true, ignore: Only shapes the printout.}
  summarize: {type: int, optional: true, ignore: Only shapes the printout.}
  print_tensor_name: {type: bool, optional: true, ignore: Only shapes the printout.}
  print_tensor_type: {type: bool, optional: true, ignore: Only shapes the printout.}
  print_tensor_shape: {type: bool, optional: true, ignore: Only shapes the printout.}
  print_tensor_layout: {type: bool, optional: true, ignore: Only shapes the printout.}
  print_tensor_lod: {type: bool, optional: true, ignore: Only shapes the printout.}
  print_phase: {type: str, optional: true, ignore: Says whether gradients are printed.}
  is_forward: {type: bool, optional: true, ignore: Says whether gradients are printed.}

names:
  - {format: pir, operands: [in], x: in}
  - {format: legacy, x: In}

rules:
  general:
    out: x

tests:
  call: paddle.static.Print(x, print_phase='backward')
  dtypes: [f32, i64]
