"""Detours around the faults of OpenVINO's CPU plugin, one fault to a file."""
