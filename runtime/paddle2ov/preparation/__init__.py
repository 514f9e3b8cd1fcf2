"""Prepare a model for deployment: shapes, cuts, names, and pre- and post-processing."""
