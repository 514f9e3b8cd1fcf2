"""Tell why a call's outputs are not Paddle's: a fault, a fusion, or rounding.

A decision is an operator whose result can jump: an argmax, a sort, a suppression, a rounding. The
stretches between decisions are continuous, so each can be held to Paddle when it starts from
Paddle's values. If all of them are right, and the decisions too, only a tie is left as a cause.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, cached_property

from paddle2ov.core.errors import DataError
from paddle2ov.core.program import Array
from paddle2ov.lowering.report import origin_of
from paddle2ov.verification.alone import OPERATOR_TOLERANCE, difference_alone, is_unstable_sort
from paddle2ov.verification.calls import Subject, Trial
from paddle2ov.verification.culprit import Culprit, spelled
from paddle2ov.verification.deployment import Deployment
from paddle2ov.verification.differences import CLOSE, TOLERANCE, all_match, difference
from paddle2ov.verification.findings import LEFT_OVER, Cause, Finding
from paddle2ov.verification.fusions import faulty_joint
from paddle2ov.verification.inside import Inside, Observation
from paddle2ov.verification.leeway import Rounding, is_within
from paddle2ov.verification.nodes import first_differing_node
from paddle2ov.verification.operators import first_wrong_operator, wrong_operator_in_forks
from paddle2ov.verification.oracle import Oracle
from paddle2ov.verification.probes import Misshapen
from paddle2ov.verification.reference import PaddleError
from paddle2ov.verification.taps import RANDOM, REGIONS

Outputs = Mapping[str, Array]

_EACH_IS_RIGHT = "each operator is right alone, but some are wrong together"
_PADDLE_MOVES = "Paddle's own outputs move as far when its weights are rounded otherwise"


def _finding_of(culprit: Culprit | None) -> Finding | None:
    if culprit and culprit.is_right_alone:
        return Finding(Cause.fusion, f"{_EACH_IS_RIGHT}; {culprit}")
    return Finding(Cause.fault, str(culprit), culprit) if culprit else None


class Diagnosis:
    def __init__(
        self, oracle: Oracle, tolerance: float | None, progress: Callable[[str], None]
    ) -> None:
        self._oracle, self._deployment, self._progress = oracle, oracle.deployment, progress
        self.inside = Inside(oracle, TOLERANCE if tolerance is None else tolerance)
        self._close = CLOSE if tolerance is None else tolerance
        self._fault = cache(self._find_fault)
        self._has_run_forks = False

    def of_failure(self, trial: Trial, error: DataError) -> Finding:
        """Explain a call that raised."""
        if self._is_right_at_first(trial):
            return LEFT_OVER
        fault = None if self._deployment.ir else self._fault(trial)
        return fault or Finding(Cause.fault, f"Paddle takes these inputs, but {error}")

    def behind_right_outputs(self, trial: Trial) -> Finding | None:
        """A decision hides most errors in its operands, until other inputs bring them out."""
        if self._deployment.rounding is not Rounding.f32:
            return self._in_f32.behind_right_outputs(trial)
        if not self.inside.taps.deciding:
            return None
        if (finding := self._wrong_stretch(trial)) or self._has_run_forks:
            return finding
        self._has_run_forks = True
        return _finding_of(wrong_operator_in_forks(self.inside, trial))

    def explain(self, trial: Trial, got: Outputs) -> Finding:
        self._check_repeatable(trial)
        if self._deployment.ir and not all_match(got, self._converted(trial)):
            return self._of_other_ir(trial, got)
        if self._deployment.rounding is not Rounding.f32:
            return self._of_lower_precision(trial)
        fault = None if self.inside.taps.deciding else self._fault(trial)
        return fault or self._wrong_stretch(trial) or self._of_right_stretches(trial, got)

    def _check_repeatable(self, trial: Trial) -> None:
        is_random = any(RANDOM & names for names in self.inside.taps.operations.values())
        if is_random and not all_match(self._oracle.outputs(trial), trial.expected):
            raise PaddleError(
                "no verdict: the model draws random numbers, and Paddle's own outputs vary from "
                "call to call; end it before the draw with --output"
            )

    def _find_fault(self, trial: Trial) -> Finding | None:
        self._progress("comparing every operator")
        return _finding_of(first_wrong_operator(self.inside, trial))

    def _wrong_stretch(self, trial: Trial) -> Finding | None:
        inside = self.inside
        self._progress("comparing the stretches between decisions")
        try:
            seen = inside.observe(trial, inside.taps.around_decisions)
        except (DataError, Misshapen) as error:
            return self._fault(trial) or Finding(Cause.fusion, f"{_EACH_IS_RIGHT}: {error}")
        if not inside.differing(seen, self._close):
            return None
        if fault := self._fault(trial):
            return fault
        if not (wrong := inside.beyond_rounding(seen, inside.differing(seen, inside.tolerance))):
            return None
        self._progress("looking for the operators that go wrong together")
        joint = faulty_joint(inside, trial, wrong[0])
        return Finding(Cause.fusion, f"{_EACH_IS_RIGHT}: {joint}" if joint else _EACH_IS_RIGHT)

    def _of_right_stretches(self, trial: Trial, got: Outputs) -> Finding:
        inside, tie = self.inside, None
        if inside.taps.deciding:
            seen = inside.observe(trial, inside.taps.around_decisions, forced=False)
            if (tie := self._first_tie(seen)) and all_match(got, seen.outputs, inside.tolerance):
                return Finding(Cause.rounding, tie)
        if all_match(got, trial.expected, inside.tolerance):
            return Finding(Cause.rounding, "it adds up over operators that are each right")
        if self._is_within_leeway(trial, got):
            return Finding(Cause.rounding, tie or _PADDLE_MOVES)
        if self._is_right_at_first(trial):
            return LEFT_OVER
        kinds = sorted({site.operator.type for site in inside.taps.around_decisions})
        last = " and without --output-type" * bool(self._deployment.options.output_type)
        return self._fault(trial) or Finding(
            Cause.fusion,
            f"{_EACH_IS_RIGHT}: the error goes with the results of {', '.join(kinds)} as "
            f"outputs{last}",
        )

    def _first_tie(self, seen: Observation) -> str | None:
        taps = self.inside.taps
        for site in filter(taps.is_decision, seen.got):
            if difference_alone(seen.got[site], seen.expected[site], OPERATOR_TOLERANCE).matches:
                continue
            if taps.does(site, REGIONS):
                what = "magnifies it from pass to pass, or meets a near-tie"
            elif is_unstable_sort(site, taps):
                what = "sorts equal or nearly equal values, which may come in either order"
            else:
                what = "meets a near-tie, which the last digits decide"
            return f"{spelled(site.operator)} {what}; all before and after it is right"
        return None

    @cached_property
    def _in_f32(self) -> Diagnosis:
        """The same conversion, where a fault has no coarse rounding to hide behind."""
        deployment = self._deployment
        options = replace(deployment.options, fp16=False, int8=False)
        exact = Deployment(
            deployment.program,
            options,
            deployment.settings.in_f32(),
            registry=deployment.conversion.registry,
        )
        return Diagnosis(Oracle(exact, self._oracle.reference), None, self._progress)

    def _of_lower_precision(self, trial: Trial) -> Finding:
        self._progress("checking the same conversion in f32")
        exact, inside = self._in_f32, self.inside
        got = exact._deployment.subject(trial)
        is_same = all_match(got, trial.expected)
        finding = exact.behind_right_outputs(trial) if is_same else exact.explain(trial, got)
        if finding and not finding.cause.is_harmless:
            return finding
        seen = inside.observe(trial, inside.taps.around_decisions)
        smooth = [
            s for s in inside.differing(seen, inside.tolerance) if not inside.taps.is_decision(s)
        ]
        rounding = self._deployment.rounding.name
        for site in inside.beyond_rounding(seen, smooth):
            return Finding(
                Cause.precision_lost,
                f"the model is right in f32, but in {rounding} the result of "
                f"{spelled(site.operator)} is further off than rounding explains: "
                f"{difference(seen.got[site], seen.expected[site]).text}",
            )
        return Finding(Cause.precision, f"the model is right in f32; this is what {rounding} costs")

    @cached_property
    def _converted(self) -> Subject:
        return Subject(self._deployment.conversion.model, self._deployment.settings)

    def _of_other_ir(self, trial: Trial, got: Outputs) -> Finding:
        """The saved IR computes something else than a conversion now does."""
        deployment = self._deployment
        if self._is_within_leeway(trial, got):
            is_exact = deployment.rounding is Rounding.f32
            return Finding(Cause.rounding if is_exact else Cause.precision, _PADDLE_MOVES)
        if self._is_right_at_first(trial):
            return LEFT_OVER
        self._progress("comparing every node with a new conversion")
        text = f"{deployment.ir} does not compute what converting the model now gives"
        if name := first_differing_node(deployment.model, self._converted.model, trial):
            origin = origin_of(name)
            of = f", of {origin.op} (operator {origin.index} of the file)" if origin else ""
            text += f"; the first node that differs is {name}{of}"
        return Finding(Cause.fault, text)

    def _is_within_leeway(self, trial: Trial, got: Outputs) -> bool:
        return self._close >= CLOSE and any(
            all(is_within(got[name], item, allowed[name]) for name, item in trial.expected.items())
            for allowed in self.inside.leeways(trial)
        )

    def _is_right_at_first(self, trial: Trial) -> bool:
        subject = Subject(self._deployment.model, self._deployment.settings)
        try:
            return all_match(subject(trial), trial.expected)
        except DataError:
            return False
