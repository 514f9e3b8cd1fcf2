"""Run a model in Paddle and in OpenVINO, and find where they part."""
