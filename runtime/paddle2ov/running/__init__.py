"""Compile a model and call it."""
