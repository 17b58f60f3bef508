"""Measure accuracy and speed. Run each from the source folder, as ``python -m benchmarks.NAME --help``."""
