from scripts.graphs import drawing
from scripts.graphs.graph import NAME
from scripts.graphs.trimming import trimmed

DRAWER = drawing.Drawer(describe=lambda text: [])


def has_a_tile(graph):
    return "paddle.tile(" in graph.text


def a_long_graph_with_a_tile():
    graphs = ((str(seed), DRAWER.graph(str(seed))) for seed in range(1000))
    return next(pair for pair in graphs if has_a_tile(pair[1]) and len(pair[1].statements) > 15)


def test_a_seed_always_gives_its_own_graph():
    texts = [DRAWER.graph(str(seed)).text for seed in range(50)]
    again = drawing.Drawer(describe=lambda text: [])
    assert [again.graph(str(seed)).text for seed in range(50)] == texts
    assert len(set(texts)) > 45


def test_graphs_can_start_with_a_chosen_family():
    drawer = drawing.Drawer(lambda text: [], first=["rotary"])
    assert all("rotary" in drawer.graph(str(seed)).families for seed in range(10))


def test_hypothesis_shrinks_a_failing_graph():
    seed, graph = a_long_graph_with_a_tile()
    small = DRAWER.shrunk(seed, has_a_tile, attempts=200)
    assert has_a_tile(small)
    assert len(small.statements) <= len(graph.statements) // 3


def test_shrinking_stops_after_its_attempts():
    seed, graph = a_long_graph_with_a_tile()
    asked = []
    assert DRAWER.shrunk(seed, lambda item: bool(asked.append(item)), attempts=5).text == graph.text
    assert 0 < len(asked) <= 5


def test_trimming_leaves_the_failing_statement_and_its_input():
    small = trimmed(a_long_graph_with_a_tile()[1], has_a_tile)
    declared, tile = small.statements
    assert "tensor(" in declared.text
    assert NAME.findall(tile.text) == [*small.outputs, declared.target.name]
