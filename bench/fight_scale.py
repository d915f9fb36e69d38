"""A fight's scale: 200 fighters after 5,000 actions, against 20 after 500.

Presets fight on two sides, and rest whenever one is beaten or three rounds have gone by. The time is the mean of the
next 400 actions, ends of rounds included, each with its view and its save. In the browser the save is the page's own.
"""

import json
import time
from collections.abc import Iterator
from random import Random
from typing import Any

from bench.harness import Lab, Row
from builder.paths import ROOT, WEB
from builder.shell import run
from escarmouche import Fight
from escarmouche.bridge import handle

SMALL, LARGE = (20, 500), (200, 5000)
TIMED = 400
REST = {"action": "rest", "params": {"amount": 12, "unit": "months"}}

IN_THE_PAGE = """async ({ id, text, commands }) => {
  const saved = JSON.parse(text);
  const opening = performance.now();
  const { view } = await window.escarmouche.call("fight.open", { fight: id, saved });
  const opened = performance.now() - opening;
  await window.benchStore.storeFight(id, saved, view);
  const start = performance.now();
  for (const command of commands) {
    const reply = await window.escarmouche.call("fight.do", { fight: id, revision: saved.revision, command });
    await window.benchStore.storeChange(id, saved, reply.persist, reply.view);
  }
  const each = (performance.now() - start) / commands.length;
  return { each, opened, stored: (await window.benchStore.loadFight(id)).entries.length };
}"""


def call(name: str, **payload: Any) -> Any:
    return json.loads(handle(json.dumps({"call": f"fight.{name}", "payload": payload})))["ok"]


def play(fight: Fight, count: int, random: Random) -> list[Any]:
    commands, view, rested = [], fight.view(), fight.state.scene.round
    for _ in range(count):
        rests = view["over"] or view["round"] >= rested + 3
        commands.append((REST if rests else {"action": "auto"}) | {"seed": random.getrandbits(32)})
        view = fight.send(commands[-1])["view"]
        rested = view["round"] if rests else rested
    return commands


def prepared(fighters: int, actions: int, random: Random) -> tuple[str, list[Any]]:
    """A saved fight of this size, and the commands that come next."""
    fight, presets = Fight(), call("catalogue", system="nephilim")["presets"]
    for index in range(fighters):
        fight.join(presets[index // 2 % 10]["sheet"], "AB"[index % 2])
    fight.do("start")
    play(fight, actions - fight.cursor, random)
    return json.dumps(fight.save(), ensure_ascii=False, separators=(",", ":")), play(fight, TIMED, random)


def in_cpython(text: str, commands: list[Any]) -> float:
    call("open", fight="bench", saved=text)
    start = time.process_time()
    for command in commands:
        json.dumps(call("do", fight="bench", command=command)["persist"])
    return 1000 * (time.process_time() - start) / len(commands)


def compared(measure: str, large: float, small: float, unit: str, target: str = "") -> Row:
    return Row(measure, f"{large:,.2f} {unit}", f"{small:,.2f} {unit} (20, 500)", f"{large / small:.2f}×", target)


def measure(lab: Lab) -> Iterator[Row]:
    large, small = (prepared(*size, lab.random) for size in (LARGE, SMALL))
    yield compared("An action and its JSON, CPython", in_cpython(*large), in_cpython(*small), "ms", "at most 2×")
    sizes = len(large[0].encode()) / LARGE[1] / 1000, len(small[0].encode()) / SMALL[1] / 1000
    yield compared("Storage per action", *sizes, "kB", "about 1×: linear")
    esbuild = ROOT / "node_modules/.bin/esbuild"
    store = run(esbuild, WEB / "storage/fights.js", "--bundle", "--global-name=store", "--log-level=error")
    with lab.ready_page() as page:
        page.evaluate(f"() => {{ {store}; window.benchStore = store; }}")
        timed = {
            name: page.evaluate(IN_THE_PAGE, {"id": name, "text": text, "commands": commands})
            for name, (text, commands) in (("warm-up", small), ("small", small), ("large", large))
        }
    assert timed["large"]["stored"] == LARGE[1] + TIMED
    yield compared(
        "An action and its save, browser", timed["large"]["each"], timed["small"]["each"], "ms", "at most 2×"
    )
    yield compared("Opening, browser", timed["large"]["opened"] / 1000, timed["small"]["opened"] / 1000, "s")
