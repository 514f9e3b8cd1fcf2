"""The pytest plugin of the generated tests: it supplies their cases and records what they reach."""

from __future__ import annotations

import json
from collections.abc import Iterator
from pathlib import Path

import pytest

from paddle2ov.testing.graphs import gathering
from paddle2ov.testing.installed import paddle_format
from paddle2ov.testing.suite import SAMPLE_SIZE

_REACHED: dict[str, dict[str, dict[str, None]]] = {}
_GRAPHS: set[str] = set()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--cases", type=int, default=SAMPLE_SIZE, help="cases to sample for each spec")
    parser.addoption("--reach", type=Path, help="write here what tests reached and emitted")


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "spec_case" in metafunc.fixturenames:
        cases = metafunc.module.SUITE.cases(metafunc.config.getoption("--cases"))
        metafunc.parametrize("spec_case", cases, ids=[case.name for case in cases])
    if "firing_example" in metafunc.fixturenames:
        metafunc.parametrize("firing_example", metafunc.module.SUITE.fires)


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """An operator that only the other format has gets no cases here, and that is no skip."""
    items[:] = [item for item in items if item.name != "test_result_is_paddles[NOTSET]"]


@pytest.fixture
def graphs_recorded(request: pytest.FixtureRequest) -> Iterator[None]:
    """With --reach, note the operations of each graph that `graphs.observed` lowers."""
    if not request.config.getoption("--reach"):
        yield
        return
    with gathering() as graphs:
        yield
    request.node.user_properties += [("graph", json.dumps(graph)) for graph in graphs]


@pytest.fixture
def reached(request: pytest.FixtureRequest, graphs_recorded: None) -> Iterator[set[str]]:
    goals: set[str] = set()
    yield goals
    op, case = request.module.SUITE.translator.op, request.getfixturevalue("spec_case")
    # As a property of the report, it also gets from a parallel worker to the main process.
    request.node.user_properties.append(("reached", [op, case.group.name, sorted(goals)]))


def pytest_runtest_logreport(report: pytest.TestReport) -> None:
    for name, value in report.user_properties:
        if name == "graph":
            _GRAPHS.add(str(value))
        elif name == "reached" and isinstance(value, list):
            op, group, goals = value
            for goal in goals:
                _REACHED.setdefault(op, {}).setdefault(goal, {})[group] = None


def pytest_sessionfinish(session: pytest.Session) -> None:
    path = session.config.getoption("--reach")
    if path and not hasattr(session.config, "workerinput"):
        by_op = {
            op: {goal: sorted(groups) for goal, groups in goals.items()}
            for op, goals in _REACHED.items()
        }
        graphs = list(map(json.loads, sorted(_GRAPHS)))
        path.write_text(json.dumps({"reached": {paddle_format(): by_op}, "graphs": graphs}))
