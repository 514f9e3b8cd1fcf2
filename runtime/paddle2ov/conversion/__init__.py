"""From a model's files to an OpenVINO model, or to a summary of it."""
