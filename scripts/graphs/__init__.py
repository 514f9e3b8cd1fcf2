"""A differential tester of whole graphs, with Paddle as the oracle. See docs/whole-graphs.md."""
