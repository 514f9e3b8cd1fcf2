"""Compare a model's inner tensors with Paddle's."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from paddle2ov.core.program import Array
from paddle2ov.preparation.sites import Site
from paddle2ov.verification.alone import difference_alone, is_left_open
from paddle2ov.verification.calls import Trial
from paddle2ov.verification.differences import CLOSE, difference
from paddle2ov.verification.leeway import is_within, leeway
from paddle2ov.verification.oracle import Oracle
from paddle2ov.verification.probes import Probe
from paddle2ov.verification.reference import Jitter
from paddle2ov.verification.taps import Taps

Values = Mapping[Site, Array]


@dataclass(frozen=True)
class Observation:
    trial: Trial
    outputs: Mapping[str, Array]
    got: Values
    expected: Values


class Inside:
    """`tolerance` is the error that needs no other excuse than that each operator is right."""

    def __init__(self, oracle: Oracle, tolerance: float) -> None:
        self.oracle, self.deployment, self.tolerance = oracle, oracle.deployment, tolerance
        self._probes: dict[tuple[tuple[Site, ...], bool], Probe] = {}

    @cached_property
    def taps(self) -> Taps:
        return Taps(self.deployment)

    def observe(self, trial: Trial, sites: Sequence[Site], forced: bool = True) -> Observation:
        expected = self.oracle.inner(trial, sites)
        return Observation(trial, *self.probe(sites, forced)(trial, expected), expected)

    def probe(self, sites: Sequence[Site], forced: bool = True) -> Probe:
        if (key := (tuple(sites), forced)) not in self._probes:
            self._probes[key] = Probe(self.deployment, sites, forced)
        return self._probes[key]

    def operands(self, trial: Trial, site: Site, values: Values) -> dict[str, Array]:
        """Return Paddle's values of what the site's operator reads, without the constants."""
        names = {variable.name for slot in site.operator.inputs.values() for variable in slot}
        computed = [item for item in self.taps.operands(site) if any(item.operator.inputs.values())]
        return {name: array for name, array in trial.feed.items() if name in names} | {
            item.variable.name: values[item] for item in computed if item in values
        }

    def is_left_open(self, seen: Observation, site: Site) -> bool:
        operands = self.operands(seen.trial, site, seen.expected).values()
        return is_left_open(site, seen.got[site], seen.expected[site], operands, self.taps)

    def differing(self, seen: Observation, tolerance: float) -> list[Site]:
        def matches(site: Site) -> bool:
            is_output = site in self.taps.ends and not self.taps.is_decision(site)
            measure = difference if is_output else difference_alone
            return measure(seen.got[site], seen.expected[site], tolerance).matches

        return [
            site for site in seen.got if not matches(site) and not self.is_left_open(seen, site)
        ]

    def beyond_rounding(self, seen: Observation, suspects: Sequence[Site]) -> list[Site]:
        """Keep the sites that are further off than rounding moves them in Paddle itself."""
        witnesses: list[Values] = []
        sites = tuple(suspects)
        for jitter in self._jitters():
            if not suspects:
                break
            witnesses.append(self.oracle.inner(seen.trial, sites, jitter))
            suspects = [
                site
                for site in suspects
                for expected in [seen.expected[site]]
                if not is_within(
                    seen.got[site], expected, leeway([item[site] for item in witnesses], expected)
                )
            ]
        return list(suspects)

    def leeways(self, trial: Trial) -> Iterator[dict[str, Array]]:
        """Yield each output's leeway, which grows with every further run of Paddle."""
        witnesses = [dict(trial.expected)]
        for jitter in (None, *self._jitters()):
            witnesses += [self.oracle.outputs(trial, jitter)] if jitter else []
            yield {
                name: leeway([item[name] for item in witnesses], expected)
                for name, expected in trial.expected.items()
            }

    def _jitters(self) -> list[Jitter]:
        """Whoever asks for less than rounding gets no allowance for it."""
        steps = () if self.tolerance < CLOSE else self.deployment.rounding.value
        return [Jitter(step, seed) for seed, step in enumerate(steps)]
