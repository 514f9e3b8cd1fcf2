"""What the `paddle2ov spec` commands do."""
