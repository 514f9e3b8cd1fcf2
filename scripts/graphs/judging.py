"""Run a graph in Paddle and in each way of deployment, and give a verdict."""

from __future__ import annotations

import itertools
import os
import random
import re
import tempfile
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from paddle2ov.core.program import Array
from paddle2ov.cpu.wide.underflow import TOO_SMALL
from paddle2ov.running.engine import NO_WINDOW, UNCOUNTED_IN_AN_OUTPUT
from scripts.graphs import reference, suites, ways
from scripts.graphs.comparison import Doubt, difference
from scripts.graphs.reference import Answers
from scripts.graphs.sizes import Shape
from scripts.graphs.ways import Deployment, Failure
from scripts.graphs.workers import Died, Raised, Worker

T = TypeVar("T")

_WAYS = (("stock", "fixed"), ("load", "reshaped"))  # each pair has dynamic and static shapes
# With just one of the two, the plugin mixes both sets in a kernel and crashes.
LIMITS = {"AVX2": {"OV_CPU_MAX_ISA": "AVX2", "ONEDNN_MAX_CPU_ISA": "AVX2"}}


_WIDE_NUMBER_GUARD = re.compile(r"(?P<bits>32.bit)|2\^24|f64 in f32")
_CANNOT_HOLD = "an error for numbers that the plugin cannot hold"
_ALMOST_32_BITS = 2**31 * (1 - 1e-6)  # a guard estimates a result in f32
# The plugin's own errors for a pool or a reflection of an empty batch, an axis shorter than a
# window, and a convolution of an empty image.
_STATED_LIMIT = re.compile(
    "(Batch size|Channel count) is zero|Kernel after dilation"
    "|conv.d_transpose.* is incompatible with provided dim"
)
_ON_EMPTY = re.compile(
    "(REFLECT|EDGE) padding mode|Can not clone with new dims|overflow while"
    f"|undefined dims or strides|{UNCOUNTED_IN_AN_OUTPUT.pattern}|{NO_WINDOW}"
)


@dataclass(frozen=True)
class Find:
    how: Deployment
    stage: str
    detail: str

    def __str__(self) -> str:
        return f"{self.how}: {self.stage}{': ' * bool(self.detail)}{self.detail}"


@dataclass
class Verdict:
    find: Find | None = None
    rejection: str | None = None  # by Paddle
    refusals: set[str] = field(default_factory=set)
    excuses: set[str] = field(default_factory=set)  # for calls that did not give Paddle's answer
    fired: set[str] = field(default_factory=set)


@cache
def instruction_sets() -> list[str]:
    is_limited = os.environ.get("ONEDNN_MAX_CPU_ISA") == "AVX2"
    has_both = "avx512f" in Path("/proc/cpuinfo").read_text() and not is_limited
    return ["AVX-512", "AVX2"] if has_both else ["this CPU"]


class Judge:
    """Owns a worker for Paddle and one for each instruction set."""

    def __init__(self, exhaustive: bool = False) -> None:
        self._exhaustive = exhaustive
        self._paddle = Worker({})
        self._plugins = {isa: Worker(LIMITS.get(isa, {})) for isa in instruction_sets()}
        self.describe = lru_cache(256)(self._describe)

    def stop(self) -> None:
        for worker in (self._paddle, *self._plugins.values()):
            worker.stop()

    def _describe(self, text: str) -> list[tuple[Shape, str]]:
        with _folder() as folder:
            try:
                return self._paddle(reference.described, text, folder)
            except Died:
                return []

    def verdict(
        self,
        text: str,
        only: Deployment | None = None,
        off: Collection[str] = (),
        taking: Collection[str] = (),
    ) -> Verdict:
        """Judge up to the first find, doing without the detours in `off`.

        With `taking`, a graph is run only if its conversion takes one of those detours.
        """
        with _folder() as folder:
            try:
                answers = self._paddle(reference.answers, text, folder)
            except Died as death:
                answers = f"Paddle {death}"
            if isinstance(answers, str):
                return Verdict(rejection=answers)
            if taking and not self._takes_any(answers, taking):
                return Verdict()
            trial = _Trial(self._paddle, text, answers)
            for how in [only] if only else self._deployments(text, answers):
                trial.judge(self._plugins[how.isa], how, off)
                if trial.verdict.find:
                    break
            return trial.verdict

    def _takes_any(self, answers: Answers, detours: Collection[str]) -> bool:
        try:
            taken = self._plugins[instruction_sets()[0]](ways.detours_taken, answers.exported)
        except (Died, Raised):
            return True  # a find, which running it will describe
        return not taken.isdisjoint(detours)

    def _deployments(self, text: str, answers: Answers) -> Iterator[Deployment]:
        """Compiling is most of the cost, so the instruction sets usually share out the ways."""
        runs, isas = list(answers.outputs), instruction_sets()
        if self._exhaustive:
            yield from _all_deployments(runs, isas)
            return
        chance = random.Random(text)
        is_static = not any(answers.exported.dynamic.values())
        for pair, isa in zip(_WAYS, chance.sample(isas, len(isas)) * 2, strict=False):
            for way in pair[: 1 if is_static else 2]:
                yield Deployment(way, isa, chance.choice(runs), chance.random() < 0.15)


def _all_deployments(runs: Sequence[int], isas: Sequence[str]) -> Iterator[Deployment]:
    for isa in isas:
        for saved in (False, True):
            for way in itertools.chain(*_WAYS):
                yield from (Deployment(way, isa, run, saved) for run in runs)


@contextmanager
def _folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="paddle2ov-graph-") as name:
        yield Path(name)


class _Trial:
    """One graph that Paddle has answered."""

    def __init__(self, paddle: Worker, text: str, answers: Answers) -> None:
        self.verdict = Verdict()
        self._paddle, self._text, self._answers = paddle, text, answers
        self._doubts: dict[int, Doubt] = {}
        self._largest: dict[int, float] = {}

    def judge(self, plugin: Worker, how: Deployment, off: Collection[str]) -> None:
        if how.run not in self._answers.outputs:
            return
        self._run(plugin, how, off)
        feed = self._answers.exported.feeds[how.run]
        if how.way != "reshaped" or all(array.size for array in feed.values()):
            return
        plugin.stop()  # OpenVINO may have damaged its heap, for which a later graph would be blamed
        if self.verdict.find:
            self.verdict.find = None
            self.verdict.excuses.add("OpenVINO's reshape to an empty input fails, a stated limit")

    def _run(self, plugin: Worker, how: Deployment, off: Collection[str]) -> None:
        try:
            outcome = plugin(ways.deploy, self._answers.exported, how, off)
        except Died as death:
            self.verdict.find = Find(how, str(death), "")
            return
        self.verdict.fired |= outcome.fired
        if outcome.refusal:
            self.verdict.refusals.add(outcome.refusal)
        for call, (run, result) in enumerate(outcome.calls):
            failure = (
                self._raised(run, result)
                if isinstance(result, Failure)
                else self._wrong(run, result)
            )
            if failure:
                self.verdict.find = Find(
                    how, failure.stage, f"call {call}, run {run}: {failure.message}"
                )
                return

    def _raised(self, run: int, failure: Failure) -> Failure | None:
        if failure.stage == ways.FOREIGN_ERROR:
            return failure
        if TOO_SMALL in failure.message:
            if not self._ask(reference.has_a_tiny_double, run):
                return failure
            self.verdict.excuses.add(_CANNOT_HOLD)
        elif guard := _WIDE_NUMBER_GUARD.search(failure.message):
            is_held = self._largest_wide_number(run) >= (
                _ALMOST_32_BITS if guard["bits"] else 2**24
            )
            if not is_held and not suites.requires_error(self._text, failure.message):
                return failure
            self.verdict.excuses.add(_CANNOT_HOLD)
        elif failure.message.startswith(ways.ON_PURPOSE):
            self.verdict.refusals.add(failure.message)
        elif limit := self._stated_limit(run, failure.message):
            self.verdict.refusals.add(f"{ways.ON_PURPOSE}{limit[0]}")
        else:
            return failure
        return None

    def _stated_limit(self, run: int, message: str) -> re.Match[str] | None:
        if (limit := _ON_EMPTY.search(message)) and self._ask(reference.has_an_empty_tensor, run):
            return limit
        return _STATED_LIMIT.search(message)

    def _wrong(self, run: int, got: list[Array]) -> Failure | None:
        expected = self._answers.outputs[run]
        if difference(got, expected) is None:
            return None
        doubt = self._doubts.get(run, Doubt())
        if not doubt.unspecified and difference(got, expected, doubt):
            doubt = self._doubts[run] = self._ask(reference.doubt, run, expected, got) or Doubt()
        if not doubt.unspecified and (message := difference(got, expected, doubt)):
            return Failure("is wrong", message + " (Paddle rejects the twin)" * (not doubt.spreads))
        self.verdict.excuses.add(doubt.unspecified or "rounding moves Paddle's answer as far")
        return None

    def _largest_wide_number(self, run: int) -> float:
        if run not in self._largest:
            self._largest[run] = self._ask(reference.largest_wide_number, run) or 0.0
        return self._largest[run]

    def _ask(self, question: Callable[..., T], run: int, *details: Any) -> T | None:
        """If Paddle cannot answer, nothing excuses the call."""
        exported = self._answers.exported
        try:
            return self._paddle(
                question, self._text, exported.prefix.parent, exported.feeds[run], *details
            )
        except (Died, Raised):
            return None
