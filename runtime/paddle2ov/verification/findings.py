"""What `verify` concludes from a difference."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from paddle2ov.verification.calls import Trial
    from paddle2ov.verification.culprit import Culprit


class Cause(Enum):
    fault = "a fault"
    fusion = "a fusion"
    rewrite = "a rewrite"
    state = "state left from an earlier call"
    unknown = "a difference from the stored answers"
    precision_lost = "too low a precision"
    rounding = "rounding"
    precision = "the lower precision"

    @property
    def is_harmless(self) -> bool:
        return self in (Cause.rounding, Cause.precision)


@dataclass(frozen=True)
class Finding:
    cause: Cause
    text: str
    culprit: Culprit | None = None


LEFT_OVER = Finding(Cause.state, "a model that was just compiled is right on these inputs")


@dataclass(frozen=True)
class Verdict:
    finding: Finding | None  # what is wrong
    calls: int = 0
    excuses: frozenset[Cause] = frozenset()
    failed: Trial | None = None  # on its first call
    repeated: int | None = None  # of the calls, if not all

    def __str__(self) -> str:
        if self.finding:
            return f"FAILED, because of {self.finding.cause.value}: {self.finding.text}"
        excuses = " and ".join(sorted(cause.value for cause in self.excuses))
        which = "each" if self.repeated is None else f"the first {self.repeated}"
        return (
            f"passed: Paddle's outputs on {self.calls} set{'s' * (self.calls != 1)} of inputs, "
            f"{which} run twice{f', but for {excuses}' * bool(excuses)}"
        )
