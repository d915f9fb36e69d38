"""The command line of build.py. A command imports its steps late, since they need the tools in .venv."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from builder import settings, toolchain
from builder.paths import DIST, ENGINE, ROOT, VENV, VENV_PYTHON
from builder.shell import BuildError

INTERRUPTED = 130


def main() -> int:
    parser = _parser()
    options, for_pytest = parser.parse_known_args()
    if for_pytest and options.run is not _test:
        parser.error(f"unrecognized arguments: {' '.join(for_pytest)}")
    options.for_pytest = for_pytest
    try:
        toolchain.ensure()
        if Path(sys.prefix).resolve() != VENV.resolve():
            return _again_in_venv()
        return int(options.run(options) or 0)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED


def _again_in_venv() -> int:
    command = [str(VENV_PYTHON), str(ROOT / "build.py"), *sys.argv[1:]]
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.run(command).returncode


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python3 build.py", description="Serve, build, test and measure Escarmouche.")
    parser.set_defaults(article_url=None, public_url=None, site=False)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    serve = commands.add_parser("serve", help="build, then open the application in a browser")
    serve.add_argument("--port", type=int, help="default: 8000, or any free port if that one is busy")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.set_defaults(run=_serve)

    build = commands.add_parser("build", help="write dist/site/, dist/escarmouche.html and the wheel")
    build.add_argument("--site", action="store_true", help="only dist/site/, without the single file")
    build.add_argument("--article-url", metavar="URL", help="the wiki's combat article (default: in pyproject.toml)")
    build.add_argument("--public-url", metavar="URL", help="where links from the single file point (same default)")
    build.set_defaults(run=_build)

    lint = commands.add_parser("lint", help="check style, types and imports")
    lint.add_argument("--fix", action="store_true", help="reformat, and apply the safe fixes")
    lint.set_defaults(run=_lint)

    test = commands.add_parser("test", help="lint, then run the tests", epilog="Other arguments go to pytest.")
    test.add_argument("--all", action="store_true", help="also test in Firefox, WebKit, MediaWiki, nginx and Apache")
    test.set_defaults(run=_test)

    bench = commands.add_parser("bench", help="measure against a peer in the same run")
    bench.add_argument("names", nargs="*", metavar="NAME", help="modules of bench/ (default: all of them)")
    bench.set_defaults(run=_bench)
    return parser


def _build(options: argparse.Namespace) -> None:
    from builder import site

    site.build(DIST, settings.load(options.article_url, options.public_url), site_only=options.site)
    print(f"Built {DIST / 'site' if options.site else DIST}", flush=True)


def _serve(options: argparse.Namespace) -> None:
    from builder import preview

    _build(options)
    preview.serve(DIST / "site", options.port, open_browser=not options.no_open)


def _lint(options: argparse.Namespace) -> None:
    from builder import checks

    checks.lint(fix=options.fix)


def _test(options: argparse.Namespace) -> int:
    from builder import browsers, checks

    browsers.ensure_chromium()
    if options.all:
        browsers.ensure_the_others()
    checks.lint()
    _build(options)
    return checks.pytest([*(["--all"] if options.all else []), *options.for_pytest])


def _bench(options: argparse.Namespace) -> None:
    # The project is never installed in .venv, and some benchmarks time it in this process.
    sys.path.insert(0, str(ENGINE))
    from bench import harness
    from builder import browsers

    benchmarks = harness.select(options.names)
    browsers.ensure_chromium()
    _build(options)
    harness.run(benchmarks)
