"""Benchmarks, one a module. Run them with `python3 build.py bench [NAME…]`."""

import sys

from builder.paths import ENGINE

# The engine is not installed in .venv: the benchmarks measure the checkout's.
sys.path.insert(0, str(ENGINE))
