"""Fuzz readers with atheris: `python -m tests.fuzz SECONDS [READER ...]`. See docs/architecture.md."""

import os
import signal
import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

import atheris

PATIENCE = 10
"""Seconds of processor time for one trial, which instrumentation makes several times slower."""


class Steered(Random):
    """Makes its choices from the fuzzer's bytes, so that a small change in them is a small change in the input."""

    def __init__(self, data):
        super().__init__(data[:2])
        self.data = iter(data[2:])

    def getrandbits(self, bits):
        whole = 0
        for _ in range(0, bits, 8):
            byte = next(self.data, None)
            whole = whole << 8 | (super().getrandbits(8) if byte is None else byte)
        return whole % 2**bits

    def random(self):
        return self.getrandbits(8) / 256


def too_slow(*_):
    raise TimeoutError


def fuzz(name, trial, seconds, folder):
    """Go on after a fault, and keep one traceback, with its request, for each place that raises."""

    def once(data):
        signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
        try:
            trial(Steered(data))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            report = folder / f"{name}-{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}.txt"
            report.write_text("".join(traceback.format_exception(error)), "utf-8", "replace")

    signal.signal(signal.SIGVTALRM, too_slow)
    flags = [f"-max_total_time={seconds}", "-max_len=600", "-len_control=0", "-verbosity=0", "-print_final_stats=1"]
    atheris.Setup([name, *flags, f"-artifact_prefix={folder}/"], once)
    atheris.Fuzz()


def main(seconds, *names):
    with atheris.instrument_imports(include=["escarmouche"]):
        from tests.fuzz.readers import READERS, SYSTEMS, ask, rules_of

        for system in SYSTEMS:
            ask("roster.template", {"system": system}, Random())
            ask("advise", rules_of(system).game.example, Random())
    folder = Path(tempfile.mkdtemp(prefix="fuzz-"))
    for name in names or READERS:
        print(name, "->", folder, flush=True)
        # atheris ends the process that it runs in.
        if not os.fork():
            fuzz(name, READERS[name], seconds, folder)
        os.wait()
    faults = sorted(folder.iterdir())
    print(f"{len(faults)} faults", *faults, sep="\n")
    return bool(faults)


sys.exit(main(*sys.argv[1:]))
