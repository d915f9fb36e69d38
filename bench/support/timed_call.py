"""Run with an engine's folder as its argument, and `[function, document, keywords]` on standard input.

Prints the answer and its CPU seconds. Each call has a process of its own, so every cache starts empty.
"""

import json
import sys
import time
from importlib import import_module

sys.path.insert(0, sys.argv[1])
escarmouche = import_module("escarmouche")
name, document, keywords = json.load(sys.stdin)
for part in ("analysis.simulation", f"games.{document['system']}.tactics", f"games.{document['system']}.round"):
    import_module(f"escarmouche.{part}")
started = time.process_time()
answer = getattr(escarmouche, name)(document, **keywords)
print(json.dumps([answer, time.process_time() - started]))
