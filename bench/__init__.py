"""Benchmarks, one a module. Run them with `python3 build.py bench [NAME…]`."""
