"""`lint` and `test`."""

import os
import subprocess
import sys
from pathlib import Path

from builder.paths import ENGINE, NODE_MODULES, ROOT, VENV_BIN
from builder.shell import BuildError

MOST_TEST_PROCESSES = 4


def lint(*, fix: bool = False) -> None:
    """Run every static check, and fail at the end if any did."""
    biome, tsc = NODE_MODULES / "@biomejs/biome/bin/biome", NODE_MODULES / "typescript/bin/tsc"
    checks: dict[str, list[str | Path]] = {
        "ruff check": [VENV_BIN / "ruff", "check", "--quiet", *(["--fix"] if fix else [])],
        "ruff format": [VENV_BIN / "ruff", "format", "--quiet", *([] if fix else ["--check"])],
        "Biome": ["node", biome, "check", "--error-on-warnings", *(["--write"] if fix else [])],
        "mypy": [VENV_BIN / "mypy"],
        "tsc": ["node", tsc, "--project", "tsconfig.json"],
        "tsc, in the workers": ["node", tsc, "--project", "web/runtime/tsconfig.workers.json"],
        "import-linter": [VENV_BIN / "lint-imports"],
    }
    failed = []
    for name, command in checks.items():
        environment = os.environ | {"PYTHONPATH": str(ENGINE)}
        done = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        print(f"{name}: {'FAILED' if done.returncode else 'ok'}", flush=True)
        if done.returncode:
            print(done.stdout.decode(errors="replace"), flush=True)
            failed.append(name)
    if failed:
        raise BuildError(f"Failed: {', '.join(failed)}. `python3 build.py lint --fix` mends the formatting.")


def pytest(arguments: list[str]) -> int:
    processes = min(os.cpu_count() or 1, MOST_TEST_PROCESSES)
    command = [sys.executable, "-m", "pytest", "-q", f"--numprocesses={processes}", "--dist=worksteal", *arguments]
    return subprocess.run(command, cwd=ROOT).returncode
