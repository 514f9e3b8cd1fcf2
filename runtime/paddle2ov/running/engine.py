"""Run a compiled model from any thread, and compile it again once a call has spoiled it.

A call that fails leaves some of the plugin's nodes prepared for the new shapes and some for the
old, so that later calls give wrong values or crash, also on another request. A check of the
graph's own does so too: the nodes behind it miss that the memory of their inputs was replaced.
"""

from __future__ import annotations

import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from queue import SimpleQueue
from threading import Lock, Timer
from typing import Any

import openvino as ov

from paddle2ov.core.errors import Error
from paddle2ov.core.program import Array
from paddle2ov.cpu.assertions import failure_in
from paddle2ov.cpu.switches import fires
from paddle2ov.running.blobs import compile_model
from paddle2ov.running.forking import released_at_fork
from paddle2ov.running.kernels import bound_shared_cache

_PATIENCE = 2.0  # seconds
_LOG = logging.getLogger("paddle2ov")
# The public method spends as long on sorting out its arguments as a small model takes.
_INFER = ov._pyopenvino.InferRequest.infer
NO_WINDOW = "an image is empty, or shorter than a window"
# The plugin counts the windows of such an image as -1, or as a number near 2^63.
_UNCOUNTED_WINDOWS = re.compile(
    r"(?:Convolution\w*|Pooling) node with name '(.*?)'.*"
    r"(?:overflow while|new dims are undefined|provided dimensions: \{[^}]*\d{19})",
    re.DOTALL,
)
# With an empty batch it even gives such an output, which NumPy refuses.
UNCOUNTED_IN_AN_OUTPUT = re.compile("negative dimensions|array is too big")


@cache
def core() -> ov.Core:
    made = ov.Core()
    bound_shared_cache(made)
    return made


def cause_of(error: RuntimeError) -> str:
    """OpenVINO's messages start with the C++ call sites that they passed through."""
    return named_failure(error) or str(error).strip().splitlines()[-1]


def named_failure(error: Exception) -> str | None:
    """Return the cause and the place, for a check of the graph's or an image without a window."""
    found = _UNCOUNTED_WINDOWS.search(str(error))
    return f"{NO_WINDOW} (at {found[1]})" if found else failure_in(error)


@contextmanager
def _saying_if_slow(message: str) -> Iterator[None]:
    timer = Timer(_PATIENCE, _LOG.info, [message])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        timer.join()


class Compiled:
    def __init__(self, model: ov.Model, device: str, properties: Mapping[str, Any]) -> None:
        try:
            with _saying_if_slow(f"compiling the model for {device} ..."):
                self.model = compile_model(core(), model, device, properties)
        except RuntimeError as error:
            raise Error(
                f"OpenVINO cannot compile the model for {device}: {cause_of(error)}"
            ) from error
        # A call borrows a request, so threads run side by side as far as the hint allows.
        self.requests = [
            self.model.create_infer_request()
            for _ in range(self.model.get_property("OPTIMAL_NUMBER_OF_INFER_REQUESTS"))
        ]
        self._idle = self.requests[::-1]  # the latest is taken first, while its memory is warm
        self._turns: SimpleQueue[None] = SimpleQueue()
        for _ in self.requests:
            self._turns.put(None)
        self.is_spoiled = False
        # That spares waking two threads. But on a single thread `infer` hides failures, leaving
        # stale or empty outputs; and `_has_failed` does not see those of another request's `infer`.
        self._computes_in_caller = (
            device == "CPU"
            and len(self.requests) == 1
            and self.model.get_property("INFERENCE_NUM_THREADS") != 1
        )
        self._has_numpy_types = all(port.element_type != ov.Type.bf16 for port in model.inputs)

    def infer(self, feed: list[Array]) -> list[Array] | None:
        """Return None if another call has spoiled the model, before this one or beside it."""
        self._turns.get()
        request = self._idle.pop()
        try:
            if self.is_spoiled:
                return None
            if self._computes_in_caller:
                return self._computed_here(request, feed)
            request.start_async(feed, share_inputs=True)
            request.wait()
            if any(_has_failed(other) for other in self.requests if other is not request):
                self.is_spoiled = True
            return None if self.is_spoiled else [t.data.copy() for t in request.output_tensors]
        except RuntimeError:
            if self.is_spoiled:
                return None
            self.is_spoiled = fires(__name__)
            raise
        except ValueError as error:
            if not UNCOUNTED_IN_AN_OUTPUT.search(str(error)):
                raise
            self.is_spoiled = True
            raise RuntimeError(NO_WINDOW) from error
        finally:
            self._idle.append(request)
            self._turns.put(None)

    def _computed_here(self, request: ov.InferRequest, feed: list[Array]) -> list[Array]:
        tensors = {}
        for place, array in enumerate(feed):
            if not (self._has_numpy_types and array.flags.carray):
                return list(request.infer(feed, share_inputs=True).to_tuple())
            tensors[place] = ov.Tensor(array, True)
        return list(_INFER(request, tensors, False, False).values())  # which are copies


def _has_failed(request: ov.InferRequest) -> bool:
    """Ask the request itself, since the thread that waits for it may not have woken yet."""
    try:
        request.wait_for(0)
    except RuntimeError:
        return True
    return False


def try_properties(device: str, properties: Mapping[str, Any]) -> None:
    echo = ov.op.Parameter(ov.Type.f32, ov.Shape([1]))
    Compiled(ov.Model([echo], [echo]), device, {**properties, "CACHE_DIR": ""})


class Engine:
    """To be used inside `forking.gate`."""

    def __init__(
        self, model: ov.Model, device: str, properties: Mapping[str, Any], waits: bool = False
    ) -> None:
        """One that `waits` compiles for its first call."""
        self._compile, self._renewing = partial(Compiled, model, device, properties), Lock()
        self._compiled: Compiled | None = None if waits else self._compile()
        released_at_fork.add(self)

    @property
    def compiled(self) -> Compiled:
        return self._compiled or self._renewed(None)

    def infer(self, feed: list[Array]) -> list[Array]:
        while True:
            compiled = self.compiled
            try:
                if (outputs := compiled.infer(feed)) is not None:
                    return outputs
            finally:
                if compiled.is_spoiled:
                    self._renewed(compiled)

    def release(self) -> None:
        self._compiled = None

    def _renewed(self, outdated: Compiled | None) -> Compiled:
        with self._renewing:
            if self._compiled is None or self._compiled is outdated:
                self._compiled = self._compile()
            return self._compiled
