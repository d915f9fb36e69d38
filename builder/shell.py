"""Running other programs, and failing in words."""

import shlex
import subprocess
from pathlib import Path

from builder.paths import ROOT


class BuildError(Exception):
    """A failure whose message names the cause and the way out. It is shown without a traceback."""


def run(*command: str | Path, stdin: str | None = None, advice: str = "") -> str:
    """Run a command in the checkout and return its output, which is only shown if it fails."""
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=ROOT, input=stdin, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"`{shlex.join(words)}` failed:\n{done.stdout}{done.stderr}{advice}".rstrip())
    return done.stdout
