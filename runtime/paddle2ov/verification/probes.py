"""Convert a model again with inner tensors as outputs, and feed Paddle's values in their place."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import openvino as ov

from paddle2ov.conversion.converting import convert_program
from paddle2ov.core.errors import ConversionError
from paddle2ov.core.ports import ports_of
from paddle2ov.core.program import Array, Copy
from paddle2ov.cpu.survey import Survey
from paddle2ov.preparation.shapes import split_list
from paddle2ov.preparation.sites import Site, with_copies
from paddle2ov.running.runner import Runner
from paddle2ov.verification.calls import Trial
from paddle2ov.verification.deployment import Deployment


class Misshapen(Exception):
    """The conversion gave a tensor a shape that Paddle's value does not have."""

    def __init__(self, site: Site, shape: ov.PartialShape, expected: Array) -> None:
        super().__init__(f"{site.variable.name} has the shape {shape}")
        self.site, self.shape, self.expected = site, shape, expected


class Probe:
    """With `forced`, whatever reads a site reads Paddle's value, so no error gets past one.

    The cuts are made in the finished graph, so every rule sees the shapes that it saw before.
    """

    def __init__(self, deployment: Deployment, sites: Sequence[Site], forced: bool) -> None:
        model, self.sites = _with_outputs(deployment, sites)
        results, parameters = model.get_results(), model.get_parameters()
        self._names = [port.name for port in deployment.ports[1]]
        tapped = dict(zip(self.sites, results[len(self._names) :], strict=True))
        sources = {site: _original(result.input_value(0)) for site, result in tapped.items()}
        self._shapes = {site: port.get_partial_shape() for site, port in sources.items()}
        self._constants = {
            site: node.data
            for site, port in sources.items()
            if isinstance(node := port.get_node(), ov.op.Constant)
        }
        self._computed = [site for site in self.sites if site not in self._constants]
        self._echoes = _echoes({site: sources[site] for site in self._computed}) if forced else {}
        self._fed = _cut(model, sources) if forced else {}
        kept = results[: len(self._names)] + [tapped[site] for site in self._computed]
        self._tapped, self._settings = tapped, deployment.settings
        self._parameters = parameters + list(self._fed.values())
        self._runner = self._compiled(kept)

    def _compiled(self, results: list[ov.op.Result]) -> Runner:
        return Runner(ov.Model(results, self._parameters), **vars(self._settings))

    def _feed(self, trial: Trial, values: Mapping[Site, Array]) -> dict[str, Array]:
        fed = {node.friendly_name: values[site] for site, node in self._fed.items()}
        return {name: array.copy() for name, array in {**trial.given, **fed}.items()}

    def only(self, site: Site, trial: Trial, values: Mapping[Site, Array]) -> Array:
        """Compute one site in a graph that has nothing else, not even a reader of its weights."""
        return self._compiled([self._tapped[site]])(self._feed(trial, values))[0]

    def __call__(
        self, trial: Trial, values: Mapping[Site, Array]
    ) -> tuple[dict[str, Array], dict[Site, Array]]:
        """Return the model's outputs, and the tensors at the sites."""
        for site, shape in self._shapes.items():
            if site in self._fed and not shape.compatible(
                ov.PartialShape(list(values[site].shape))
            ):
                raise Misshapen(site, shape, values[site])
        arrays = self._runner(self._feed(trial, values))
        inner = self._constants | dict(zip(self._computed, arrays[len(self._names) :], strict=True))
        inner |= {site: values[operand] for site, operand in self._echoes.items()}
        return dict(zip(self._names, arrays, strict=False)), {s: inner[s] for s in self.sites}


def _with_outputs(deployment: Deployment, sites: Sequence[Site]) -> tuple[ov.Model, list[Site]]:
    """Some values, such as "to the end" as an int64, cannot be outputs, and are left out."""
    named = {f"paddle2ov_tap_{number}": site for number, site in enumerate(sites)}
    try:
        return _converted(deployment, named), list(sites)
    except ConversionError as error:
        unfit = {name for item in error.unsupported for name in item.layers}
        named = {name: site for name, site in named.items() if name not in unfit}
        return _converted(deployment, named), list(named.values())


def _converted(deployment: Deployment, named: Mapping[str, Site]) -> ov.Model:
    program, conversion = deployment.program, deployment.conversion
    taps = {name: replace(site.variable, name=name) for name, site in named.items()}
    copies = [(site.ready, Copy([site.variable], [taps[name]])) for name, site in named.items()]
    tapped = replace(
        program, body=with_copies(program.body, copies), outputs=[*program.outputs, *taps.items()]
    )
    is_cut = split_list(conversion.options.output) or conversion.options.without_nms
    options = replace(
        conversion.options,
        input=deployment.shapes(ports_of(conversion.model.inputs)),
        output=[*map(deployment.old_name, deployment.ports[1]), *taps] if is_cut else (),
        without_nms=False,
        output_type=None,
    )
    return convert_program(tapped, options, conversion.registry).model


def _original(port: ov.Output) -> ov.Output:
    while _is_copy(node := port.get_node()):
        port = node.input_value(0)
    return port


def _is_copy(node: ov.Node) -> bool:
    """A tensor with two names has a Convert for the second."""
    is_convert = node.get_type_name() == "Convert"
    return bool(is_convert and node.get_input_element_type(0) == node.get_output_element_type(0))


def _echoes(sources: Mapping[Site, ov.Output]) -> dict[Site, Site]:
    """An operator that emits no node has nothing to feed: its result is its operand's value."""
    first: dict[ov.Output, Site] = {}
    pairs = ((site, first.setdefault(port, site)) for site, port in sources.items())
    return {site: operand for site, operand in pairs if operand is not site}


def _cut(model: ov.Model, sources: Mapping[Site, ov.Output]) -> dict[Site, ov.op.Parameter]:
    graph, fed = Survey(model), {}
    # What follows from shapes alone stays, since the ranks of other tensors follow from it.
    varying = {site: port for site, port in sources.items() if not graph.may_fold(port)}
    for site, port in varying.items():
        if readers := _computing_readers(port, graph):
            node = fed[site] = ov.op.Parameter(port.get_element_type(), port.get_partial_shape())
            node.set_friendly_name(f"paddle2ov_fed_{len(fed)}")
            node.output(0).set_names({node.friendly_name})
            for reader in readers:
                reader.replace_source_output(node.output(0))
    return fed


def _computing_readers(port: ov.Output, graph: Survey) -> list[ov.Input]:
    found = []
    for reader in graph.readers(port):
        if _is_copy(node := reader.get_node()):
            found += _computing_readers(node.output(0), graph)
        elif node.get_type_name() != "Result":
            found.append(reader)
    return found
