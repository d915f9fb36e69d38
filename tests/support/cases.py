"""The expected answers in tests/cases, for the games that exist."""

import json
from pathlib import Path

from escarmouche.games import NAMES

FOLDER = Path(__file__).parents[1] / "cases"
CASES = [json.loads(line) for game in NAMES for line in (FOLDER / f"{game}.jsonl").read_text("utf-8").splitlines()]


def cut_to(actual, expected):
    """`actual` without the keys that `expected` leaves out. Distributions, keyed by numbers, stay whole."""
    if isinstance(expected, dict) and isinstance(actual, dict) and not any(key.isdigit() for key in expected):
        return {key: cut_to(actual[key], value) for key, value in expected.items() if key in actual}
    if isinstance(expected, list) and isinstance(actual, list) and len(actual) == len(expected):
        return [cut_to(*pair) for pair in zip(actual, expected, strict=True)]
    return actual
