"""Stands in for the package in ``python benchmarks/NAME.py``, where only this folder is on the path."""

import sys
from pathlib import Path

__path__ = [str(Path(__file__).resolve().parent)]
sys.path.append(str(Path(__path__[0]).parent))
