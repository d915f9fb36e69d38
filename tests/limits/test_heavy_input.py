"""Oversized input is refused, and the heaviest legal input answered, by a process whose memory and time are capped."""

import json
import resource
import subprocess
import sys
import zlib
from base64 import b64encode, urlsafe_b64encode
from pathlib import Path

import pytest

import escarmouche
from escarmouche import Fight, InputError
from escarmouche.calculator.preview import preview

MEMORY = 700 * 2**20
SECONDS = 30
"""Of processor time, many times what any of these needs."""
DOOR = """
import sys
from escarmouche.bridge import handle
for line in sys.stdin:
    print(handle(line))
"""


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))


def capped(*calls):
    """The replies to some (call, payload) pairs."""
    lines = "\n".join(json.dumps({"call": call, "payload": payload, "lang": "en"}) for call, payload in calls)
    engine = Path(escarmouche.__file__).parents[1]
    done = subprocess.run(
        [sys.executable, "-c", DOOR], input=lines, capture_output=True, text=True, cwd=engine, preexec_fn=cap
    )
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def twins(system, who, attack=None, defence=None, **rest):
    return {"system": system, "attacker": who, "defender": who, "attack": attack or {}, "defence": defence or {}} | rest


BOXES = list(range(1, 13))
TITAN = {"skill": 100, "ka": {"feu": 100, "terre": 100}, "physical_boxes": BOXES, "magical_boxes": BOXES}
METAL = {"physical": 1, "magical": 1, "orichalque": 9}
GUNNER = TITAN | {"weapon": METAL | {"type": "firearm", "fire_modes": ["coup_par_coup", "rafale_continue"]}}
PARRY = {"manoeuvre": "parer"}
FIVE_SHOTS = twins("nephilim", GUNNER, {"fire_mode": "coup_par_coup", "shots": 5}, PARRY)
RUNNER = dict.fromkeys(("agility", "reaction", "skill", "dodge"), 100) | {"edge": 20, "weapon": {"dv": 4}}
EDGE = {"modifier": 100, "edge": "dice"}
COLOSSUS = {"hp": 100_000, "weapon": {"damage": "1d8"}}

HEAVIEST = {
    "counter-attacks": twins(
        "nephilim",
        TITAN | {"weapon": METAL | {"type": "melee"}},
        {"manoeuvre": "rapide"},
        {"manoeuvre": "contre_attaquer"},
    ),
    "twenty targets": twins(
        "nephilim",
        GUNNER,
        {"fire_mode": "rafale_continue"},
        PARRY,
        targets=[{"defender": TITAN, "defence": PARRY}] * 20,
    ),
    "runequest dice": twins(
        "runequest",
        {"skill": 80, "siz": 1000, "con": 1000, "weapon": {"damage": "20d100"}},
        None,
        {"manoeuvre": "parry"},
    ),
    "d20 dice": twins("d20", COLOSSUS | {"weapon": {"damage": "100d20"}}),
    "exploding pools": twins("shadowrun", RUNNER, EDGE, EDGE),
}


@pytest.mark.parametrize("name", HEAVIEST)
def test_the_heaviest_attacks_have_odds_and_their_analyses_can_be_stopped(name):
    scenario = HEAVIEST[name]
    tasks = ["advise"] if "targets" in scenario else ["advise", "duel"]
    starts = [("analysis.start", {"job": task, "task": task, "request": {"scenario": scenario}}) for task in tasks]
    shown, *started = capped(("preview", {"scenario": scenario}), *starts)
    assert shown["ok"]["errors"] == []
    assert 0 < shown["ok"]["odds"]["chances"][0]["share"] < 1
    assert [list(reply) for reply in started] == [["ok"]] * len(tasks)


def test_a_series_with_too_many_ways_has_no_odds_but_can_be_rolled():
    refused, shown = capped(("odds", FIVE_SHOTS), ("preview", {"scenario": FIVE_SHOTS | {"seed": 1}}))
    assert (refused["error"]["field"], refused["error"]["code"]) == ("attack.shots", "too_large")
    assert (shown["ok"]["odds"], shown["ok"]["errors"]) == (None, [])
    assert "60,000" in shown["ok"]["no_odds"]
    assert shown["ok"]["result"]["blows"]


def test_five_shots_between_the_strongest_published_fighters_keep_their_odds():
    who = {"skill": 18, "ka": {"feu": 10, "terre": 10}, "weapon": GUNNER["weapon"]}
    assert preview(FIVE_SHOTS | {"attacker": who, "defender": who}, "en")["odds"]


def test_a_duel_too_long_to_simulate_is_refused_and_not_called_a_stalemate():
    [reply] = capped(("duel", twins("d20", COLOSSUS)))
    assert reply["error"]["code"] == "too_large"
    assert "2,000 rounds" in reply["error"]["message"]


def test_a_fight_too_long_to_simulate_is_refused():
    fight = Fight("d20")
    for side in "AB":
        fight.join(COLOSSUS | {"max_hp": 100_000}, side)
    with pytest.raises(InputError, match="2,000 rounds"):
        escarmouche.simulate(fight, "en", seed=1)


def test_dice_with_too_many_sides_are_refused_in_every_game_that_has_them():
    for system, who in (("runequest", {"skill": 50}), ("d20", {"hp": 9})):
        with pytest.raises(InputError, match="2,000 sides"):
            escarmouche.odds(twins(system, who | {"weapon": {"damage": "21d100"}}), "en")


def test_oversized_and_deeply_nested_input_is_refused_by_every_reader():
    deep = '[{"a":' * 50_000 + "1" + "}]" * 50_000
    links = [
        "1." + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=") for data in (bytes(10**8), deep.encode())
    ]
    files = [deep, "Nom;Vécu\n" + "Garde;5\n" * 200_000, "Nom;Vécu\n" + "Garde;5\n" * 50_000]
    calls = [
        ("odds", json.loads("[" * 200 + "]" * 200)),
        ("odds", FIVE_SHOTS | {"targets": [{}] * 100_000}),
        ("resolve", FIVE_SHOTS | {"rolls": {"attack": [1] * 100_000}}),
        ("compare", [FIVE_SHOTS] * 1000),
        *((call, {"fight": "f", "link": link}) for call in ("open_link", "fight.open_link") for link in links),
        *(("roster.preview", {"base64": b64encode(text.encode()).decode()}) for text in files),
        ("roster.backup", {"text": deep}),
    ]
    assert [reply["error"]["code"] for reply in capped(*calls)] == ["too_large"] * len(calls)
