"""Families of patterns. Each extends a graph from any f32 tensor, and returns another."""
