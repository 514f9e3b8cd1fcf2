"""Keep track of the outputs that have shown nothing so far."""

from __future__ import annotations

from paddle2ov.core.errors import Error
from paddle2ov.verification.calls import Subject, Trial
from paddle2ov.verification.differences import shows_nothing


class Evidence:
    def __init__(self, subject: Subject) -> None:
        outputs = subject.varying_outputs()
        # A count or a flag for each sample may well be 0, beside outputs that show more.
        telling = [port for port in outputs if len(port.dims) > 1 or port.dtype.numpy.kind == "f"]
        self._ports = telling or outputs
        self._labels = {port.name for port in self._ports if port.dtype.numpy.kind != "f"}
        self._filled: set[str] = set()
        self.blank = [port.name for port in self._ports]

    def noted(self, trial: Trial) -> Trial:
        self.blank = [name for name in self.blank if shows_nothing(trial.expected[name])]
        self._filled.update(name for name, array in trial.expected.items() if array.size)
        return trial

    def shortfall(self) -> str | None:
        """Raise if there is too little to go by, and otherwise say what showed nothing.

        Labels that are all the same do, when an output beside them has the scores.
        """
        names = ", ".join(self.blank)
        is_backed = any(port.name not in {*self.blank, *self._labels} for port in self._ports)
        if self.blank and not (is_backed and set(self.blank) <= self._labels & self._filled):
            raise Error(
                f"no verdict: Paddle's {names} is empty or flat on all these inputs, so a wrong "
                "model could give the same; give --data on which it is not"
            )
        return f"{names} holds one label throughout; the other outputs show more" if names else None
