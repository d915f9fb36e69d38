"""One trial of each reader, through the page's door. A trial takes all its choices from a `random`.

It raises unless every reply is an answer or a refusal, in JSON that a browser can parse.
"""

import json
import re
import zlib
from base64 import b64encode, urlsafe_b64encode
from contextlib import suppress
from copy import deepcopy
from functools import cache, partial
from pathlib import Path

from escarmouche import InputError, bridge, games
from escarmouche.analysis.simulation import SETTINGS
from escarmouche.analysis.tasks import TASKS
from escarmouche.calculator.reference import json_schema
from escarmouche.calculator.scenario import ROLES
from escarmouche.core.forms import walk
from escarmouche.documents import templates_of
from escarmouche.fight.common import actions_of
from escarmouche.fight.records import rules_of
from tests.fuzz.inputs import DICE, JUNK, drawn, garbled, spoilt, varied
from tests.support.cases import CASES
from tests.support.documents import PAGE, WIKITEXT, every_kind, parts_of, zipped

TESTS = Path(__file__).parents[1]
SAMPLES = TESTS / "roster/samples"
SYSTEMS = list(games.NAMES)
MARKUP = [
    "{{",
    "}}",
    "[[",
    "]]",
    "\n{|",
    "\n|}",
    "\n|+",
    "||",
    "<ref>",
    "<!--",
    "<![",
    "<table>",
    "</td>",
    "&#xD800;",
    "\n==",
]

schema_of = cache(json_schema)


def not_json(constant):
    raise AssertionError(f"A browser cannot parse {constant}.")


def ask(call, payload, random):
    """The answer, or None after a refusal."""
    request = json.dumps({"call": call, "payload": payload, "lang": random.choice(["fr", "en"])})
    try:
        reply = json.loads(bridge.handle(request), parse_constant=not_json)
        assert "ok" in reply or reply["error"]["message"].encode()
    except Exception as error:
        error.add_note(request)
        raise
    return reply.get("ok")


@cache
def frozen(pattern):
    return [json.loads(path.read_text("utf-8")) for path in sorted(TESTS.glob(f"frozen/{pattern}.json"))]


@cache
def scenarios(system):
    return [case["scenario"] for case in CASES if case["scenario"]["system"] == system and "refused" not in case]


def some_scenario(system, random):
    return varied(random.choice(scenarios(system)), schema_of(system), random) | {"seed": 1}


def some_fight(random):
    sample = random.choice(frozen("fight-*"))
    return sample.get("saved", sample)


def packed(data):
    return "1." + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def scenario(system, random):
    draft = spoilt(some_scenario(system, random), random)
    for call in ("resolve", "odds"):
        ask(call, draft, random)
    if shown := ask("preview", {"scenario": draft}, random):
        ask("resolve", shown["effective"], random)


def rounds(random):
    """A few rounds, each from a `next` that has been tampered with."""
    system = random.choice(SYSTEMS)
    rules, scenario = rules_of(system), some_duel(system, random)
    for _ in range(4):
        result = ask("resolve_round", spoilt(scenario, random) if random.random() < 0.4 else scenario, random)
        scenario = result["next"] | {"seed": random.randrange(256)} if result else scenario
        state = scenario[random.choice(ROLES)].get("state")
        if result and random.random() < 0.6:
            part = random.choice(["sheet", "status"])
            state[part] = varied(state[part], getattr(rules, part).schema(), random, 3)


def some_duel(system, random):
    game = games.load(system)
    scenario = {"system": system, "seed": random.randrange(256)}
    for role in ROLES:
        preset = random.choice(game.presets)
        tactic = {"attack": preset.attack or {}} | random.choice([{}, {}, {"defence": preset.defence or {}}])
        tactic |= random.choice([{}, {}, {}, {"first": True}, {"action": random.choice(["aim", "flee", "pass"])}])
        scenario[role] = preset.combatant | {"tactic": tactic}
    return varied(scenario, schema_of(system), random, 2) if random.random() < 0.5 else scenario


def first_screen(random):
    """Its buttons in any order, with edits in between."""
    system = random.choice(SYSTEMS)
    presets = ask("catalogue", {"system": system}, random)["presets"]
    draft = random.choice([some_duel, some_scenario])(system, random)
    for _ in range(6):
        sent = spoilt(draft, random) if random.random() < 0.25 else varied(draft, schema_of(system), random, 1)
        payload = {"side": random.choice(ROLES), "preset": random.choice(presets), "paths": random.sample(ROLES, 1)}
        payload |= {"changes": {"attack.modifier": 1}} | random.choice([{}, {}, {"among": "targets", "index": 0}])
        payload = spoilt(payload | {"draft": sent}, random) if random.random() < 0.15 else payload | {"draft": sent}
        for call in random.sample(["round", "attack", "options", "fight"], 2):
            ask(f"pair.{call}", payload, random)
        call = random.choice(["next", "next", "apply", "apply", "swap", "load", "heal", "adopt"])
        draft = (ask(f"pair.{call}", payload, random) or {"draft": draft})["draft"] | {"seed": random.randrange(256)}


def dice(random):
    weapon = {"damage": garbled(random.choice(DICE).encode(), random).decode("utf-8", "replace")}
    example = games.load(random.choice(["d20", "runequest"])).example
    ask("resolve", example | {"attacker": example["attacker"] | {"weapon": weapon}, "rolls": {}, "seed": 1}, random)


def link(random):
    call, document = "open_link", some_scenario(random.choice(SYSTEMS), random)
    if random.random() < 0.3:
        ask("fight.open", {"fight": "trial", "saved": some_fight(random)}, random)
        call, document = "fight.open_link", ask("fight.save", {"fight": "trial", "history": False}, random)
    data = json.dumps(spoilt(document, random)).encode()
    texts = [packed(data), packed(garbled(data, random)), garbled(packed(data).encode(), random).decode("latin-1")]
    ask(call, {"fight": "trial", "link": random.choice(texts)}, random)


def saved_fight(random):
    saved = some_fight(random)
    if random.random() < 0.6:
        cut = saved | {"cursor": random.randrange(len(saved["entries"]) + 1)}
        ask("fight.open", {"fight": "trial", "saved": cut}, random)
        saved = ask("fight.save", {"fight": "trial", "history": False}, random)
        rules = rules_of(saved["system"])
        for fighter in random.sample(list(saved["base"]["fighters"].values()), min(1, len(saved["base"]["fighters"]))):
            part = random.choice(["sheet", "status"])
            fighter[part] = varied(fighter[part], getattr(rules, part).schema(), random, 3)
    if ask("fight.open", {"fight": "trial", "saved": spoilt(saved, random)}, random):
        for call in ("review", "export_log", "link", "undo", "redo"):
            ask(f"fight.{call}", {"fight": "trial"}, random)
        play(saved["system"], 4, random)


def fight_command(random):
    system = random.choice(SYSTEMS)
    rules, presets = rules_of(system), ask("fight.catalogue", {"system": system}, random)["presets"]
    options = varied({}, rules.options.schema(), random, 2)
    if not ask("fight.new", {"fight": "trial", "system": system, "options": options}, random):
        return
    for side in "ABAB":
        sheet = varied(random.choice(presets)["sheet"], rules.sheet.schema(), random, 3)
        sheet = ask("fight.sheet_form", {"system": system, "sheet": sheet}, random)["effective"]
        send({"action": "join", "params": {"sheet": sheet, "side": side, "played": random.random() < 0.2}}, random)
    send({"action": "start", "wait": False}, random)
    play(system, 14, random)
    saved = ask("fight.save", {"fight": "trial"}, random)
    assert ask("fight.open", {"fight": "trial", "saved": saved}, random), f"It does not reopen: {json.dumps(saved)}"


def send(command, random):
    command = {"seed": random.randrange(256)} | command
    ask(
        "fight.do",
        {"fight": "trial", "command": spoilt(command, random) if random.random() < 0.15 else command},
        random,
    )


def play(system, count, random):
    actions = actions_of(rules_of(system))
    for _ in range(count):
        view = ask("fight.view", {"fight": "trial"}, random)
        actor, offered = None, view[random.choice(["actions", "actions", "fight_actions"])]
        if view["fighters"] and random.random() < 0.3:
            actor = random.choice(view["fighters"])
            offered = ask("fight.fighter", {"fight": "trial", "id": actor}, random)["actions"]
        if not offered or random.random() < 0.25:
            send({"action": "auto", "wait": False}, random)
            continue
        command = {"action": random.choice(offered)["id"], "actor": actor}
        if usual := ask("fight.preview", {"fight": "trial", **command}, random):
            draft = varied(usual["effective"], actions[command["action"]].params.schema(), random, 4)
            shown = ask("fight.preview", {"fight": "trial", "params": draft, **command}, random) or usual
            params = random.choice([draft, shown["effective"], shown["effective"]])
            send(command | {"params": params, "wait": random.random() < 0.1, "overrule": random.random() < 0.1}, random)


def read_file(data, random):
    payload = {"base64": b64encode(data).decode(), "system": random.choice([None, None, *SYSTEMS])}
    ask("roster.preview", payload, random)
    return payload


def backup(random):
    document = deepcopy(random.choice(frozen("backup-*") + frozen("fighter-*")))
    if "fights" in document and random.random() < 0.8:
        document["fights"] = []
    document = spoilt(document, random)
    ask("roster.backup", read_file(json.dumps(document).encode(), random), random)
    ask("roster.show", {"fighters": [document]}, random)
    system = random.choice(SYSTEMS)
    sheet = spoilt(drawn(rules_of(system).sheet.schema(), random), random)
    ask("roster.form", {"system": system, "draft": {"sheet": sheet}}, random)
    ask("roster.make", {"system": system, "sheet": sheet}, random)


def spreadsheet(random):
    if random.random() < 0.5:
        data = ask("roster.template", {"system": random.choice(SYSTEMS)}, random).encode()
    else:
        data = random.choice([SAMPLES / "opponents.csv", *sorted(SAMPLES.glob("saved/*"))]).read_bytes()
    read_file(garbled(data, random), random)


def laid_out(random):
    """Stat blocks and columns with their lines shuffled, then the preview's cells edited."""
    lines = random.choice([SAMPLES / "by-column.csv", *sorted(SAMPLES.glob("*.txt"))]).read_bytes().splitlines(True)
    for _ in range(random.randrange(4)):
        lines.insert(random.randrange(len(lines)), random.choice(lines))
    payload = read_file(garbled(b"".join(lines), random), random)
    if shown := ask("roster.preview", payload, random):
        cells = [each["cell"] for each in shown["problems"] + shown["unread"] if each["cell"]]
        texts = ["", "4/7", "4 (6)", "16 (+3)", "1D6+1D2", "Pyrim", "oui", *DICE]
        edits = {cell["id"]: random.choice(texts + [each["value"] for each in cell["choices"]]) for cell in cells}
        ask("roster.preview", payload | {"edits": spoilt(edits, random)}, random)


def workbook(random):
    """The archive is spoilt, or else one of its parts."""
    data = every_kind()[random.choice(["roster.xlsx", "roster.ods"])]
    parts = parts_of(data)
    name = random.choice([name for name in parts if "sheet" in name or "content" in name] * 3 + list(parts))
    figures = re.sub(rb'(?<=[">])\d+(?=["<])', partial(other_figure, random), parts[name])
    spoilt_parts = [parts | {name: content} for content in (garbled(parts[name], random), figures, figures)]
    read_file(random.choice([garbled(data, random), *map(zipped, spoilt_parts)]), random)


def other_figure(random, found):
    return random.choice([b"0", b"-1", b"7", b"99999999999", b"1e999", b"nan"]) if random.random() < 0.02 else found[0]


def wiki_page(random):
    text = random.choice([WIKITEXT, PAGE])
    for _ in range(random.randrange(4)):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(MARKUP) * random.choice([1, 1, 2, 50]) + text[at:]
    data = garbled(text.encode(), random)
    read_file(data, random)
    with suppress(InputError):
        templates_of(data)


def foundry(random):
    actor = json.loads((SAMPLES / "figure.json").read_bytes())
    read_file(json.dumps(spoilt(spoilt(actor, random), random)).encode(), random)


def analysis(random):
    """Only the first slices of the work: the page can stop the rest."""
    task, system = random.choice([*TASKS, "advise_turn"]), random.choice(SYSTEMS)
    shown = ask("preview", {"scenario": some_scenario(system, random)}, random) or {"sides": [], "effective": None}
    paths = [control["path"] for side in shown["sides"] for control in walk(side["controls"])]
    request = {"scenario": shown["effective"], "scenarios": [shown["effective"]] * 2, "lengths": True}
    request |= {"field": random.choice([None, *paths]), "values": random.choice([None, None, [random.choice(JUNK), 3]])}
    if task == "simulate":
        request = varied({"seed": 1}, SETTINGS.schema(), random, 3) | {"fight": some_fight(random)}
    elif task == "advise_turn":
        ask("fight.open", {"fight": "trial", "saved": some_fight(random)}, random)
        request = {"action": "attack", "params": {}, "aim": "out"}
    job = {"job": "trial", "fight": "trial", "task": task, "request": spoilt(request, random), "peek": True}
    reply = ask("analysis.start", job, random)
    for _ in range(3):
        reply = reply and not reply["done"] and ask("analysis.resume", job, random)


def pack(random):
    """A wiki's page or a pack's JSON, then all that the page does with it; and a creature's link."""
    page, sample = (TESTS.parent / "examples/pack.wiki").read_bytes(), spoilt(random.choice(frozen("pack-*")), random)
    data = random.choice([garbled(page, random), json.dumps(sample).encode()])
    system = random.choice(["nephilim", "nephilim", random.choice(SYSTEMS)])
    if found := ask("read_pack", {"system": system, "base64": b64encode(data).decode()}, random):
        assert ask("odds", games.load(system).example | {"packs": [found["pack"]]}, random)
    kept = {"system": system, "packs": [sample], "pack": sample}
    row = {"table": random.choice(["weapons", "effects", "creatures"]), "row": spoilt({"name": "Dague"}, random)}
    link = garbled(b"nom=Da%C3%AFmon&menace=7&arme=Katana&ka=Feu+3", random).decode(errors="replace")
    draft = spoilt(some_scenario(system, random), random)
    for call in ("offer", "list", "draft", "put", "merge", "visit"):
        ask(f"packs.{call}", kept | row | {"other": frozen("pack-*")[0], "link": link, "draft": draft}, random)


READERS = {system: partial(scenario, system) for system in SYSTEMS} | {
    trial.__name__: trial for trial in (rounds, first_screen, dice, link, saved_fight, fight_command, backup, analysis)
}
READERS |= {trial.__name__: trial for trial in (spreadsheet, laid_out, workbook, wiki_page, foundry, pack)}
