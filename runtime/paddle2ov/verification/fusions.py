"""Find where operators that are each right go wrong together."""

from __future__ import annotations

from bisect import bisect_left

from paddle2ov.preparation.sites import Site
from paddle2ov.verification.calls import Trial
from paddle2ov.verification.culprit import spelled
from paddle2ov.verification.differences import difference
from paddle2ov.verification.inside import Inside
from paddle2ov.verification.probes import Probe


def faulty_joint(inside: Inside, trial: Trial, wrong: Site) -> str | None:
    """A tensor that is an output is fused with none of its readers: find the one that cures it."""
    taps = inside.taps
    earlier, values = taps.all[: taps.all.index(wrong)], inside.oracle.inner(trial, taps.all)

    def is_cured(count: int) -> bool:
        chosen = {*taps.around_decisions, *earlier[:count]}
        probe = Probe(inside.deployment, [site for site in taps.all if site in chosen], True)
        return difference(probe(trial, values)[1][wrong], values[wrong], inside.tolerance).matches

    if not earlier:
        return None
    cure = earlier[bisect_left(range(len(earlier)), True, 1, key=is_cured) - 1]
    readers = {spelled(site.operator): None for site in taps.all if cure in taps.operands(site)}
    return (
        f"the error goes when {spelled(cure.operator)} is kept apart from {', '.join(readers)}, "
        f"at the tensor {cure.variable.name}"
    )
