"""Find the first operator that is wrong when it is given Paddle's own operands."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from paddle2ov.core.errors import DataError, Error
from paddle2ov.core.program import If, Operator, While, describe_array
from paddle2ov.preparation.sites import Site
from paddle2ov.verification.alone import OPERATOR_TOLERANCE, difference_alone
from paddle2ov.verification.calls import Trial
from paddle2ov.verification.culprit import Culprit
from paddle2ov.verification.inside import Inside, Observation
from paddle2ov.verification.nodes import failing_node
from paddle2ov.verification.probes import Misshapen
from paddle2ov.verification.regions import opened

Search = Callable[[Inside, Trial, Collection[Operator]], Culprit | None]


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
    unopened, tolerance = list(taps.regions), min(OPERATOR_TOLERANCE, inside.tolerance)
    for site, got in seen.got.items():
        if among is not None and site.operator not in among:
            continue
        found = difference_alone(got, seen.expected[site], tolerance)
        if found.matches or inside.is_left_open(seen, site):
            continue
        if site.operator in taps.firings:
            apart = inside.probe(taps.all).only(site, trial, seen.expected)
            is_right = difference_alone(apart, seen.expected[site], tolerance).matches
            return replace(blamed(site, found.text, seen), is_right_alone=is_right)
        # It is a region, or it reads a tensor array, which an earlier region may have filled.
        earlier = [item for item in unopened if item.origin.position <= site.operator.position]
        for region in reversed(earlier):
            unopened.remove(region)
            if culprit := _in_region(inside, seen, region):
                return culprit
        if inside.beyond_rounding(seen, [site]):  # a loop can magnify it from pass to pass
            return blamed(site, found.text, seen)
    return None


def wrong_operator_in_forks(
    inside: Inside, trial: Trial, among: Collection[Operator] | None = None
) -> Culprit | None:
    """Run both sides of each branch that goes by the data, since no input may take one of them."""
    for fork in inside.taps.forks:
        sides = (0, 1) if among is None or fork.origin in among else ()
        for side in sides:
            searches = (first_wrong_operator, wrong_operator_in_forks)
            if culprit := _in_body(inside, trial, fork, side, searches):
                return culprit
    return None


def _in_region(inside: Inside, seen: Observation, region: If | While) -> Culprit | None:
    tests = [item for site, item in seen.expected.items() if site.variable is region.condition]
    sides = [0] if isinstance(region, While) else [int(not tests[-1].all())] if tests else [0, 1]
    found = (_in_body(inside, seen.trial, region, side, [first_wrong_operator]) for side in sides)
    return next(filter(None, found), None)


def _in_body(
    inside: Inside, trial: Trial, region: If | While, side: int, searches: Sequence[Search]
) -> Culprit | None:
    try:
        oracle, body = opened(inside.deployment, region, side)
        feed = {name: trial.feed[name] for name in oracle.deployment.program.inputs}
        within, call = Inside(oracle, inside.tolerance), Trial(feed, {}, feed)
        return next(filter(None, (search(within, call, body) for search in searches)), None)
    except Error:  # the body does not run outside its region, which is then judged as a whole
        return None
