"""Offer a node to the rewrites just before it is made."""

from __future__ import annotations

from paddle2ov.builder.graph import Trace
from paddle2ov.builder.rewriting.patterns import Holes, Rewrite
from paddle2ov.builder.tensor import Source, Tensor, Value
from paddle2ov.core.dtypes import DType
from paddle2ov.core.errors import Refusal

APPLY, RESULT = "_apply", "to"  # a rewrite is compiled to a macro, whose last rule gives its result


def rewritten(source: Source, trace: Trace) -> Value:
    """Return what the first rewrite that applies puts in the node's place, or None."""
    state = trace.rewriting
    makers = {made[0] for tensor in source[1] for made in tensor.sources}
    for rewrite in state.by_root[source[0]]():
        if rewrite.after and rewrite.after.isdisjoint(makers):
            continue
        # Its result is rewritten in turn, but not by itself, so rewriting always ends.
        if rewrite.name in state.choice.off or rewrite.name in state.under_way:
            continue
        for holes in rewrite.fits(rewrite.match, source, {}):
            if (result := _applied(rewrite, holes, trace)) is not None:
                state.fires(rewrite.name)
                if type(result) is Tensor and result.array is None:
                    result.sources += (source,)  # later patterns may fit either form
                return result
    return None


def _applied(rewrite: Rewrite, holes: Holes, trace: Trace) -> Value:
    state, outer_rules = trace.rewriting, trace.rules
    device, precision = state.choice.target
    values = {**holes, "device": device, "precision": precision and DType[precision]}
    trace.rules = []
    state.under_way.append(rewrite.name)
    try:
        return rewrite.apply(*map(values.get, rewrite.params))
    except (ArithmeticError, AttributeError, LookupError, Refusal, TypeError, ValueError) as error:
        has_held = f"{rewrite.name}.{APPLY}()/{RESULT}" in trace.rules
        if isinstance(error, Refusal) and not has_held:
            return None  # a condition that only the run could settle does not hold
        raise Refusal(
            f"the rewrite {rewrite.name} fails here, and --no-rewrite {rewrite.name} does without "
            f"it: {error}"
        ) from error
    finally:
        state.under_way.pop()
        state.reached.update(trace.rules)
        trace.rules = outer_rules
