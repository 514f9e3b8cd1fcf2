"""Derive PIR files from one: with more outputs, one operator alone, or a region's body inlined."""

from __future__ import annotations

import copy
import itertools
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from paddle2ov.core.dtypes import BY_NUMPY
from paddle2ov.core.program import Array, Operator, Program, Variable
from paddle2ov.readers.pir import value_ids
from paddle2ov.readers.pir_document import Json
from paddle2ov.verification.splicing import spliced

_FIRST_FREE_ID = 10**8
_ID = re.compile(rb'"%":\s*(\d+)')


def with_taps(program: Program, taps: Sequence[tuple[int, Variable]]) -> bytes:
    """Add as outputs each variable as it is before the operator at its position."""
    document = json.loads(program.content)
    ops, ids = _ops(document), value_ids(program.content)
    types = {result["%"]: result["TT"] for op in ops for result in _results(op)}
    fresh = itertools.count(_FIRST_FREE_ID)
    copies, fetches = [], []
    for column, (position, variable) in enumerate(taps, len(program.outputs)):
        source = ids[variable.name]
        # A copy, since a later operator may work in place.
        tap = _op("assign", [source], next(fresh), types[source])
        copies.append((position, tap))
        fetches.append(_fetch(tap["O"][0], next(fresh), column))
    ops[:] = spliced(ops, copies) + fetches
    return json.dumps(document).encode()


def alone(
    program: Program,
    _: Operator,
    fed: Mapping[str, tuple[Variable, Array]],
    results: Sequence[Variable],
) -> bytes:
    """Keep the operator, with its constants and weights. `fed` has its other operands."""
    document = json.loads(program.content)
    ops, ids = _ops(document), value_ids(program.content)
    types = {result["%"]: result["TT"] for op in ops for result in _results(op)}
    given = {ids[variable.name]: (name, array) for name, (variable, array) in fed.items()}
    wanted = {ids[variable.name] for variable in results}
    needed, kept = set(wanted), []
    for op in reversed(ops):
        if needed.intersection(result["%"] for result in _results(op)) - given.keys():
            kept.append(op)
            needed.update(operand["%"] for operand in op.get("I", []))
    fresh = itertools.count(_FIRST_FREE_ID)
    ops[:] = [
        *(_data(number, types[number], *given[number]) for number in given),
        *reversed(kept),
        *(
            _fetch({"%": ids[variable.name], "TT": types[ids[variable.name]]}, next(fresh), column)
            for column, variable in enumerate(results)
        ),
    ]
    return json.dumps(document).encode()


def ending_in_body(program: Program, region: Operator, side: int, passes: int) -> bytes:
    """Replace a region and all that follows by passes through one of its bodies. No outputs."""
    document = json.loads(program.content)
    ops = _ops(document)
    holder, kept = ops[region.position], ops[: region.position]
    [block] = holder["regions"][side]["blocks"]
    fresh = itertools.count(max(map(int, _ID.findall(program.content))) + 1)
    handed = holder["I"]
    for _ in range(passes):
        arguments = zip(block.get("args", []), handed[1:], strict=False)
        ids = {argument["#"]: value["%"] for argument, value in arguments}
        *body, end = (_renumbered(op, ids, fresh) for op in copy.deepcopy(block["ops"]))
        kept, handed = kept + body, end["I"]
    ops[:] = [op for op in kept if op["#"] != "1.fetch"]
    return json.dumps(document).encode()


def _renumbered(op: Json, ids: dict[int, int], fresh: Iterator[int]) -> Json:
    for operand in op.get("I", []):
        operand["%"] = ids.get(operand["%"], operand["%"])
    for block in (block for region in op.get("regions", []) for block in region["blocks"]):
        for inner in block["ops"]:
            _renumbered(inner, ids, fresh)
    for result in _results(op):
        if number := result["%"]:
            result["%"] = ids[number] = next(fresh)
    return op


def _ops(document: Json) -> list[Json]:
    ops: list[Json] = document["program"]["regions"][0]["blocks"][0]["ops"]
    return ops


def _results(op: Json) -> list[Json]:
    return [op["O"]] if isinstance(op["O"], dict) else list(op["O"])


def _op(
    kind: str, operands: list[int], result: int, recorded: Json, **attrs: tuple[str, Any]
) -> Json:
    return {
        "#": f"1.{kind}",
        "I": [{"%": operand} for operand in operands],
        "O": [{"%": result, "TT": recorded}],
        "A": [{"N": name, "AT": {"#": tag, "D": value}} for name, (tag, value) in attrs.items()],
        "OA": [],
    }


def _fetch(source: Json, result: int, column: int) -> Json:
    name = ("0.a_str", f"output_{column}")
    return _op("fetch", [source["%"]], result, source["TT"], name=name, col=("0.a_i32", column))


def _data(result: int, recorded: Json, name: str, array: Array) -> Json:
    return _op(
        "data",
        [],
        result,
        recorded,
        name=("0.a_str", name),
        shape=("1.a_intarray", recorded["D"][1]),
        dtype=("1.a_dtype", BY_NUMPY[array.dtype].paddle_name),
        place=("1.a_place", [0, 0, ""]),
    )
