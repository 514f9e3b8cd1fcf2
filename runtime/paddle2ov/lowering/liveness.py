"""Keep the steps that the outputs need, and find what each region must hand on."""

from __future__ import annotations

from dataclasses import replace

from paddle2ov.lowering.plan import Branching, Call, Looping, Obstacle, Step
from paddle2ov.program import ArrayAccess, Copy, Variable


def prune(steps: list[Step], needed: set[Variable]) -> tuple[list[Step], set[Variable]]:
    """Return the steps that compute `needed`, and the variables they read from before them."""
    live, kept = set(needed), []
    for step in reversed(steps):
        if live.isdisjoint(writes(step)):
            continue
        if isinstance(step, Branching):
            step, live = _prune_branching(step, live)
        elif isinstance(step, Looping):
            step, live = _prune_looping(step, live)
        else:
            if isinstance(step, Copy):
                pairs = [
                    pair for pair in zip(step.sources, step.targets, strict=True) if pair[1] in live
                ]
                step = Copy(*map(list, zip(*pairs, strict=True)))
            live.difference_update(writes(step))
            live.update(_reads(step))
        kept.append(step)
    return kept[::-1], live


def _prune_branching(step: Branching, live: set[Variable]) -> tuple[Step, set[Variable]]:
    then, read_then = prune(step.then, live)
    otherwise, read_otherwise = prune(step.otherwise, live)
    results = [variable for variable in _written(then + otherwise) if variable in live]
    pruned = replace(step, then=then, otherwise=otherwise, results=results)
    return pruned, read_then | read_otherwise | {step.condition}


def _prune_looping(step: Looping, live: set[Variable]) -> tuple[Step, set[Variable]]:
    live = live | {step.condition}
    body, read = prune(step.body, live)
    while not read <= live:
        live |= read
        body, read = prune(step.body, live)
    carried = [variable for variable in _written(body) if variable in live]
    return replace(step, body=body, results=carried), live


def _written(steps: list[Step]) -> list[Variable]:
    return list(dict.fromkeys(variable for step in steps for variable in writes(step)))


def writes(step: Step) -> list[Variable]:
    match step:
        case Call():
            return [variable for output in step.results for variable in output]
        case Obstacle():
            return step.writes
        case Copy():
            return step.targets
        case ArrayAccess():
            return step.results
        case Branching():
            return _written(step.then + step.otherwise)
        case Looping():
            return _written(step.body)


def _reads(step: Call | Obstacle | Copy | ArrayAccess) -> list[Variable]:
    match step:
        case Call():
            return [variable for slot in step.inputs.values() for variable in slot]
        case Obstacle():
            return step.reads
        case Copy():
            return step.sources
        case ArrayAccess():
            return step.operands
