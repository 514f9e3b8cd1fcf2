version: 2
op: memcpy
summary: A copy of a tensor on another device, or in another device's format.
extends: unary
partwise: true

inputs:
  x: {dtypes: any}
attrs:
  dst_place_type: {type: int, optional: true, ignore: Chooses a device.}
  storage: {type: int, optional: true, ignore: Chooses how an NPU stores the same values.}

names:
  - {format: pir}
  - {format: pir, op: memcpy_d2h}
  - {format: pir, op: memcpy_h2d}
  - {format: pir, op: npu_identity, storage: format}
  - {format: legacy}
  - {format: legacy, op: memcpy_d2h}
  - {format: legacy, op: memcpy_h2d}
  - {format: legacy, op: npu_identity, x: x, storage: format, out: out}

rules:
  general:
    out: x

tests:
  call:
    pir: getattr(paddle._C_ops, spelling)(x, 0)
    legacy: legacy_op(spelling, 'Out', X=x, dst_place_type=0)
  dtypes: [f32, i64]
  vary:
    spelling: [memcpy, memcpy_d2h, memcpy_h2d]
  examples:
    npu:
      call:
        pir: paddle._C_ops.npu_identity(x, -1)
        legacy: legacy_op('npu_identity', 'out', x=x)
