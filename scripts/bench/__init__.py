"""Measure paddle2ov beside its peers."""
