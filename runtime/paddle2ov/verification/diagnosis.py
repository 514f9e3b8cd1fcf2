"""Tell why a call's outputs are not Paddle's: a fault, a fusion, or rounding."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property

from paddle2ov.errors import DataError
from paddle2ov.lowering.report import origin_of
from paddle2ov.preparation.sites import Site
from paddle2ov.program import Array, describe_array
from paddle2ov.verification.alone import (
    OPERATOR_TOLERANCE,
    difference_alone,
    is_left_open,
    is_unstable_sort,
)
from paddle2ov.verification.calls import Subject, Trial
from paddle2ov.verification.culprit import Culprit, spelled
from paddle2ov.verification.deployment import Deployment
from paddle2ov.verification.differences import CLOSE, TOLERANCE, all_match, difference
from paddle2ov.verification.findings import Cause, Finding
from paddle2ov.verification.leeway import Rounding, is_within, leeway
from paddle2ov.verification.nodes import failing_node, first_differing_node
from paddle2ov.verification.oracle import Oracle
from paddle2ov.verification.probes import Misshapen, Probe
from paddle2ov.verification.reference import Jitter, PaddleError
from paddle2ov.verification.taps import RANDOM, REGIONS, Taps

Outputs = Mapping[str, Array]
Values = Mapping[Site, Array]


class Diagnosis:
    """`tolerance` is the error that needs no other excuse than that each operator is right."""

    def __init__(
        self, oracle: Oracle, tolerance: float | None, progress: Callable[[str], None]
    ) -> None:
        self.oracle, self.deployment, self.progress = oracle, oracle.deployment, progress
        self.tolerance = TOLERANCE if tolerance is None else tolerance
        self._is_strict = self.tolerance < CLOSE
        self._culprit = cache(self._first_wrong_operator)
        self._probe = cache(lambda sites, forced: Probe(self.deployment, sites, forced))

    @cached_property
    def taps(self) -> Taps:
        return Taps(self.deployment)

    @cached_property
    def _exact(self) -> Diagnosis:
        """The same conversion in f32, where a fault has no rounding to hide behind."""
        deployment = self.deployment
        options = replace(deployment.options, fp16=False, int8=False)
        exact = Deployment(deployment.program, options)
        return Diagnosis(Oracle(exact, self.oracle.reference), None, self.progress)

    @cached_property
    def _converted(self) -> Subject:
        deployment = self.deployment
        return Subject(deployment.conversion.model, deployment.precision)

    def jitters(self) -> list[Jitter]:
        steps = self.deployment.subject.rounding.value
        return [Jitter(step, seed) for seed, step in enumerate(steps)]

    def of_failure(self, trial: Trial, error: DataError) -> Finding:
        """Explain a call that raised."""
        if self._is_right_at_first(trial):
            return Finding(Cause.state, "a model that was just compiled is right on these inputs")
        if not self.deployment.ir and (culprit := self._culprit(trial)):
            return Finding(Cause.fault, str(culprit), culprit)
        return Finding(Cause.fault, f"Paddle takes these inputs, but {error}")

    def explain(self, trial: Trial, got: Outputs) -> Finding:
        self._check_repeatable(trial)
        if self.deployment.ir and not all_match(got, self._converted(trial)):
            return self._of_other_ir(trial, got)
        if self.deployment.subject.rounding is Rounding.f32:
            return self._in_f32(trial, got)
        return self._in_lower_precision(trial)

    def _check_repeatable(self, trial: Trial) -> None:
        is_random = any(RANDOM & names for names in self.taps.operations.values())
        if is_random and not all_match(self.oracle.outputs(trial), trial.expected):
            raise PaddleError(
                "the model draws random numbers, and Paddle's own outputs vary from call to call; "
                "end it before the draw with --output, or give --data on which they do not"
            )

    def _in_f32(self, trial: Trial, got: Outputs) -> Finding:
        if not self.taps.deciding and (fault := self._fault(trial)):
            return fault
        self.progress("comparing the stretches between decisions")
        sites = tuple(self.taps.around_decisions())
        values = self.oracle.inner(trial, sites)
        try:
            inner = self._probe(sites, True)(trial, values)[1]
        except (DataError, Misshapen) as error:
            return self._fault(trial) or Finding(Cause.fusion, f"with more outputs, {error}")
        wrong = self._differing(trial, inner, values, min(CLOSE, self.tolerance))
        if wrong:
            if fault := self._fault(trial):
                return fault
            wrong = self._beyond_rounding(trial, sites, inner, values)
        if wrong:
            return self._fusion(trial, sites, wrong[0])
        return self._of_right_stretches(trial, got, sites, values)

    def _of_right_stretches(
        self, trial: Trial, got: Outputs, sites: tuple[Site, ...], values: Values
    ) -> Finding:
        witnesses = []
        if self.taps.deciding:
            outputs, inner = self._probe(sites, False)(trial, values)
            if tie := self._first_tie(inner, values):
                witnesses = [outputs]
                if all_match(got, outputs, self.tolerance):
                    return Finding(Cause.rounding, tie)
        if all_match(got, trial.expected, self.tolerance):
            return Finding(Cause.rounding, "it adds up over operators that are each right")
        if self._outputs_within_leeway(trial, got):
            text = "Paddle's own outputs move as far when its weights are rounded otherwise"
            return Finding(Cause.rounding, f"{tie}; {text}" if witnesses else text)
        if self._is_right_at_first(trial):
            return Finding(Cause.state, "a model that was just compiled is right on these inputs")
        if self.deployment.options.output_type and not self.taps.deciding:
            return Finding(Cause.fault, "the outputs are right before they get --output-type")
        return self._fault(trial) or Finding(
            Cause.fusion,
            "each operator is right alone, and the error goes when the tensors at "
            f"{', '.join(sorted({site.operator.type for site in sites}))} are outputs too",
        )

    def _in_lower_precision(self, trial: Trial) -> Finding:
        self.progress("checking the same conversion in f32")
        exact = self._exact
        got = exact.deployment.subject(trial)
        if not all_match(got, trial.expected):
            finding = exact.explain(trial, got)
            if not finding.cause.is_harmless:
                return finding
        sites = tuple(self.taps.around_decisions())
        values = self.oracle.inner(trial, sites)
        inner = self._probe(sites, True)(trial, values)[1]
        smooth = {s: item for s, item in inner.items() if s.operator not in self.taps.deciding}
        rounding = self.deployment.subject.rounding.name
        if wrong := self._beyond_rounding(trial, sites, smooth, values):
            site = wrong[0]
            return Finding(
                Cause.fault,
                f"the model is right in f32, but in {rounding} it is further off than rounding "
                f"explains, by the time of {spelled(site.operator)}: "
                f"{difference(inner[site], values[site]).text}",
            )
        return Finding(
            Cause.precision, f"the model is right in f32, and this is what {rounding} costs"
        )

    def _of_other_ir(self, trial: Trial, got: Outputs) -> Finding:
        """The saved IR computes something else than a conversion now does."""
        if self._outputs_within_leeway(trial, got):
            is_exact = self.deployment.subject.rounding is Rounding.f32
            text = "Paddle's own outputs move as far when its weights are rounded otherwise"
            return Finding(Cause.rounding if is_exact else Cause.precision, text)
        if self._is_right_at_first(trial):
            return Finding(Cause.state, "a model that was just compiled is right on these inputs")
        self.progress("comparing every node with a new conversion")
        text = f"{self.deployment.ir} does not compute what converting the model now gives"
        if name := first_differing_node(self.deployment.model, self._converted.model, trial):
            origin = origin_of(name)
            of = f", of {origin.op} (operator {origin.index} of the file)" if origin else ""
            text += f"; the first node that differs is {name}{of}"
        return Finding(Cause.fault, text)

    def _is_right_at_first(self, trial: Trial) -> bool:
        deployment = self.deployment
        try:
            return all_match(Subject(deployment.model, deployment.precision)(trial), trial.expected)
        except DataError:
            return False

    def _operands(self, trial: Trial, site: Site, values: Values) -> dict[str, Array]:
        names = {variable.name for slot in site.operator.inputs.values() for variable in slot}
        computed = [item for item in self.taps.operands(site) if any(item.operator.inputs.values())]
        return {name: array for name, array in trial.feed.items() if name in names} | {
            item.variable.name: values[item] for item in computed if item in values
        }

    def _is_open(self, trial: Trial, site: Site, got: Array, values: Values) -> bool:
        operands = self._operands(trial, site, values).values()
        return is_left_open(site, got, values[site], operands, self.taps)

    def _differing(self, trial: Trial, inner: Values, values: Values, share: float) -> list[Site]:
        return [
            site
            for site, got in inner.items()
            if not (difference if site in self.taps.ends or share <= CLOSE else difference_alone)(
                got, values[site], share
            ).matches
            and not self._is_open(trial, site, got, values)
        ]

    def _beyond_rounding(
        self, trial: Trial, sites: Sequence[Site], inner: Values, values: Values
    ) -> list[Site]:
        wrong = self._differing(trial, inner, values, self.tolerance)
        witnesses: list[Values] = []
        for jitter in () if self._is_strict else self.jitters():
            if wrong:
                witnesses.append(self.oracle.inner(trial, sites, jitter))
                wrong = [
                    site
                    for site in wrong
                    if not is_within(
                        inner[site],
                        values[site],
                        leeway([item[site] for item in witnesses], values[site]),
                    )
                ]
        return wrong

    def _outputs_within_leeway(self, trial: Trial, got: Outputs) -> bool:
        return not self._is_strict and any(
            all(is_within(got[name], item, allowed[name]) for name, item in trial.expected.items())
            for allowed in self.leeways(trial)
        )

    def leeways(self, trial: Trial) -> Iterator[dict[str, Array]]:
        """Yield each output's leeway, which grows with every further run of Paddle."""
        witnesses = []
        for jitter in self.jitters():
            witnesses.append(self.oracle.outputs(trial, jitter))
            yield {
                name: leeway([item[name] for item in witnesses], expected)
                for name, expected in trial.expected.items()
            }

    def _fault(self, trial: Trial) -> Finding | None:
        culprit = self._culprit(trial)
        return Finding(Cause.fault, str(culprit), culprit) if culprit else None

    def _first_wrong_operator(self, trial: Trial) -> Culprit | None:
        self.progress("comparing every operator")
        sites = tuple(self.taps.all)
        values = self.oracle.inner(trial, sites)

        def blamed(site: Site, text: str) -> Culprit:
            operands = self._operands(trial, site, values)
            return Culprit(site, self.taps.firings.get(site.operator), text, operands)

        try:
            inner = self._probe(sites, True)(trial, values)[1]
        except Misshapen as error:
            expected = describe_array(values[error.site])
            return blamed(error.site, f"its shape is {error.shape}, expected {expected}")
        except DataError as error:
            origin = failing_node(error)
            failed = (site for site in sites if origin and site.operator.index == origin.index)
            return next((blamed(site, str(error)) for site in failed), None)
        for site, got in inner.items():
            found = difference_alone(got, values[site], min(OPERATOR_TOLERANCE, self.tolerance))
            if found.matches or self._is_open(trial, site, got, values):
                continue
            # A loop is many operators, which may magnify each other's rounding.
            is_region = self.taps.does(site, REGIONS)
            near = tuple(self.taps.around_decisions())
            if not is_region or self._beyond_rounding(trial, near, {site: got}, values):
                return blamed(site, found.text)
        return None

    def _first_tie(self, inner: Values, values: Values) -> str | None:
        for site, got in inner.items():
            if site.operator in self.taps.deciding and not difference(got, values[site]).matches:
                what = "equal or nearly equal values, which may come in either order"
                if not is_unstable_sort(site, self.taps):
                    what = "a near-tie, which the last digits decide"
                return f"{spelled(site.operator)} meets {what}; all before and after it is right"
        return None

    def _fusion(self, trial: Trial, sites: tuple[Site, ...], wrong: Site) -> Finding:
        """Find the tensor without which the operators on both of its sides go wrong together."""
        self.progress("looking for the operators that go wrong together")
        earlier = self.taps.all[: self.taps.all.index(wrong)]
        values = self.oracle.inner(trial, tuple(self.taps.all))

        def is_cured(count: int) -> bool:
            chosen = {*sites, *earlier[:count]}
            probe = Probe(self.deployment, [s for s in self.taps.all if s in chosen], True)
            got = probe(trial, values)[1][wrong]
            return difference(got, values[wrong], self.tolerance).matches

        count = bisect_left(range(len(earlier)), True, 1, key=is_cured) if earlier else 0
        text = "each operator is right alone, but some are wrong together"
        if count:
            cure = earlier[count - 1]
            readers = {
                spelled(site.operator): None
                for site in self.taps.all
                if cure in self.taps.operands(site)
            }
            text += (
                f": the error goes when {spelled(cure.operator)} is kept apart from "
                f"{', '.join(readers)}, at the tensor {cure.variable.name}"
            )
        return Finding(Cause.fusion, text)
