"""Verify a model against the installed Paddle, or against its stored answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from paddle2ov.conversion.converting import Conversion, convert_program
from paddle2ov.conversion.tuning import as_loaded
from paddle2ov.core.errors import DataError, Error
from paddle2ov.core.program import Array, Program
from paddle2ov.preparation.notes import feeding_of
from paddle2ov.preparation.options import Options
from paddle2ov.readers import read_program
from paddle2ov.running.loading import model_from
from paddle2ov.running.samples import Sample, Samples
from paddle2ov.running.settings import Settings as Compiling
from paddle2ov.verification.answers import Answers, StoredJudge, read_answers
from paddle2ov.verification.blame import with_blame
from paddle2ov.verification.calls import Subject, Trial
from paddle2ov.verification.deployment import Deployment
from paddle2ov.verification.diagnosis import Diagnosis
from paddle2ov.verification.evidence import Evidence
from paddle2ov.verification.findings import Cause, Finding, Verdict
from paddle2ov.verification.leeway import leeway
from paddle2ov.verification.oracle import Oracle
from paddle2ov.verification.reference import PaddleError, Reference
from paddle2ov.verification.tunings import Routes
from paddle2ov.verification.verifier import Judge, Limits, Verifier


@dataclass(frozen=True)
class Settings:
    compiling: Compiling
    tolerance: float | None
    max_cost: float | None
    say: Callable[[str], None]
    progress: Callable[[str], None]


def against_paddle(
    program: Program,
    options: Options,
    ir: Path | None,
    data: Samples | int,
    answers: Path | None,
    settings: Settings,
) -> Verdict:
    """`data` has the inputs of each call, or is the seed from which to make them up."""
    reference = Reference(program)
    settings.progress("converting")
    options = options if ir else as_loaded(options, settings.compiling.target)
    deployment = Deployment(program, options, settings.compiling, ir)

    def judged_anew(other: Options) -> tuple[Subject, Judge]:
        registry = deployment.conversion.registry
        again = Deployment(program, other, settings.compiling, registry=registry)
        return again.subject, Diagnosis(Oracle(again, reference), settings.tolerance, _silent)

    try:
        subject = deployment.subject
    except Error as error:  # it converts, and cannot be compiled
        verdict = Verdict(Finding(Cause.fault, str(error)))
        return _blamed(verdict, deployment.conversion, judged_anew, settings)
    oracle = Oracle(deployment, reference)
    for notice in oracle.notices():
        settings.say(f"note: {notice}")
    diagnosis = Diagnosis(oracle, settings.tolerance, settings.progress)
    verifier = _verifier(subject, diagnosis, settings)
    evidence = Evidence(subject)
    settings.progress("running Paddle and OpenVINO")
    if isinstance(data, int):
        from paddle2ov.verification.trials import made_up_trials  # imports Pillow

        trials: Iterable[Trial] = made_up_trials(oracle, data, evidence)
    else:
        trials = map(evidence.noted, _given_trials(oracle, data))
    if answers:
        trials = list(trials)
    routes = Routes(subject.model, is_saved=bool(ir))
    first = routes.for_the_longest(trials)
    verdict = verifier.run(list(first) if answers else first)
    verdict = _blamed(verdict, deployment.conversion, judged_anew, settings)
    verdict = _with_other_tunings(verdict, routes, deployment.options, judged_anew, settings)
    if answers or not verdict.finding:
        _weigh(evidence, settings)
    if answers:
        settings.progress("measuring how far rounding moves Paddle's outputs")
        leeways = {trial: _leeways(trial, diagnosis, verifier) for trial in trials}
        Answers(subject.rounding, leeways).save(answers)
        settings.say(f"saved Paddle's answers to {len(leeways)} calls in {answers}")
    return verdict


def _given_trials(oracle: Oracle, samples: Samples) -> Iterator[Trial]:
    def trial(sample: Sample, arrays: Mapping[str, Array]) -> Trial:
        try:
            return replace(oracle.trial(arrays), name=sample.name * (len(samples) > 1))
        except PaddleError as error:
            raise DataError(str(error)) from error

    deployment = oracle.deployment
    return samples.map(
        trial, [*deployment.inputs.values()], feeding_of(deployment.conversion.model)
    )


def _leeways(trial: Trial, diagnosis: Diagnosis, verifier: Verifier) -> dict[str, Array]:
    """What was shown to be harmless here, such as another order of ties, is so elsewhere too."""
    *_, allowed = diagnosis.inside.leeways(trial)
    here = verifier.passed.get(trial, trial.expected)
    return {
        name: np.maximum(allowed[name], leeway([here[name]], expected))
        for name, expected in trial.expected.items()
    }


def against_answers(
    source: Path, keywords: Mapping[str, Any], path: Path, settings: Settings
) -> Verdict:
    settings.progress("compiling")
    subject = Subject(model_from(source, settings.compiling, **keywords), settings.compiling)
    answers, evidence = read_answers(path, subject), Evidence(subject)
    verifier = _verifier(subject, StoredJudge(answers, subject, settings.tolerance), settings)
    routes = Routes(subject.model, is_saved=source.suffix == ".xml")
    verdict = verifier.run(routes.for_the_longest(map(evidence.noted, answers.leeways)))
    if not verdict.finding:
        _weigh(evidence, settings)
    if not (verdict.finding or routes.elsewhere) or source.suffix == ".xml":
        return verdict
    options = as_loaded(Options(**keywords), settings.compiling.target)
    conversion = convert_program(program := read_program(source, options.params), options)

    def judged_anew(other: Options) -> tuple[Subject, Judge]:
        again = Subject(
            convert_program(program, other, conversion.registry).model, subject.settings
        )
        return again, StoredJudge(answers, again, settings.tolerance)

    verdict = _blamed(verdict, conversion, judged_anew, settings)
    return _with_other_tunings(verdict, routes, options, judged_anew, settings)


def _with_other_tunings(
    verdict: Verdict,
    routes: Routes,
    options: Options,
    judged_anew: Callable[[Options], tuple[Subject, Judge]],
    settings: Settings,
) -> Verdict:
    for side, trials in routes.elsewhere.items():
        if verdict.finding:
            break
        which = f"tuned for sides from {side}" if side else "not tuned"
        settings.say(f"again, on the model that `load` gives these inputs, which is {which}:")
        other = _verifier(*judged_anew(replace(options, tune=side)), settings).run(trials)
        verdict = other if other.finding or not verdict.calls else verdict
    return verdict


def _blamed(
    verdict: Verdict,
    conversion: Conversion,
    judged_anew: Callable[[Options], tuple[Subject, Judge]],
    settings: Settings,
) -> Verdict:
    def passes(options: Options) -> bool:
        settings.progress("trying without some rewrites")
        verifier = _verifier(*judged_anew(options), replace(settings, say=_silent))
        return verifier.run(filter(None, [verdict.failed])).finding is None

    return with_blame(verdict, conversion, passes)


def _silent(_: str) -> None:
    pass


def _weigh(evidence: Evidence, settings: Settings) -> None:
    if remark := evidence.shortfall():
        settings.say(f"note: {remark}")


def _verifier(subject: Subject, judge: Judge, settings: Settings) -> Verifier:
    if (used := subject.settings.precision_used) != (asked := subject.settings.precision_asked):
        settings.say(
            f"note: this CPU has no {asked}, so it computes in "
            f"{used}; verify on the CPU that you deploy on"
        )
    return Verifier(subject, judge, Limits(settings.tolerance, settings.max_cost), settings.say)
