"""Find the first operator that is wrong when it is given Paddle's own operands."""

from __future__ import annotations

from collections.abc import Collection

from paddle2ov.errors import DataError, Error
from paddle2ov.preparation.sites import Site
from paddle2ov.program import If, Operator, While, describe_array
from paddle2ov.verification.alone import OPERATOR_TOLERANCE, difference_alone
from paddle2ov.verification.calls import Trial
from paddle2ov.verification.culprit import Culprit
from paddle2ov.verification.inside import Inside, Observation
from paddle2ov.verification.nodes import failing_node
from paddle2ov.verification.probes import Misshapen
from paddle2ov.verification.regions import opened


def first_wrong_operator(
    inside: Inside, trial: Trial, among: Collection[Operator] | None = None
) -> Culprit | None:
    taps = inside.taps

    def blamed(site: Site, text: str, seen: Observation | None = None) -> Culprit:
        values = seen.expected if seen else inside.oracle.inner(trial, taps.all)
        operands, firing = inside.operands(trial, site, values), taps.firings.get(site.operator)
        return Culprit(inside.deployment.program, site, firing, text, operands)

    try:
        seen = inside.observe(trial, taps.all)
    except Misshapen as error:
        expected = describe_array(error.expected)
        return blamed(error.site, f"its shape is {error.shape}, expected {expected}")
    except DataError as error:
        origin = failing_node(error)
        failed = (site for site in taps.all if origin and site.operator.index == origin.index)
        return next((blamed(site, str(error)) for site in failed), None)
    unopened = list(taps.regions)
    for site, got in seen.got.items():
        if among is not None and site.operator not in among:
            continue
        found = difference_alone(
            got, seen.expected[site], min(OPERATOR_TOLERANCE, inside.tolerance)
        )
        if found.matches or inside.is_left_open(seen, site):
            continue
        if site.operator in taps.firings:
            return blamed(site, found.text, seen)
        # It is a region, or it reads a tensor array, which an earlier region may have filled.
        earlier = [item for item in unopened if item.origin.position <= site.operator.position]
        for region in reversed(earlier):
            unopened.remove(region)
            if culprit := _in_region(inside, seen, region):
                return culprit
        if inside.beyond_rounding(seen, [site]):  # a loop can magnify it from pass to pass
            return blamed(site, found.text, seen)
    return None


def _in_region(inside: Inside, seen: Observation, region: If | While) -> Culprit | None:
    tests = [item for site, item in seen.expected.items() if site.variable is region.condition]
    sides = [0] if isinstance(region, While) else [int(not tests[-1].all())] if tests else [0, 1]
    for side in sides:
        try:
            oracle, body = opened(inside.deployment, region, side)
            feed = {name: seen.trial.feed[name] for name in oracle.deployment.program.inputs}
            trial = Trial(feed, {}, feed)
            if culprit := first_wrong_operator(Inside(oracle, inside.tolerance), trial, body):
                return culprit
        except Error:  # it does not run outside its region, which then takes the blame as a whole
            continue
    return None
