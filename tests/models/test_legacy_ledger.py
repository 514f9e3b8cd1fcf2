"""Both Paddles have a legacy registry, and each is held against specs/ledger.yaml."""

from ledger import decided
from paddle2ov.testing.definitions import legacy_operators


def test_every_legacy_operator_is_decided_on():
    registered = legacy_operators()
    assert "conv2d" in registered
    assert sorted(set(registered) - decided("legacy")) == []
