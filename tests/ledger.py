"""The operators that something accounts for."""

from paddle2ov_ops import INDEX
from paddle2ov_ops.ledger import LEFT_OUT

HANDLED_BY_READERS = {
    "pir": {
        *("data", "feed", "fetch"),
        *("if", "pylayer", "select_input", "while"),
        *("create_array", "array_length", "array_pop", "array_read", "array_write_"),
        *("array_to_tensor", "assign_array", "slice_array", "slice_array_dense"),
    },
    "legacy": {
        *("feed", "fetch"),
        *("conditional_block", "conditional_block_infer", "pylayer", "select_input", "while"),
        *("lod_array_length", "read_from_array", "tensor_array_to_tensor", "write_to_array"),
    },
}


def listed(format):
    return {op for ops in LEFT_OUT.values() for op in ops[format]}


def decided(format):
    return {*INDEX[format], *HANDLED_BY_READERS[format], *listed(format)}
