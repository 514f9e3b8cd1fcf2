"""Keep track of the outputs that have shown nothing so far."""

from __future__ import annotations

from paddle2ov.errors import Error
from paddle2ov.verification.calls import Subject, Trial
from paddle2ov.verification.differences import shows_nothing


class Evidence:
    def __init__(self, subject: Subject) -> None:
        outputs = subject.varying_outputs()
        # A count or a flag for each sample may well be 0, beside outputs that show more.
        telling = [port for port in outputs if len(port.dims) > 1 or port.dtype.numpy.kind == "f"]
        self.blank = [port.name for port in telling or outputs]

    def noted(self, trial: Trial) -> Trial:
        self.blank = [name for name in self.blank if shows_nothing(trial.expected[name])]
        return trial

    def require(self) -> None:
        if self.blank:
            raise Error(
                f"no verdict: Paddle's {', '.join(self.blank)} is empty or flat on all these "
                "inputs, so a wrong model could give the same; give --data on which it is not"
            )
