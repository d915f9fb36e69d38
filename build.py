#!/usr/bin/env python3
"""Serve, build, test and benchmark Escarmouche. Needs Python 3.11+ and Node 20+, and installs the rest."""

import sys

# This file alone must run on an old Python, to say that it is too old.
if __name__ == "__main__":
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        found = sys.version.split()[0]
        sys.exit(
            "Escarmouche needs Python 3.11 or later, and this is " + found + ": see https://www.python.org/downloads/"
        )

    from builder.commands import main

    sys.exit(main())
