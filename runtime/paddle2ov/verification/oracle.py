"""Ask Paddle what a deployed model should give, and how far rounding alone moves that."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from paddle2ov.core.errors import DataError, OptionError
from paddle2ov.core.program import Array
from paddle2ov.preparation.sites import Site, sites
from paddle2ov.running.inputs import checked
from paddle2ov.testing.installed import paddle_release
from paddle2ov.verification.calls import Trial
from paddle2ov.verification.deployment import Deployment
from paddle2ov.verification.reference import Jitter, Reference


class Oracle:
    """Paddle always runs the whole model. A cut one is fed what Paddle computes at its inputs."""

    def __init__(self, deployment: Deployment, reference: Reference) -> None:
        self.deployment, self.reference = deployment, reference
        program, (inputs, outputs) = deployment.program, deployment.ports
        inner = set(map(deployment.old_name, inputs + outputs))
        inner -= {*program.inputs, *dict(program.outputs)}
        last = {site.variable.name: site for site in sites(program)} if inner else {}
        self._ends = [last[name] for name in sorted(inner)]

    def notices(self) -> Iterator[str]:
        """Say where the installed Paddle does not compute what the file's own release did."""
        release, firings = paddle_release(), self.deployment.conversion.lowered.firings
        for op in sorted(
            {f.operator.type for f in firings if f.spelling.sets and not f.spelling.covers(release)}
        ):
            yield (
                f"Paddle {self.reference.release} computes some cases of {op} differently from "
                "the release that wrote this file, which the conversion follows"
            )

    def trial(self, data: Mapping[str, Array]) -> Trial:
        """`data` has the inputs of the whole model, as the caller gives them."""
        deployment, feed = self.deployment, self._feed(data)
        values = self._named(feed, None)
        given = {
            port.name: checked(port, data[port.name]) if old in feed else values[old]
            for port in deployment.ports[0]
            for old in [deployment.old_name(port)]
        }
        return Trial(given, self._outputs(values, given), feed)

    def outputs(self, trial: Trial, jitter: Jitter | None = None) -> dict[str, Array]:
        return self._outputs(self._named(trial.feed, jitter), trial.given)

    def inner(
        self, trial: Trial, wanted: Sequence[Site], jitter: Jitter | None = None
    ) -> dict[Site, Array]:
        return self.reference.run(trial.feed, wanted, jitter)[1]

    def _named(self, feed: Mapping[str, Array], jitter: Jitter | None) -> dict[str, Array]:
        outputs, inner = self.reference.run(feed, self._ends, jitter)
        return {**feed, **outputs, **{site.variable.name: item for site, item in inner.items()}}

    def _outputs(self, values: Mapping[str, Array], given: Mapping[str, Array]) -> dict[str, Array]:
        inputs, outputs = self.deployment.ports
        return {
            port.name: given[port.name]
            if port in inputs
            else values[self.deployment.old_name(port)]
            for port in outputs
        }

    def _feed(self, data: Mapping[str, Array]) -> dict[str, Array]:
        deployment = self.deployment
        ports = deployment.inputs.values()
        if data.keys() != {port.name for port in ports}:
            raise DataError(
                f"verifying takes {', '.join(map(str, ports))}, and was given {', '.join(data)}"
            )
        steps, feed = deployment.conversion.steps, {}
        for name, port in deployment.inputs.items():
            # Paddle's predictor takes any size for an input that the conversion does not need.
            is_needed = port in deployment.ports[0]
            loose = port if is_needed else replace(port, dims=(None,) * len(port.dims))
            array = checked(loose, data[port.name])
            feed[name] = steps.apply(array) if steps and steps.port.name == port.name else array
        return feed | self._fixed(feed)

    def _fixed(self, feed: Mapping[str, Array]) -> dict[str, Array]:
        deployment, arrays = self.deployment, {}
        for name, fixed in deployment.conversion.lowered.program.fixed.items():
            if name not in deployment.program.inputs:
                raise OptionError(f"Paddle computes the inner tensor {name}; verify without --fix")
            is_repeated = fixed.batch is not None and len(feed) > 0
            count = len(max(feed.values(), key=np.ndim)) if is_repeated else 1
            arrays[name] = fixed.value.repeat(count, 0) if is_repeated else fixed.value
        return arrays
